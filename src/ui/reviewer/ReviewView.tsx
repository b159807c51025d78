import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { restsOnSelfCheck } from '../../assessment/decision';
import { changesSinceReview } from '../../assessment/triage-changes';
import type { Assessment } from '../../assessment/types';
import { caseTitle } from '../../case/names';
import { Arrived } from '../cases/Arrived';
import { Gaps } from '../cases/Gaps';
import { TrustQuestions } from '../cases/TrustQuestions';
import type { CaseEditor } from '../editing/case-editor';
import { viewWithContent } from '../editing/content';
import { WithCase } from '../editing/WithCase';
import { CaseList } from '../list/CaseList';
import { Badge } from '../results/Badge';
import { useHeadline } from '../results/Headline';
import { StaleAdvisories } from '../results/SetupSummary';
import { useApp, type View } from '../shell/app';
import { href } from '../shell/route';
import { Screen } from '../shell/Screen';
import { AnswersReview } from './AnswersReview';
import { Asides } from './Asides';
import { Conclude } from './Conclude';
import { useReviewing } from './reviewing';
import { SelfCheckReview } from './SelfCheckReview';
import { SinceLastReview } from './SinceLastReview';
import './review.css';

/** How the case stands with the marks so far, and the way to each part of the screen. */
function Bar({ live }: { live: Assessment }): JSX.Element {
  const { t } = useApp();
  const { tone, title } = useHeadline(live);
  const count = live.risksToAccept.length;
  const isSelfCheck = restsOnSelfCheck(live.history);
  const parts = isSelfCheck ? (['decision'] as const) : (['rows', 'setup', 'decision'] as const);
  return (
    <div class="review-bar actions">
      <Badge tone={tone} text={title} />
      <span key={count}>{t(isSelfCheck ? 'reviewer.selfCheck.open' : 'reviewer.blocking', { count })}</span>
      {parts.map((part) => (
        <a key={part} href={part === 'rows' ? '#row-list' : `#${part}`}>
          {t(`reviewer.jump.${part}`)}
        </a>
      ))}
    </div>
  );
}

function Review({ editor }: { editor: CaseEditor }): JSX.Element {
  const app = useApp();
  const reviewing = useReviewing(editor);
  const { received, readings, live } = reviewing;
  const changes = useMemo(() => changesSinceReview(received, readings), [received]);
  const selfCheck = restsOnSelfCheck(received.history) ? received.selfCheck : undefined;
  return (
    <Screen
      wide
      title={app.t(selfCheck ? 'reviewer.selfCheck.screen' : 'reviewer.title')}
      caption={caseTitle(received.description, app)}
      back={href('cases', { case: editor.subject.id })}
    >
      <Bar live={live} />
      <Arrived caseId={editor.subject.id} />
      <TrustQuestions editor={editor} />
      <Gaps assessment={received} />
      {!selfCheck && <StaleAdvisories />}
      {changes && <SinceLastReview changes={changes} />}
      {selfCheck ? (
        <>
          <SelfCheckReview reviewing={reviewing} selfCheck={selfCheck} />
          <Asides reviewing={reviewing} />
          <Conclude reviewing={reviewing} />
        </>
      ) : (
        <AnswersReview reviewing={reviewing} changes={changes} />
      )}
    </Screen>
  );
}

function Reviews(): JSX.Element {
  const { t, route } = useApp();
  return route.case ? (
    <WithCase id={route.case} draft="review" show={Review} />
  ) : (
    <CaseList title={t('reviewer.title')} page="review" />
  );
}

export function load(language: string): Promise<View> {
  return viewWithContent(language, Reviews);
}
