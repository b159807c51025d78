import { examineInstallation } from './installation/examine';
import { hasTooMuchJson } from './json';
import { toPaste } from './paste';
import type { Context, Reading } from './reading';
import { examineTraffic } from './traffic/examine';
import { doubted } from './traffic/rules/standing';

const TOO_LONG = { key: 'traffic.tooLong' } as const;

/** Reads one item of evidence, which has already been redacted. It may hold several formats. */
export function readEvidence(text: string, context: Context): Reading {
  const paste = toPaste(text);
  const traffic = examineTraffic(paste, context);
  const readings = [traffic, examineInstallation(paste, context)];
  const all = readings.flatMap(({ findings }) => findings);
  const contradicted = new Set(
    all.filter(({ outcome }) => outcome === 'contradicts').map(({ requirement }) => requirement),
  );
  const findings = all.filter(({ requirement, outcome }) => outcome !== 'supports' || !contradicted.has(requirement));
  // What was left unread may hold a contradiction.
  const cut = traffic.cut || hasTooMuchJson(paste);
  return {
    formats: readings.flatMap(({ formats }) => formats),
    findings: cut ? doubted(findings, TOO_LONG, { key: 'traffic.next.oneTest' }) : findings,
    warnings: [...readings.flatMap(({ warnings }) => warnings), ...(cut ? [{ message: TOO_LONG, lines: [] }] : [])],
    tools: readings.flatMap(({ tools }) => tools),
    components: readings.flatMap(({ components }) => components),
  };
}
