import type { Span } from './span';

/** A text with its escapes undone, and the way back to the text as it was written. */
export interface View {
  text: string;
  locate(span: Span): Span;
}

/** Rewrites the matches of `escapes`, each into something no longer than itself, within the matches of `within`. */
export function rewrite(view: View, within: RegExp, escapes: RegExp, plain: (written: string) => string): View {
  const { text } = view;
  const origins = new Int32Array(text.length + 1);
  let [written, read, length] = ['', 0, 0];
  function add(part: string, end: number): void {
    if (end === read) return;
    written += part;
    for (let offset = 0; offset < part.length; offset++) origins[length++] = read + offset;
    read = end;
  }
  for (const { 0: stretch, index: from } of text.matchAll(within))
    for (let match = escapes.exec(stretch); match; match = escapes.exec(stretch)) {
      add(text.slice(read, from + match.index), from + match.index);
      add(plain(match[0]), from + escapes.lastIndex);
    }
  add(text.slice(read), text.length);
  origins[length] = text.length;
  return {
    text: written,
    locate: ({ start, end }) => view.locate({ start: origins[start] ?? 0, end: origins[end] ?? 0 }),
  };
}

export const viewOf = (text: string): View => ({ text, locate: (span) => span });
