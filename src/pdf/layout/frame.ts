import type { PDFRef } from 'pdf-lib';
import type { Tag } from './tags';
import type { Typeface } from './typeface';

export interface EmbeddedImage {
  ref: PDFRef;
  /** In pixels, once upright. */
  width: number;
  height: number;
  orientation: number;
}

/** Where a block is set, and with what. */
export interface Frame {
  x: number;
  width: number;
  /** Multiplies type sizes and spaces. */
  scale: number;
  /** The tag that the block's own tags go under. */
  parent: Tag;
  typeface: Typeface;
  images: ReadonlyMap<Uint8Array, EmbeddedImage>;
  /** The level of the last heading that was not an item, since heading levels may not skip. */
  outline: { level: number };
}

export function inset(frame: Frame, left: number, right = 0): Frame {
  return { ...frame, x: frame.x + left, width: frame.width - left - right };
}

/** Divides a frame by shares of its width. */
export function divide(frame: Frame, shares: readonly number[], gutter: number): Frame[] {
  const usable = frame.width - gutter * (shares.length - 1);
  let x = frame.x;
  return shares.map((share) => {
    const column = { ...frame, x, width: usable * share };
    x += column.width + gutter;
    return column;
  });
}
