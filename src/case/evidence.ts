import { Refusal } from '../i18n/refusal';
import { LIMITS, megabytes } from './limits';

export type EvidenceKind = 'text' | 'png' | 'jpeg' | 'pdf';

const SIGNATURES: [EvidenceKind, number[]][] = [
  ['png', [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]],
  ['jpeg', [0xff, 0xd8, 0xff]],
  ['pdf', [0x25, 0x50, 0x44, 0x46, 0x2d]],
];

/** The bytes alone decide, so no sender can label a text as a picture to keep it from being read. */
export function kindOf(bytes: Uint8Array): EvidenceKind {
  return SIGNATURES.find(([, start]) => start.every((byte, index) => bytes[index] === byte))?.[0] ?? 'text';
}

/** Stored text is always UTF-8. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

/** A file that is over every limit is refused before it is read into memory. */
export async function readItem(file: Blob): Promise<Uint8Array> {
  if (file.size > LIMITS.binaryItem)
    throw new Refusal('errors.limit.binaryItem', { limit: megabytes(LIMITS.binaryItem) });
  return new Uint8Array(await file.arrayBuffer());
}

export function checkItemSize(bytes: Uint8Array): void {
  const isText = kindOf(bytes) === 'text';
  const limit = isText ? LIMITS.textItem : LIMITS.binaryItem;
  if (bytes.length <= limit) return;
  throw new Refusal(isText ? 'errors.limit.textItem' : 'errors.limit.binaryItem', { limit: megabytes(limit) });
}
