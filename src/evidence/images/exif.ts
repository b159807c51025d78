import { viewOf } from './parts';

const ORIENTATION = 0x0112;
const ENTRY = 12;

/** Viewers draw a picture with unreadable EXIF as it is stored, and so do we. */
export function readOrientation(tiff: Uint8Array): number {
  if (tiff.length < 8) return 1;
  const view = viewOf(tiff);
  const little = tiff[0] === 0x49;
  const directory = view.getUint32(4, little);
  if (directory + 2 > tiff.length) return 1;
  const end = Math.min(tiff.length, directory + 2 + ENTRY * view.getUint16(directory, little));
  for (let at = directory + 2; at + ENTRY <= end; at += ENTRY) {
    if (view.getUint16(at, little) !== ORIENTATION) continue;
    const orientation = view.getUint16(at + 8, little);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
  }
  return 1;
}

/** A big-endian TIFF header and one directory, whose only entry is the orientation. */
export function writeOrientation(orientation: number): number[] {
  return [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
}
