import { LIMITS } from '../../case/limits';
import { Refusal } from '../../i18n/refusal';

export interface ImageFacts {
  /** As stored, before the orientation is applied. */
  width: number;
  height: number;
  /** EXIF orientation, 1 to 8. */
  orientation: number;
}

/** An image taken apart, with no pixel decoded. */
export interface ImageParts extends ImageFacts {
  /** The file again, with only what draws the picture. */
  bare(): Uint8Array[];
}

/** No real image has this many chunks or segments, and each one costs memory. */
export const MOST_PARTS = 100_000;

export const damaged = (): Refusal => new Refusal('attach.refused.damagedImage');

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const tagAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

export function checkPixels(width: number, height: number): void {
  if (width === 0 || height === 0) throw damaged();
  if (width * height > LIMITS.imagePixels)
    throw new Refusal('attach.refused.pixels', { limit: LIMITS.imagePixels / 1_000_000 });
}
