import type { Paste } from '../paste';
import type { Lines } from '../reading';

/** A line that is not blank, for the formats that are read line by line. */
export interface Row {
  /** Without the space around it. */
  text: string;
  indent: number;
  line: number;
  /** The command at the nearest prompt above, in lower case; the same object for all of its output. */
  run: Run;
}

export interface Run {
  prompt: string;
  command: string;
  line: number;
}

// No such format has longer lines, and the bound keeps every pattern quick.
const LONGEST_ROW = 2000;
const LONGEST_COMMAND = 300;
const PROMPT =
  /^(?:\([\w .-]{1,40}\) )?(?:PS(?: [^>]{0,200})?>|[A-Za-z]:\\[^>]{0,200}>|\[?[\w.-]{1,40}@[a-zA-Z\d][\w.-]{0,60}[: ][^$#%]{0,200}[$#%](?= |$)|(?:[~/][\w./-]{0,100} ?|(?:ba|z)?sh-[\d.]{1,6})[$#%](?= )|[$%❯>](?= )|➜ +\S+(?: git:\S+)?(?: ✗)?)/;
// People often copy a command without its prompt.
const BARE_COMMAND =
  /^(?:# )?(?:sudo )?(?:(?:ss|netstat|lsof) +-|get-nettcpconnection\b|(?:docker|podman|kubectl) (?:ps|exec|port|compose|container)\b|(?:uv )?pip3? (?:list|freeze|show)\b|[\w.-]{1,40} (?:--version|-v)$)/i;
const GREP_PREFIX = /^(?:[\w./\\-]{1,100}\.(?:txt|in|toml|lock|yaml|mod):(?:\d{1,6}:)?|\d{1,6}[:-](?!\d))/;

export function rowsOf(paste: Paste): Row[] {
  const rows: Row[] = [];
  let run: Run = { prompt: '', command: '', line: 0 };
  paste.lines.forEach((whole, index) => {
    if (whole.length < 2 || whole.length > LONGEST_ROW) return;
    const shown = /^(?:grep|rg) /.test(run.command) ? whole.replace(GREP_PREFIX, '') : whole;
    const text = shown.trim();
    const prompt = PROMPT.exec(text)?.[0] ?? (BARE_COMMAND.test(text) ? '' : undefined);
    if (prompt !== undefined) {
      const command = text.slice(prompt.length).trim().slice(0, LONGEST_COMMAND).toLowerCase();
      run = { prompt, command, line: index + 1 };
    } else if (text) rows.push({ text, indent: shown.length - shown.trimStart().length, line: index + 1, run });
  });
  return rows;
}

export const lineOf = ({ line }: Row): Lines => [line, line];

/** Works something out once for a command, however many rows it printed. */
export function perRun<T>(read: (run: Run) => T): (row: Row) => T {
  let last: { run: Run; value: T } | undefined;
  return ({ run }) => {
    if (last?.run !== run) last = { run, value: read(run) };
    return last.value;
  };
}
