import { parse } from 'smol-toml';
import type { Lines } from '../reading';
import type { Row } from './rows';

export interface Statement {
  /** The header above it, without brackets; empty in a fragment that has none. */
  table: string;
  /** The line of that header, which tells one `[[package]]` from the next. */
  tableLine: number;
  key: string;
  value: unknown;
  lines: Lines;
}

const HEADER = /^\[\[?\s*([A-Za-z_][^[\]=]{0,200})\]\]?\s*(?:#.*)?$/;
const KEY = /^([\w."'-]{1,200})\s*=/;
const TEXT_OR_COMMENT = /"(?:[^"\\]|\\.)*"?|'[^']*'?|#.*/g;
// Each failure costs an exception, and text with this many is no TOML.
const MOST_FAILURES = 200;
const DEEPEST = 8;

function opened(text: string): number {
  const code = /[[\]{}]/.test(text) ? text.replace(TEXT_OR_COMMENT, '') : '';
  return code.split(/[[{]/).length - code.split(/[\]}]/).length;
}

/** Parses each wanted statement on its own, so that prompts, titles and a cut end spoil only themselves. */
export function tomlStatements(rows: Row[], wanted: (table: string, key: string) => boolean): Statement[] {
  const statements: Statement[] = [];
  let table = { name: '', line: 0 };
  let failures = 0;
  for (let at = 0; at < rows.length && failures < MOST_FAILURES; at++) {
    const row = rows[at] as Row;
    if (row.run.line > table.line) table = { name: '', line: row.run.line };
    const header = row.text.startsWith('[') && HEADER.exec(row.text)?.[1];
    if (header) table = { name: header.trim(), line: row.line };
    const [lead, key] = (row.text.includes('=') && KEY.exec(row.text)) || [];
    if (!lead || !key || !wanted(table.name, key)) continue;

    const parts = [row.text.slice(lead.length)];
    let depth = opened(row.text);
    for (let next = rows[at + 1]; depth > 0 && next?.run === row.run; next = rows[at + 1]) {
      if (HEADER.test(next.text) || !/^["'#[\]{}]|^[\w-]+\s*=/.test(next.text)) break;
      parts.push(next.text);
      depth += opened(next.text);
      at++;
    }
    try {
      const { value } = parse(`value =${parts.join('\n')}${depth > 0 ? '\n]' : ''}`, { maxDepth: DEEPEST });
      const lines = [row.line, rows[at]?.line ?? row.line] as const;
      statements.push({ table: table.name, tableLine: table.line, key, value, lines });
    } catch {
      failures++;
    }
  }
  return statements;
}

/** `a."b.c".d` as its three names. */
export function tomlPath(dotted: string): string[] {
  return [...dotted.matchAll(/"([^"]*)"|'([^']*)'|[\w-]+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
}
