/** Where a secret stands in a text. */
export interface Span {
  start: number;
  end: number;
}

export const textOf = (text: string, { start, end }: Span): string => text.slice(start, end);

/** Sorts the spans and joins those that overlap, in place: hostile text has a million of them. */
export function merge(spans: Span[]): Span[] {
  let count = 0;
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = count > 0 ? spans[count - 1] : undefined;
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else if (span.start < span.end) spans[count++] = span;
  }
  spans.length = count;
  return spans;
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
