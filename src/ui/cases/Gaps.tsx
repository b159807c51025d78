import type { JSX } from 'preact';
import type { Assessment } from '../../assessment/types';
import { shortCode } from '../../case/hash';
import { useApp } from '../common/app';

/** What the case is known to lack, so that nobody takes a part for the whole. */
export function Gaps({ assessment }: { assessment: Assessment }): JSX.Element | null {
  const { t, list } = useApp();
  const { missingEntries, unknownRequirements, evidence, ignoredReviews } = assessment;
  const missingEvidence = evidence.filter(({ status }) => status === 'missing');
  const sentences = [
    missingEntries.length > 0 && t('cases.gap.entries', { codes: list(missingEntries.map(shortCode)) }),
    missingEvidence.length > 0 && t('cases.gap.evidence', { names: list(missingEvidence.map(({ name }) => name)) }),
    unknownRequirements.length > 0 && t('cases.gap.requirements', { ids: list(unknownRequirements) }),
    ignoredReviews.length > 0 && t('cases.gap.reviews', { count: ignoredReviews.length }),
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <p key={sentences.join()} class="notice" data-tone="warn">
      {sentences.join(' ')}
    </p>
  );
}
