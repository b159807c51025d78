import { examineInstallation } from './installation/examine';
import { toPaste } from './paste';
import type { Context, Reading } from './reading';
import { examineTraffic } from './traffic/examine';

/** Reads one item of evidence, which has already been redacted. It may hold several formats. */
export function readEvidence(text: string, context: Context): Reading {
  const paste = toPaste(text);
  const readings = [examineTraffic(paste, context), examineInstallation(paste, context)];
  const findings = readings.flatMap((reading) => reading.findings);
  const contradicted = new Set(
    findings.filter(({ outcome }) => outcome === 'contradicts').map(({ requirement }) => requirement),
  );
  return {
    formats: readings.flatMap(({ formats }) => formats),
    findings: findings.filter(({ requirement, outcome }) => outcome !== 'supports' || !contradicted.has(requirement)),
    warnings: readings.flatMap(({ warnings }) => warnings),
    tools: readings.flatMap(({ tools }) => tools),
    components: readings.flatMap(({ components }) => components),
  };
}
