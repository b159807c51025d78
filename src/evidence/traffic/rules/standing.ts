import type { Message } from '../../../i18n/keys';
import type { Finding } from '../../reading';
import type { Standing } from '../endpoints';

const withheld = (finding: Finding, reason: Message, next: Message): Finding => ({
  ...finding,
  outcome: 'inconclusive',
  reason,
  next,
});

/** Evidence about another address is for a person. So is a pass that does not show where it was earned. */
export function placed(findings: Finding[], standing: Standing): Finding[] {
  const next = { key: 'traffic.next.sameAddress' } as const;
  return findings.map((finding) => {
    if (standing.is === 'elsewhere')
      return withheld(finding, { key: 'traffic.address.elsewhere', params: { address: standing.address } }, next);
    if (standing.is === 'ours' || finding.outcome !== 'supports') return finding;
    const remedy = standing.is === 'untied' ? ({ key: 'traffic.next.withMetadata' } as const) : next;
    return withheld(finding, { key: 'traffic.address.unshown' }, remedy);
  });
}

/** Holds back every pass, when something about the whole paste puts them in doubt. */
export function doubted(findings: Finding[], reason: Message, next: Message): Finding[] {
  return findings.map((finding) => (finding.outcome === 'supports' ? withheld(finding, reason, next) : finding));
}
