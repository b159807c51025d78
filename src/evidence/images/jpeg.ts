import { readOrientation, writeOrientation } from './exif';
import { checkPixels, damaged, type ImageParts, MOST_PARTS, tagAt, viewOf } from './parts';

const [END, SCAN, APP0, APP1, APP2, APP14] = [0xd9, 0xda, 0xe0, 0xe1, 0xe2, 0xee];
/** Baseline, extended and progressive: the frames that browsers and PDF viewers draw. */
const FRAMES = [0xc0, 0xc1, 0xc2];

/** In a scan, 0xff is followed by a zero or a restart number; anything else is the next marker. */
function endOfScan(bytes: Uint8Array, from: number): number {
  for (let at = from; at + 1 < bytes.length; at++) {
    const next = bytes[at + 1] ?? 0;
    if (bytes[at] === 0xff && next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  throw damaged();
}

/** Of the application segments and comments, only the colour profile and Adobe's colour transform affect the picture. */
function draws(marker: number, tag: string): boolean {
  return marker < APP0 || (marker === APP2 && tag === 'ICC_') || (marker === APP14 && tag === 'Adob');
}

function exifSegment(orientation: number): Uint8Array {
  const body = [...new TextEncoder().encode('Exif\0\0'), ...writeOrientation(orientation)];
  return Uint8Array.of(0xff, APP1, 0, body.length + 2, ...body);
}

export function readJpeg(bytes: Uint8Array): ImageParts {
  const view = viewOf(bytes);
  const segments: Uint8Array[] = [];
  let size: { width: number; height: number } | undefined;
  let exif: Uint8Array | undefined;
  let at = 2;
  for (let count = 0; bytes[at] !== 0xff || bytes[at + 1] !== END; count++) {
    if (bytes[at] !== 0xff || at + 4 > bytes.length || count > MOST_PARTS) throw damaged();
    const marker = view.getUint8(at + 1);
    if (marker === 0xff) {
      at++;
      continue;
    }
    let end = at + 2 + view.getUint16(at + 2);
    if (end < at + 4 || end > bytes.length) throw damaged();
    if (FRAMES.includes(marker)) {
      if (size || end < at + 10) throw damaged();
      size = { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
      checkPixels(size.width, size.height);
    }
    const tag = tagAt(bytes, at + 4);
    if (marker === APP1 && tag === 'Exif') exif ??= bytes.subarray(at + 10, end);
    if (marker === SCAN) end = endOfScan(bytes, end);
    if (draws(marker, tag)) segments.push(bytes.subarray(at, end));
    at = end;
  }
  if (!size || !segments.some((segment) => segment[1] === SCAN)) throw damaged();

  const orientation = exif ? readOrientation(exif) : 1;
  // Phones put further pictures and video after the end marker, with metadata of their own.
  const bare = (): Uint8Array[] => [
    bytes.subarray(0, 2),
    ...(orientation === 1 ? [] : [exifSegment(orientation)]),
    ...segments,
    bytes.subarray(at, at + 2),
  ];
  return { ...size, orientation, bare };
}
