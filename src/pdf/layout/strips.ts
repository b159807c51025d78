import type { Canvas } from './canvas';

/** A slice across the page that is never split. Everything is set as strips, and pages break between them. */
export interface Strip {
  height: number;
  /** Absent from a gap, which is dropped at the top of a page. */
  draw?: (canvas: Canvas, y: number) => void;
  /** The page should not break after it. */
  keep?: boolean;
  /** Drawn again above it, should it come first on a page. */
  head?: Strip[];
}

/** Columns whose lines have not met by then are evened out, so that a page can break. */
const TALLEST_SLICE = 220;

export const gap = (height: number, keep = false): Strip => ({ height, keep });

export function heightOf(strips: readonly Strip[]): number {
  return strips.reduce((sum, { height }) => sum + height, 0);
}

export function drawAll(strips: readonly Strip[], canvas: Canvas, top: number): number {
  let y = top;
  for (const { height, draw } of strips) {
    draw?.(canvas, y);
    y += height;
  }
  return y;
}

/** Keeps a run of strips from leaving less than `least` points of itself at the foot or the top of a page. */
export function holdEnds(strips: Strip[], least: number): Strip[] {
  const total = heightOf(strips);
  let above = 0;
  return strips.map((strip, index) => {
    above += strip.height;
    const held = index < strips.length - 1 && (above < least || total - above < least);
    return held ? { ...strip, keep: true } : strip;
  });
}

/** Sets columns beside each other, sliced wherever none of them is in the middle of a strip. */
export function sideBySide(columns: Strip[][]): Strip[] {
  const cursors = columns.map((strips) => ({ strips, next: 0 }));
  const slices: Strip[] = [];
  while (cursors.some(({ strips, next }) => next < strips.length)) {
    const parts = cursors.map((cursor) => ({ cursor, taken: [] as Strip[], height: 0 }));
    let height = 0;
    for (;;) {
      const [shortest] = parts
        .filter(({ cursor }) => cursor.next < cursor.strips.length)
        .sort((a, b) => a.height - b.height);
      const strip = shortest?.cursor.strips[shortest.cursor.next];
      if (!shortest || !strip) break;
      const level = shortest.height > height - 0.01;
      if (height > 0 && (level || shortest.height + strip.height > Math.max(height, TALLEST_SLICE))) break;
      shortest.cursor.next += 1;
      shortest.taken.push(strip);
      shortest.height += strip.height;
      height = Math.max(height, shortest.height);
    }
    slices.push({
      height,
      keep: parts.some(({ taken }) => taken.at(-1)?.keep),
      draw: (canvas, y) => {
        for (const { taken } of parts) drawAll(taken, canvas, y);
      },
    });
  }
  return slices;
}

/** Draws something more with each strip, gaps included. */
export function decorated(strips: Strip[], decorate: (canvas: Canvas, y: number, height: number) => void): Strip[] {
  return strips.map((strip) => ({
    ...strip,
    draw: (canvas, y) => {
      decorate(canvas, y, strip.height);
      strip.draw?.(canvas, y);
    },
  }));
}

export interface Page {
  head: Strip[];
  strips: Strip[];
}

export function paginate(strips: readonly Strip[], room: number): Page[] {
  const pages: Page[] = [];
  let start = 0;
  while (start < strips.length) {
    if (!strips[start]?.draw) {
      start += 1;
      continue;
    }
    const head = strips[start]?.head ?? [];
    let used = heightOf(head);
    let end = start;
    let goodEnd = 0;
    let held = false;
    for (let strip = strips[end]; strip && (end === start || used + strip.height <= room); strip = strips[++end]) {
      used += strip.height;
      // A gap passes on the hold of what stands before it.
      held = Boolean(strip.keep) || (held && !strip.draw);
      if (!held && used > room / 4) goodEnd = end + 1;
    }
    if (end < strips.length && goodEnd > 0) end = goodEnd;
    pages.push({ head, strips: strips.slice(start, end) });
    start = end;
  }
  return pages;
}
