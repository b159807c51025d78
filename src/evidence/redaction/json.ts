import type { Span } from './span';

const STRING_OR_NUMBER = /"[^"]*"|-?\d[\d.eE+-]*/g;

export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

/**
 * Cuts merged spans down to the insides of a JSON text's strings and to its whole numbers, so that it stays JSON
 * whatever a rule took. `numbers` has the starts of those that need quotes once they are masked.
 */
export function withinJsonValues(text: string, spans: Span[]): { spans: Span[]; numbers: Set<number> } {
  const kept: Span[] = [];
  const numbers = new Set<number>();
  let next = 0;
  for (const { 0: value, index } of text.replace(/\\./g, '__').matchAll(STRING_OR_NUMBER)) {
    const quote = value.startsWith('"') ? 1 : 0;
    const [from, to] = [index + quote, index + value.length - quote];
    for (let span = spans[next]; span && span.start < to; span = spans[++next]) {
      const [start, end] = [Math.max(span.start, from), Math.min(span.end, to)];
      const wholeNumber = !quote && start === from && end === to;
      if (wholeNumber) numbers.add(start);
      if (start < end && (quote || wholeNumber)) kept.push({ start, end });
      if (span.end > to) break;
    }
  }
  return { spans: kept, numbers };
}
