import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

export function hashBytes(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** RFC 8785, so that indentation and key order in a re-saved file change no name. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? '';
}

export function hashJson(value: unknown): string {
  return hashBytes(utf8ToBytes(canonicalJson(value)));
}

/** The first 80 bits of a hash, grouped to be read aloud and compared. */
export function shortCode(id: string): string {
  return id
    .slice(0, 20)
    .toUpperCase()
    .replace(/.{4}(?!$)/g, '$&-');
}
