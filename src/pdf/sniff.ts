const HEADER = /^(?:\xef\xbb\xbf)?\s*%PDF-\d\.\d *[\r\n%]/;
const ENDING = /[\r\n]startxref\s+\d+\s+%%EOF[\s\0]*$/;
/** A sequence of any length that opens with the identifier of CMS signed data. */
const SIGNED_DATA = /^30(?:[0-7].|8[0-4](?:..){0,4})06092a864886f70d010702/;
const ARMOURED = /^(?:\xef\xbb\xbf)?\s*(?:-----BEGIN [A-Z0-9 #]+-----\s*)?([A-Za-z0-9+/]{24})/;

function start(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 256));
}

function isSignedData(binary: string): boolean {
  return SIGNED_DATA.test([...binary].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, '0')).join(''));
}

/** How a `.p7m` envelope is written: as bytes, or as base64 with or without PEM lines. */
export function envelopeEncoding(bytes: Uint8Array): 'binary' | 'base64' | undefined {
  if (isSignedData(start(bytes))) return 'binary';
  return isSignedData(atob(ARMOURED.exec(start(bytes))?.[1] ?? '')) ? 'base64' : undefined;
}

/** A PDF or a `.p7m`. The ending counts too, so that a report with a damaged first line is still checked. */
export function looksLikePdf(bytes: Uint8Array): boolean {
  return HEADER.test(start(bytes)) || ENDING.test(start(bytes.subarray(-256))) || envelopeEncoding(bytes) !== undefined;
}
