import type { Span } from './span';

/** An ASCII character as an address (once or twice), JSON or HTML escapes it. */
const ESCAPE = /%(?:25){0,2}([2-7][\dA-F])|\\{1,4}u00([2-7][\dA-F])|\\{1,4}(\/)|&(amp|quot);/gi;

function character(_: string, percent?: string, unicode?: string, slash?: string, entity?: string): string {
  return (
    slash ??
    (entity ? (entity === 'amp' ? '&' : '"') : String.fromCharCode(Number.parseInt(percent ?? unicode ?? '', 16)))
  );
}

export const unescaped = (text: string): string => (/[%\\&]/.test(text) ? text.replace(ESCAPE, character) : text);

/** Runs a search over the escaped words of a text as they read once decoded, and notes where its finds stand. */
export function findEscaped(text: string, found: Span[], find: (text: string, found: Span[]) => void): void {
  if (text.search(ESCAPE) < 0) return;
  const origins = new Int32Array(text.length + 2);
  const words: string[] = [];
  let length = 0;
  for (const { 0: word, index } of text.matchAll(/[^\s"']{12,}/g)) {
    if (word.search(ESCAPE) < 0) continue;
    let read = 0;
    for (let match = ESCAPE.exec(word); match; match = ESCAPE.exec(word)) {
      while (read <= match.index) origins[length++] = index + read++;
      read = ESCAPE.lastIndex;
    }
    words.push(word.replace(ESCAPE, character));
    while (read <= word.length) origins[length++] = index + read++;
  }
  const decoded = words.join('\t');
  const spans: Span[] = [];
  find(decoded, spans);
  for (const [start, end] of spans)
    if (!decoded.slice(start, end).includes('\t')) found.push([origins[start] ?? 0, origins[end] ?? 0]);
}
