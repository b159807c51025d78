/** Where a secret stands in a text. */
export interface Span {
  start: number;
  end: number;
}

export const textOf = (text: string, { start, end }: Span): string => text.slice(start, end);

/** Sorted, with overlapping spans joined in place. */
export function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else if (span.start < span.end) merged.push(span);
  }
  return merged;
}

/** Adds to merged spans those of `others` that touch none of them. */
export function withUntouched(spans: Span[], others: Span[]): Span[] {
  let next = 0;
  const untouched = merge(others).filter(({ start, end }) => {
    while ((spans[next]?.end ?? end) <= start) next++;
    return (spans[next]?.start ?? end) >= end;
  });
  return untouched.length > 0 ? merge(spans.concat(untouched)) : spans;
}

/** For merged spans. */
export function replaceSpans(text: string, spans: Span[], write: (span: Span) => string): string {
  let [written, read] = ['', 0];
  for (const span of spans) {
    written += text.slice(read, span.start) + write(span);
    read = span.end;
  }
  return written + text.slice(read);
}
