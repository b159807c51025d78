import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { generalWarnings, isSetupKnown, triageOf } from '../../assessment/triage';
import type { Changes } from '../../assessment/triage-changes';
import { hasReachedDecision } from '../../drafts/review';
import { Findings } from '../evidence/Findings';
import { RepeatCheck } from '../evidence/RepeatCheck';
import { Fold } from '../forms/Fold';
import { useApp } from '../shell/app';
import { Asides } from './Asides';
import { Conclude } from './Conclude';
import { FirstCards } from './FirstCards';
import { FurtherRequirements } from './FurtherRequirements';
import { targetsIn } from './ReviewCard';
import { RowReview } from './RowReview';
import type { Reviewing } from './reviewing';
import { SelfCheckItems } from './SelfCheckReview';
import { SetupNotes, SetupReview } from './SetupReview';

function Warnings({ reviewing: { received, readings } }: { reviewing: Reviewing }): JSX.Element | null {
  const { t } = useApp();
  const warned = generalWarnings(received, readings);
  if (warned.length === 0) return null;
  return (
    <section class="stack" id="warnings">
      <h2>{t('reviewer.warnings')}</h2>
      {warned.map(({ item, warnings }) => (
        <div key={item.id} class="attached">
          <p class="evidence-name">{item.name}</p>
          <Findings findings={[]} warnings={warnings} />
        </div>
      ))}
    </section>
  );
}

/** What needs a decision comes first. The rest is folded, and not drawn until it is opened. */
export function AnswersReview({ reviewing, changes }: { reviewing: Reviewing; changes?: Changes }): JSX.Element {
  const { t } = useApp();
  const { received, readings } = reviewing;
  const triage = useMemo(() => triageOf(received, changes), [received, changes]);
  const warnings = useMemo(() => <Warnings reviewing={reviewing} />, [received]);
  const setupNotes = useMemo(() => <SetupNotes assessment={received} />, [received]);
  const first = [...triage.first, ...triage.next];
  return (
    <>
      {warnings}
      <FirstCards reviewing={reviewing} triage={triage} />
      <FurtherRequirements reviewing={reviewing} triage={triage} />
      <section class="stack" id="rows">
        <h2>{t('reviewer.rows')}</h2>
        <Fold
          summary={t('reviewer.showRows')}
          startsOpen={first.length === 0}
          holds={['row-list', ...received.requirements.filter((result) => !first.includes(result)).flatMap(targetsIn)]}
        >
          <div class="review-rows" id="row-list">
            {received.rows.map((row) => (
              <RowReview key={row.row} reviewing={reviewing} row={row} first={first} />
            ))}
          </div>
        </Fold>
        {received.evidence.map(
          ({ id, current }) => current && <RepeatCheck key={id} check={readings.get(id)?.check} />,
        )}
        {received.selfCheck && (
          <Fold summary={t('reviewer.selfCheck.title')}>
            <SelfCheckItems reviewing={reviewing} selfCheck={received.selfCheck} />
          </Fold>
        )}
      </section>
      <Asides reviewing={reviewing} />
      <section class="stack conclusion">
        <h2>{t('reviewer.conclude.title')}</h2>
        {setupNotes}
        <Fold
          summary={t('reviewer.conclude.show')}
          opensWhen={hasReachedDecision(reviewing.draft, triage)}
          holds={['setup', 'decision']}
        >
          <SetupReview reviewing={reviewing} isKnown={isSetupKnown(received, changes)} />
          <Conclude reviewing={reviewing} />
        </Fold>
      </section>
    </>
  );
}
