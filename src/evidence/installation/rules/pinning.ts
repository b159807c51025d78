import type { Finding, Lines } from '../../reading';
import type { PackageFact } from '../facts';
import { named, placesOf } from './brief';
import type { Copy } from './components';

export interface Moving {
  label: string;
  lines: Lines;
}

const requirement = 'versions-pinned';

function labelOf({ name, version, ecosystem }: PackageFact): string {
  return !version || (ecosystem === 'PyPI' && /^[<>=~!]/.test(version))
    ? `${name}${version ?? ''}`
    : `${name}@${version}`;
}

/** Never `supports`: one paste cannot show that every component is pinned. */
export function pinningFindings(copies: Copy[], all: PackageFact[], moving: Moving[]): Finding[] {
  const factsOf = (exact: boolean, ...roles: PackageFact['role'][]): PackageFact[] =>
    copies
      .filter((copy) => copy.exact === exact)
      .flatMap(({ facts, component }) => facts.map((fact) => ({ ...fact, name: component.name })))
      .filter(({ role, version }) => roles.includes(role) && version !== undefined);
  const labelled = (fact: PackageFact): Moving => ({ label: labelOf(fact), lines: fact.lines });
  const finding = (
    outcome: 'contradicts' | 'inconclusive',
    kind: 'launched' | 'range' | 'exact',
    next: 'pin' | 'lockfile' | 'allComponents',
    facts: Moving[],
  ): Finding[] =>
    facts.length === 0
      ? []
      : [
          {
            requirement,
            outcome,
            reason: { key: `installation.pinning.${kind}`, params: { names: named(facts.map(({ label }) => label)) } },
            next: { key: `installation.next.${next}` },
            lines: placesOf(facts),
          },
        ];

  const pinned = factsOf(true, 'locked', 'declared', 'launched');
  const lockfiles = new Set(all.filter(({ role }) => role === 'locked').map(({ ecosystem }) => ecosystem));
  // A compiled requirements file is the lockfile of the one that it was made from.
  const compiled = new Set(
    pinned.filter(({ role, ecosystem }) => role === 'declared' && ecosystem === 'PyPI').map(({ name }) => name),
  );
  const ranges = factsOf(false, 'declared').filter(
    ({ ecosystem, name }) => !lockfiles.has(ecosystem) && !compiled.has(name),
  );
  const against = [
    ...finding('contradicts', 'launched', 'pin', [...factsOf(false, 'launched').map(labelled), ...moving]),
    ...finding('contradicts', 'range', 'lockfile', ranges.map(labelled)),
  ];
  return against.length > 0 ? against : finding('inconclusive', 'exact', 'allComponents', pinned.map(labelled));
}
