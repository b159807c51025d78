import type { Component } from '../../../case/reply';
import type { AdvisoryList } from '../../../checklist/advisories';
import { type Match, matchComponent, upgradeFor } from '../../advisories/match';
import { advisoriesOf } from '../../advisories/names';
import type { Context, Finding } from '../../reading';
import { named, placesOf } from './brief';
import type { Copy } from './components';

const SEVERITIES = ['critical', 'high', 'medium', 'low'];
const MOST_AFFECTED = 12;
const requirement = 'advisory-fixes-active';

const labelOf = ({ name, version }: Component): string => `${name} ${version}`;
const rank = ({ advisory }: Match): number => [...SEVERITIES, null].indexOf(advisory.severity?.toLowerCase() ?? null);

/** One finding for a component, however many advisories it falls under; the most severe leads. */
function affectedFinding(copy: Copy, affected: Match[], list: AdvisoryList): Finding {
  const confirmed = affected.filter(({ advisory }) => advisory.confirmed);
  const matches = (confirmed.length > 0 ? confirmed : affected).toSorted((a, b) => rank(a) - rank(b));
  const bringers = copy.facts.flatMap(({ via }) => via ?? []);
  const fixed = upgradeFor(copy.component, list);
  const params = {
    component: labelOf(copy.component),
    count: matches.length,
    advisories: matches.map((match) => `${match.advisory.id}${match.fixed ? ` (→ ${match.fixed})` : ''}`).join(', '),
    rows: [...new Set(matches.flatMap(({ advisory }) => advisory.rows))].sort((a, b) => a - b).join(', '),
    via: named(bringers),
  };
  const kind = confirmed.length > 0 ? 'affected' : 'reported';
  return {
    requirement,
    outcome: confirmed.length > 0 ? 'contradicts' : 'inconclusive',
    advisory: matches[0]?.advisory.id,
    reason: { key: `installation.versions.${kind}${bringers.length > 0 ? 'Via' : ''}`, params },
    next: fixed
      ? { key: `installation.next.upgrade${bringers.length > 0 ? 'Via' : ''}`, params: { fixed, via: params.via } }
      : { key: 'installation.next.readAdvisory', params: { source: matches[0]?.advisory.source ?? '' } },
    lines: placesOf(copy.facts),
  };
}

/** Holds the versions of a paste against the advisories. Never `supports`: a person judges if the list is whole. */
export function advisoryFindings(copies: Copy[], { advisories: list, setup }: Context): Finding[] {
  const statuses = copies.map((copy) => ({ ...copy, ...matchComponent(copy.component, list) }));
  const findings = statuses
    .filter(({ affected }) => affected.length > 0)
    .sort(
      (a, b) =>
        Number(b.affected.some((m) => m.advisory.confirmed)) - Number(a.affected.some((m) => m.advisory.confirmed)),
    )
    .slice(0, MOST_AFFECTED)
    .map((status) => affectedFinding(status, status.affected, list));

  const clear = statuses.filter(({ readable, affected }) => readable && affected.length === 0);
  if (clear.length > 0) {
    const unset = clear
      .flatMap(({ settings }) => settings.map(({ id }) => id))
      .filter((id) => setup.settings?.[id] !== true);
    findings.push({
      requirement,
      outcome: 'inconclusive',
      reason: {
        key: 'installation.advisory.noneKnown',
        params: { component: named(clear.map(({ component }) => labelOf(component))), date: list.date },
      },
      next:
        unset.length > 0
          ? { key: 'installation.next.settings', params: { advisories: named(unset) } }
          : { key: 'installation.next.allComponents' },
      lines: placesOf(clear.flatMap(({ facts }) => facts)),
    });
  }

  const seen = new Set(statuses.filter(({ readable }) => readable).map(({ component }) => component.name));
  const unseen = statuses.filter(
    ({ component }) => !seen.has(component.name) && advisoriesOf(component, list).length > 0,
  );
  const [first] = unseen;
  if (first) {
    const { ecosystem, name } = first.component;
    const command = ({ PyPI: 'pip show', Go: 'go list -m', npm: 'npm ls' } as Record<string, string>)[ecosystem];
    findings.push({
      requirement,
      outcome: 'inconclusive',
      reason: {
        key: 'installation.versions.unseen',
        params: { names: named(unseen.map(({ component }) => component.name)) },
      },
      next:
        first.facts.some(({ role }) => role === 'launched') || !command
          ? { key: 'installation.next.pin' }
          : { key: 'installation.next.showVersion', params: { command: `${command} ${name}` } },
      lines: placesOf(unseen.flatMap(({ facts }) => facts)),
    });
  }
  return findings;
}
