/** How a package and its version are written in one word, in npm's manner and in Python's. */

export interface Spec {
  name: string;
  /** Empty when none is given; absent when it cannot be told, as with an address or a variable. */
  version?: string;
}

const NPM_SPEC = /^((?:@[\w.-]{1,100}\/)?\w[\w.-]{0,100})(?:@(.*))?$/;
const PYTHON_SPEC = /^([A-Za-z][\w.-]{0,100})\s?(?:\[[\w\s,.-]{0,200}\])?\s*(.*)$/;
const CLAUSE = /^(?:={2,3}|[~!<>]=|[<>])\s*v?\d[\w.*+!-]*$/;

/** The package behind a dependency, which `npm:other@1.2.3` may rename. */
export function npmDependency(name: string, wanted: string): Spec {
  const version = wanted.replace(/^npm:/, '');
  const [, real, range] = (version !== wanted && NPM_SPEC.exec(version)) || [];
  if (real && range !== undefined) return { name: real, version: range };
  return /[:/$%[{]/.test(version) ? { name } : { name, version };
}

export function npmSpec(word: string): Spec | undefined {
  const [, name, version = ''] = NPM_SPEC.exec(word) ?? [];
  return name ? npmDependency(name, version) : undefined;
}

/** A PEP 508 requirement, with what a requirements file may put after it. */
export function pythonSpec(text: string): Spec | undefined {
  const [, name, rest = ''] = PYTHON_SPEC.exec(text.split(/[;#\\]| --hash/, 1)[0]?.trim() ?? '') ?? [];
  if (!name) return undefined;
  if (!rest) return { name, version: '' };
  if (/^@\s*[a-z+]+:/.test(rest)) return { name };
  const clauses = rest
    .replace(/^\((.*)\)$/, '$1')
    .split(',')
    .map((clause) => clause.trim());
  if (!clauses.every((clause) => CLAUSE.test(clause))) return undefined;
  const exact = clauses.find((clause) => clause.startsWith('==') && !clause.includes('*'));
  return { name, version: exact ? exact.replace(/^=+\s*/, '') : clauses.join(',') };
}
