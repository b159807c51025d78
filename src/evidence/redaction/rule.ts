import { isAbsent } from './looks';
import type { Kind, SecretName, SecretNames } from './names';
import type { CuedWord } from './sentences';
import type { Span } from './span';
import { readValue } from './values';

/** A text without escapes, and what several rules need of it, worked out once. */
export interface Scan {
  text: string;
  names: SecretNames;
  /** The words that follow "password", "chiave" and the like in a sentence. */
  cued: CuedWord[];
  listsPackages: boolean;
}

export type Finder = (scan: Scan, found: Span[]) => void;

export interface Rule {
  name: string;
  /** A test runs the rule alone on each: it must take what stands between ⟦ and ⟧, and nothing else. */
  examples: string[];
  /** It goes by prose or by looks alone, and can be wrong. In a typed field, the person is asked. */
  guess?: true;
  /** It takes only what no other rule has touched, since they know better where a secret begins and ends. */
  lastResort?: true;
  find: Finder;
}

/** The secret is the pattern's first group, with which it ends. */
export const matching =
  (
    pattern: RegExp,
    accept: (secret: string, text: string, end: number) => boolean = (secret) => !isAbsent(secret),
  ): Finder =>
  ({ text }, found) => {
    for (let match = pattern.exec(text); match; match = pattern.exec(text))
      if (match[1] && accept(match[1], text, pattern.lastIndex))
        found.push({ start: pattern.lastIndex - match[1].length, end: pattern.lastIndex });
  };

/** The secret is the value that starts where the pattern ends. */
export const following =
  (pattern: RegExp, kind: Kind = 'password', extent?: RegExp): Finder =>
  ({ text }, found) => {
    while (pattern.test(text)) pattern.lastIndex = readValue(text, pattern.lastIndex, { kind, extent }, found);
  };

/** Calls `read` for each name that is not within a value that it has read. It says how far it got. */
export const eachName =
  (which: keyof Scan['names'], read: (name: SecretName, scan: Scan, found: Span[]) => number | false): Finder =>
  (scan, found) => {
    let readTo = 0;
    for (const name of scan.names[which]) if (name.start >= readTo) readTo = read(name, scan, found) || readTo;
  };
