import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** UTF-8, unless a byte order mark says otherwise: Windows PowerShell writes UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
