import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { needingAttention } from '../../assessment/triage';
import { caseTitle } from '../../case/names';
import { VERDICT_TONE } from '../../report/shapes';
import { Arrived } from '../cases/Arrived';
import { CaseList } from '../cases/CaseList';
import { Gaps } from '../cases/Gaps';
import { Questions } from '../cases/Questions';
import { TrustQuestions } from '../cases/TrustQuestions';
import { useApp, type View } from '../common/app';
import { Badge } from '../common/Badge';
import { viewWithContent } from '../common/content';
import type { Desk } from '../common/desk';
import { href } from '../common/route';
import { Screen } from '../common/Screen';
import { StaleAdvisories } from '../common/SetupSummary';
import { WithCase } from '../common/WithCase';
import { Withdraw } from '../evidence/Withdraw';
import { Conclude } from './Conclude';
import { REVIEW } from './draft';
import { ReviewCard } from './ReviewCard';
import { RowReview } from './RowReview';
import { useReviewing } from './reviewing';
import { SetupReview, SinceLastReview } from './SetupReview';

function Review({ desk }: { desk: Desk }): JSX.Element {
  const app = useApp();
  const { t } = app;
  const reviewing = useReviewing(desk);
  const { received, preview } = reviewing;
  const first = useMemo(() => needingAttention(received), [received]);
  const { verdict, requirements } = preview.assessment;
  return (
    <Screen
      wide
      title={t('reviewer.title')}
      caption={caseTitle(received.description, app)}
      back={href('cases', { case: desk.subject.id })}
    >
      <div class="review-bar actions">
        <Badge tone={VERDICT_TONE[verdict]} text={t(`common.verdict.${verdict}`)} />
        <span key={requirements.filter(({ holdsBack }) => holdsBack).length}>
          {t('reviewer.blocking', { count: requirements.filter(({ holdsBack }) => holdsBack).length })}
        </span>
        <a href="#setup">{t('reviewer.jump.setup')}</a>
        <a href={`#row-${received.rows[0]?.row}`}>{t('reviewer.jump.rows')}</a>
        <a href="#decision">{t('reviewer.jump.decision')}</a>
      </div>
      <Arrived caseId={desk.subject.id} />
      <TrustQuestions desk={desk} />
      <Gaps assessment={received} />
      <StaleAdvisories />
      <SinceLastReview assessment={received} />
      <h2>{t('reviewer.first')}</h2>
      {first.length === 0 && <p>{t('reviewer.nothingFirst')}</p>}
      {first.map((result) => (
        <ReviewCard key={result.requirement.id} reviewing={reviewing} result={result} />
      ))}
      <SetupReview reviewing={reviewing} />
      <Questions assessment={received} />
      {received.rows.map((row) => (
        <RowReview key={row.row} reviewing={reviewing} row={row} first={first} />
      ))}
      <Withdraw desk={desk} prefix={REVIEW} />
      <Conclude reviewing={reviewing} />
    </Screen>
  );
}

function Reviews(): JSX.Element {
  const { t, route } = useApp();
  return route.case ? (
    <WithCase id={route.case} show={Review} />
  ) : (
    <CaseList title={t('reviewer.title')} page="review" />
  );
}

export function load(language: string): Promise<View> {
  return viewWithContent(language, Reviews);
}
