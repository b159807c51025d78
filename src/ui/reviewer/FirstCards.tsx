import type { JSX } from 'preact';
import type { Triage } from '../../assessment/triage';
import type { RequirementResult } from '../../assessment/types';
import { areAllMarked } from '../../drafts/review-marks';
import { Fold } from '../forms/Fold';
import { useApp } from '../shell/app';
import { ReviewCard, targetsIn } from './ReviewCard';
import type { Reviewing } from './reviewing';

/** The worst cards. Those that come next unfold by themselves once these are marked. */
export function FirstCards({
  reviewing,
  triage: { first, next },
}: {
  reviewing: Reviewing;
  triage: Triage;
}): JSX.Element {
  const { t } = useApp();
  const { draft, received } = reviewing;
  const cards = (results: RequirementResult[]): JSX.Element[] =>
    results.map((result) => <ReviewCard key={result.requirement.id} reviewing={reviewing} result={result} />);
  return (
    <section class="stack" id="first">
      <h2>{t('reviewer.first')}</h2>
      {first.length === 0 && (
        <p>{t(received.history.replies.length > 0 ? 'reviewer.nothingFirst' : 'reviewer.noReply')}</p>
      )}
      {cards(first)}
      {next.length > 0 && (
        <div id="next">
          <Fold
            summary={t('reviewer.next', { count: next.length })}
            opensWhen={areAllMarked(draft, first)}
            holds={next.flatMap(targetsIn)}
          >
            {cards(next)}
          </Fold>
        </div>
      )}
    </section>
  );
}
