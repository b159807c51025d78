import { crc32 } from '@exodus/bytes/crc.js';
import { readOrientation, writeOrientation } from './exif';
import { checkPixels, damaged, type ImageParts, MOST_PARTS, tagAt, viewOf } from './parts';

const SIGNATURE = 8;
const HEADER_END = 33;
/** A chunk's length, type and checksum. */
const FRAME = 12;
const DRAWING = ['IHDR', 'PLTE', 'IDAT', 'IEND', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'iCCP'];

const checksumOf = (chunk: Uint8Array): number => crc32(chunk.subarray(4, -4)) >>> 0;

function exifChunk(orientation: number): Uint8Array {
  const tiff = writeOrientation(orientation);
  const chunk = Uint8Array.of(0, 0, 0, tiff.length, ...new TextEncoder().encode('eXIf'), ...tiff, 0, 0, 0, 0);
  viewOf(chunk).setUint32(chunk.length - 4, checksumOf(chunk));
  return chunk;
}

export function readPng(bytes: Uint8Array): ImageParts {
  const view = viewOf(bytes);
  if (bytes.length < HEADER_END || tagAt(bytes, 12) !== 'IHDR') throw damaged();
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  checkPixels(width, height);

  const chunks: Uint8Array[] = [];
  let orientation = 1;
  for (let at = SIGNATURE, type = '', count = 0; type !== 'IEND'; count++) {
    if (at + FRAME > bytes.length || count > MOST_PARTS) throw damaged();
    const end = at + FRAME + view.getUint32(at);
    if (end > bytes.length) throw damaged();
    type = tagAt(bytes, at + 4);
    // A second header could claim a size that was never checked.
    if (type === 'IHDR' && end !== HEADER_END) throw damaged();
    if (type === 'eXIf') orientation = readOrientation(bytes.subarray(at + 8, end - 4));
    if (DRAWING.includes(type)) chunks.push(bytes.subarray(at, end));
    at = end;
  }
  if (!chunks.some((chunk) => tagAt(chunk, 4) === 'IDAT')) throw damaged();

  function bare(): Uint8Array[] {
    if (chunks.some((chunk) => checksumOf(chunk) !== viewOf(chunk).getUint32(chunk.length - 4))) throw damaged();
    return [bytes.subarray(0, HEADER_END), ...(orientation === 1 ? [] : [exifChunk(orientation)]), ...chunks.slice(1)];
  }
  return { width, height, orientation, bare };
}
