/** Where a secret stands in a text. */
export type Span = [start: number, end: number];

/** Stands for a placeholder while secrets are sought, so that no rule reads inside one. */
export const HIDDEN = '\0';

/** What a sticky pattern matches at this offset, or nothing. */
export function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : '';
}

export const before = (text: string, at: number, length: number): string => text.slice(Math.max(0, at - length), at);

/** Sorted, with overlapping spans joined in place. */
export function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && span[0] < last[1]) last[1] = Math.max(last[1], span[1]);
    else if (span[0] < span[1]) merged.push(span);
  }
  return merged;
}
