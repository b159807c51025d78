import type { JSX } from 'preact';
import { useApp } from '../common/app';
import { Check } from '../common/Choices';
import { useAssessed } from '../common/content';
import type { Desk } from '../common/desk';
import { draftedText } from '../common/draft';
import { Fold } from '../common/Fold';
import { TextField } from '../common/TextField';
import { EvidenceItem } from './EvidenceItem';
import { withdrawalField } from './withdrawals';

/** Lets the next entry take back evidence that has already been sent, say for a leaked secret. */
export function Withdraw({ desk, prefix }: { desk: Desk; prefix: string }): JSX.Element | null {
  const { t } = useApp();
  const { assessment, readings } = useAssessed(desk);
  const sent = assessment.evidence.filter(({ status }) => status === 'present');
  if (sent.length === 0) return null;
  return (
    <Fold summary={t('attach.withdraw.title')}>
      <p>{t('attach.withdraw.text')}</p>
      {sent.map((item) => {
        const field = withdrawalField(prefix, item.id);
        const settled = (readings.get(item.id)?.findings ?? []).filter(({ outcome }) => outcome !== 'inconclusive');
        const requirements = [...new Set(settled.map(({ requirement }) => requirement))];
        const chosen = Boolean(desk.draft[field]);
        return (
          <div key={item.id} class="attached stack">
            <EvidenceItem subject={desk.subject} cited={item} />
            <Check
              label={t('attach.withdraw.one', { name: item.name })}
              checked={chosen}
              onChange={(on) => desk.change({ draft: { [field]: on ? requirements : undefined } })}
            />
            {chosen && (
              <TextField
                label={t('attach.withdraw.reason')}
                value={draftedText(desk.draft, `${field}/reason`)}
                onChange={(text) => desk.set(`${field}/reason`, text)}
              />
            )}
          </div>
        );
      })}
    </Fold>
  );
}
