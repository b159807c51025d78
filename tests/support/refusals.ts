import { createHash } from 'node:crypto';
import { Refusal } from '../../src/i18n/refusal';

function keyOf(error) {
  if (error instanceof Refusal) return error.key;
  throw error;
}

/** The key of the refusal that an action ends in; undefined when it succeeds. Any other error fails the test. */
export function refusalOf(action) {
  try {
    const result = action();
    return result instanceof Promise ? result.then(() => undefined, keyOf) : undefined;
  } catch (error) {
    return keyOf(error);
  }
}

/** Words that do not compress, the same on every run. */
export function noise(length) {
  return createHash('shake256', { outputLength: length })
    .update('noise')
    .digest('base64')
    .replace(/[+/]/g, ' ')
    .slice(0, length);
}

/** A text as people and Windows save it again. */
export function resaved(text) {
  const crlf = text.replaceAll('\n', '\r\n');
  return {
    bom: Buffer.from(`\ufeff${text}`),
    crlf: Buffer.from(crlf),
    cr: Buffer.from(text.replaceAll('\n', '\r')),
    utf16le: Buffer.from(`\ufeff${crlf}`, 'utf16le'),
    utf16be: Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    titled: Buffer.from(`Pratica di Anna\n\n${text}\n\n`),
    fenced: Buffer.from(`$ cat pratica\n\`\`\`json\n${text}\n\`\`\`\n`),
  };
}
