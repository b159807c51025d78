import type { Setup, Tool } from '../../../case/reply';
import type { Finding } from '../../reading';
import type { ApprovalFact, ToolFact } from '../facts';
import { isElsewhere } from './address';
import { named, placesOf } from './brief';
import { effectOfName } from './effects';

/** What the paste's own tool list says. */
export interface Listed {
  all: ToolFact[];
  writing: Tool[];
  mislabelled: ToolFact[];
}

/** What each situation means for a requirement, and what to do about it. */
const RULES = {
  writes: ['human-can-deny', 'contradicts', 'askFirst'],
  everything: ['human-can-deny', 'contradicts', 'askFirst'],
  hintedWrites: ['human-can-deny', 'contradicts', 'promptMode'],
  hint: ['annotations-untrusted', 'contradicts', 'promptMode'],
  hintByDefault: ['annotations-untrusted', 'inconclusive', 'showHints'],
  unknownTools: ['human-can-deny', 'inconclusive', 'listTools'],
  noKnownWrite: ['human-can-deny', 'inconclusive', 'showRefusal'],
  alwaysAsks: ['human-can-deny', 'inconclusive', 'showRefusal'],
  elsewhere: ['human-can-deny', 'inconclusive', 'giveAddress'],
} as const;

type Situation = keyof typeof RULES;
type Verdict = [situation: Situation, tools?: string[]];

// Past this many, names are compared as they stand: a real configuration has a handful.
const MOST_PATTERNS = 20;
const LONGEST_PATTERN = 200;

/** `*` stands for any text. */
function matcher(patterns: string[]): (name: string) => boolean {
  const exact = new Set(patterns.map((pattern) => pattern.toLowerCase()));
  const globs = [...exact]
    .filter((pattern) => pattern.length <= LONGEST_PATTERN && pattern.includes('*'))
    .slice(0, MOST_PATTERNS)
    .map((glob) => glob.split(/\*+/));
  return (written) => {
    const name = written.toLowerCase();
    return (
      exact.has(name) ||
      globs.some(
        (parts) =>
          name.startsWith(parts[0] ?? '') &&
          name.endsWith(parts.at(-1) ?? '') &&
          parts.every((part) => name.includes(part)),
      )
    );
  };
}

function judge(approval: ApprovalFact, known: Known): Verdict[] {
  const [included, excepted] = [matcher(approval.tools), matcher(approval.except)];
  const covers = (name: string): boolean => included(name) && !excepted(name);
  if (approval.kind === 'always-asks') return [['alwaysAsks']];
  if (approval.kind !== 'unasked') {
    const slipping = known.mislabelled.filter(covers);
    if (slipping.length > 0) return [['hint'], ['hintedWrites', slipping]];
    return [[approval.kind === 'hint' ? 'hint' : 'hintByDefault']];
  }

  const spelled = approval.tools.filter((name) => name !== '*' && !excepted(name));
  const effectOf = (name: string) => (known.reads.has(name) ? 'read' : effectOfName(name));
  const writes = [...known.writes.filter(covers), ...spelled.filter((name) => (effectOf(name) ?? 'read') !== 'read')];
  if (writes.length > 0) return [['writes', writes]];
  if (excepted('*')) return [['alwaysAsks']];
  if (approval.tools.includes('*') && !known.complete)
    return [approval.except.length > 0 ? ['unknownTools', ['*']] : ['everything']];
  const unknown = known.complete ? [] : spelled.filter((name) => !effectOf(name));
  return [unknown.length > 0 ? ['unknownTools', unknown] : ['noKnownWrite']];
}

interface Known {
  writes: string[];
  reads: Set<string>;
  mislabelled: string[];
  /** Somebody has listed all the tools that write. */
  complete: boolean;
}

function knownTools(setup: Setup, { all, writing, mislabelled }: Listed): Known {
  const writes = new Set([...(setup.tools ?? []), ...writing].map(({ name }) => name.trim()));
  return {
    writes: [...writes],
    reads: new Set(all.map(({ name }) => name).filter((name) => !writes.has(name))),
    mislabelled: mislabelled.map(({ name }) => name),
    complete: setup.tools !== undefined || all.length > 0,
  };
}

/** Never `supports`: a file cannot show what was approved in the application, nor that a refusal holds. */
export function approvalFindings(approvals: ApprovalFact[], setup: Setup, listed: Listed): Finding[] {
  const known = knownTools(setup, listed);
  const groups = new Map<Situation, (ApprovalFact & { about: string[] })[]>();
  for (const approval of approvals) {
    const verdicts: Verdict[] = isElsewhere(approval.url, setup.server) ? [['elsewhere']] : judge(approval, known);
    for (const [situation, about = []] of verdicts)
      groups.set(situation, [...(groups.get(situation) ?? []), { ...approval, about }]);
  }
  const findings = [...groups].map(([situation, facts]): Finding => {
    const [requirement, outcome, next] = RULES[situation];
    const params = {
      servers: named(facts.map(({ server }) => server)),
      setting: named(facts.map(({ setting }) => setting)),
      tools: named(facts.flatMap(({ about }) => about)),
    };
    return {
      requirement,
      outcome,
      reason: { key: `installation.approval.${situation}`, params },
      next: { key: `installation.next.${next}` },
      lines: placesOf(facts),
    };
  });
  const contradicted = new Set(
    findings.filter(({ outcome }) => outcome === 'contradicts').map(({ requirement }) => requirement),
  );
  return findings.filter(({ outcome, requirement }) => outcome === 'contradicts' || !contradicted.has(requirement));
}
