import { checkItemSize, kindOf } from '../case/evidence';
import type { Key } from '../i18n/keys';
import { Refusal } from '../i18n/refusal';
import { decodeText } from './decode';
import { stripMetadata } from './image';
import { redact } from './redact';

type Taken = { kind: 'text'; text: string; count: number } | { kind: 'png' | 'jpeg' | 'pdf'; bytes: Uint8Array };

/** Formats that people do try to attach, by their first bytes, so that the refusal can say how to convert them. */
const FOREIGN: [RegExp, Key][] = [
  [/^(?:.{4}ftyp(?:hei|hev|mif|msf|avi)|RIFF.{4}WEBP|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4})/s, 'attach.refused.picture'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: file signatures
  [/^(?:PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\{\\rtf)/, 'attach.refused.document'],
];

/** Terminals leave the odd control character in a text; other files are full of them. */
function isBinary(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is counted
  const controls = text.length - text.replace(/[\0-\x06\x0e-\x1a\x1c-\x1f]+/g, '').length;
  return controls > text.length / 50;
}

/** The one way in for a file: what comes out may be stored. */
export function takeIn(bytes: Uint8Array): Taken {
  // Before the size, or a phone's 3 MB photo would be refused as too long a text.
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const foreign = FOREIGN.find(([signature]) => signature.test(start));
  if (foreign) throw new Refusal(foreign[1]);
  checkItemSize(bytes);

  const kind = kindOf(bytes);
  if (kind === 'pdf') return { kind, bytes };
  if (kind !== 'text') return { kind, bytes: stripMetadata(bytes) };

  const decoded = decodeText(bytes);
  if (isBinary(decoded)) throw new Refusal('attach.refused.binary');
  const { text, count } = redact(decoded);
  if (!text.trim()) throw new Refusal('attach.refused.empty');
  // A placeholder can be longer than its secret, and UTF-8 than what it was decoded from.
  checkItemSize(new TextEncoder().encode(text));
  return { kind, text, count };
}
