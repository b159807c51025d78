import { shortCode } from '../case/hash';
import type { Translator } from '../i18n/translator';
import type { Assessment } from './types';

/** What the case is known to lack, as sentences, so that nobody takes a part for the whole. */
export function gapsOf(
  { missingEntries, unknownRequirements, evidence }: Assessment,
  { t, list }: Translator,
): string[] {
  const missingEvidence = evidence.filter(({ status }) => status === 'missing');
  return [
    missingEntries.length > 0 && t('cases.gap.entries', { codes: list(missingEntries.map(shortCode)) }),
    missingEvidence.length > 0 && t('cases.gap.evidence', { names: list(missingEvidence.map(({ name }) => name)) }),
    unknownRequirements.length > 0 && t('cases.gap.requirements', { ids: list(unknownRequirements) }),
  ].filter((sentence) => sentence !== false);
}
