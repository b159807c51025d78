import type { Component } from '../../../case/reply';
import type { AdvisoryList } from '../../../checklist/advisories';
import { advisoriesNamed, advisoriesOf, normalName } from '../../advisories/names';
import { schemeOf } from '../../advisories/versions';
import type { PackageFact } from '../facts';

/** One version of one package, and everywhere the paste mentions it. */
export interface Copy {
  component: Component;
  exact: boolean;
  facts: PackageFact[];
}

const ABOUT_MCP = /mcp|modelcontextprotocol|^(?:@openai\/codex|@google\/gemini-cli|vscode)$/i;
const LONGEST = 200;
const MOST_COPIES = 150;

/** The packages that matter to MCP or are in the advisory list, the listed ones first. A lockfile holds hundreds more. */
export function copiesOf(facts: PackageFact[], list: AdvisoryList): { copies: Copy[]; cut: boolean } {
  const listed = new Map<string, Copy>();
  const others = new Map<string, Copy>();
  let cut = false;
  for (const fact of facts) {
    const { name: written, version = '' } = fact;
    if (written.length > LONGEST || version.length > LONGEST) continue;
    const guess = fact.ecosystem ? undefined : advisoriesNamed({ ecosystem: 'npm', name: written }, list)[0];
    const ecosystem = fact.ecosystem ?? (guess?.ecosystem as Component['ecosystem'] | undefined) ?? 'app';
    const advisory = advisoriesOf({ ecosystem, name: written }, list)[0];
    if (!advisory && fact.role !== 'launched' && !ABOUT_MCP.test(written)) continue;

    const name = advisory?.package ?? (ecosystem === 'PyPI' ? normalName(ecosystem, written) : written);
    const group = advisory ? listed : others;
    const key = `${ecosystem} ${name} ${version}`;
    const known = group.get(key);
    if (known) known.facts.push(fact);
    else if (group.size === MOST_COPIES) cut = true;
    else {
      const exact = schemeOf(ecosystem).read(version) !== undefined || version.startsWith('sha256:');
      group.set(key, { component: { ecosystem, name, version }, exact, facts: [fact] });
    }
  }
  return { copies: [...listed.values(), ...others.values()], cut };
}
