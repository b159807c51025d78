/** Where a secret stands in a text. */
export type Span = [start: number, end: number];

/** Stands for each character of a placeholder while secrets are sought, so that no rule reads inside one. */
export const HIDDEN = '\0';

/** What a sticky pattern matches at this offset, or nothing. */
export function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : '';
}

export const before = (text: string, at: number, length: number): string => text.slice(Math.max(0, at - length), at);

/** Sorted, with overlapping spans joined. */
export function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else if (start < end) merged.push([start, end]);
  }
  return merged;
}
