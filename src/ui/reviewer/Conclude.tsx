import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { localDay } from '../../case/clock';
import { markingOf, prepareForAsking, prepareForSigning, reviewToHandBack, type Signing } from '../../drafts/review';
import { faultsBeforeAsking, faultsBeforeSigning, type ReviewFault } from '../../drafts/review-faults';
import { CalendarButton } from '../cases/CalendarButton';
import { useContent } from '../editing/content';
import { ErrorSummary, type Fault, Problem, useAttempt } from '../forms/Problem';
import { ReportPanel } from '../report/ReportPanel';
import { Headline } from '../results/Headline';
import { useApp } from '../shell/app';
import { go, href } from '../shell/route';
import { DecisionFields } from './DecisionFields';
import { HandBack } from './HandBack';
import { ProfileFields, useProfile } from './Profile';
import { Remarks } from './Remarks';
import { RequirementLinks } from './RequirementLinks';
import type { Reviewing } from './reviewing';

/** More links than this would push the decision off the screen; the bar at the top counts them all. */
const MOST_LINKS = 5;

function StillWaiting({ reviewing: { live } }: { reviewing: Reviewing }): JSX.Element | null {
  const { t } = useApp();
  const isWaiting = live.history.replies.length > 0 && live.decision?.status !== 'standing';
  const waiting = isWaiting ? live.requirements.filter(({ holdsBack, mark }) => holdsBack && !mark) : [];
  if (waiting.length === 0) return null;
  return (
    <div>
      <p key={waiting.length} class="hint">
        {t(waiting.length > MOST_LINKS ? 'reviewer.waitingMany' : 'reviewer.waiting', { total: waiting.length })}
      </p>
      <RequirementLinks results={waiting.slice(0, MOST_LINKS)} />
    </div>
  );
}

/** The end of the screen: decide and sign the report, or send the open questions. */
export function Conclude({ reviewing }: { reviewing: Reviewing }): JSX.Element {
  const { t } = useApp();
  const content = useContent();
  const { editor, received, live, preview, wording } = reviewing;
  const profile = useProfile();
  const [faults, setFaults] = useState<Fault[]>([]);
  const [problem, attempt] = useAttempt();
  const signing = useRef<Signing>();
  const author = profile.consultant ?? {};
  const hasAnswers = received.history.replies.length > 0;
  const signed = reviewToHandBack(reviewing, author, localDay(new Date()));

  function isInOrder(found: ReviewFault[]): boolean {
    setFaults(found.map(({ text, target }) => ({ text, href: `#${target}` })));
    return found.length === 0;
  }

  function sign(): Signing | undefined {
    const [stored, now] = [editor.latest(), new Date()];
    const marking = markingOf(stored, content, now);
    if (!isInOrder(faultsBeforeSigning(marking, author, localDay(now), wording))) return undefined;
    signing.current = prepareForSigning(stored, marking, author, now);
    return signing.current;
  }

  function ask(): void {
    const [stored, now] = [editor.latest(), new Date()];
    const marking = markingOf(stored, content, now);
    if (!isInOrder(faultsBeforeAsking(marking, author, wording))) return;
    editor.change(prepareForAsking(stored, marking, author, now));
    go(href('cases', { case: editor.subject.id, step: 'ask' }));
  }

  return (
    <section class="stack narrow" id="decision">
      <h2>{t('reviewer.decision.title')}</h2>
      <Headline assessment={live} caption={t(hasAnswers ? 'reviewer.withMarks' : 'reviewer.ownerReads')} />
      <StillWaiting reviewing={reviewing} />
      <DecisionFields reviewing={reviewing} />
      <Remarks reviewing={reviewing} />
      <h2>{t('reviewer.sign.title')}</h2>
      <ProfileFields profile={profile} />
      <ErrorSummary faults={faults} />
      <Problem message={problem ?? preview.problem} />
      <ReportPanel
        editor={editor}
        issuer={author}
        label={t('reviewer.sign.button')}
        prepare={sign}
        onOffered={() => editor.change(signing.current?.onceOffered ?? {})}
      />
      {signed && <CalendarButton assessment={received} />}
      {signed && <HandBack reviewing={reviewing} review={signed} />}
      {hasAnswers && (
        <>
          <h2>{t('reviewer.ask.title')}</h2>
          <p>{t('reviewer.ask.text')}</p>
        </>
      )}
      <div class="actions">
        {hasAnswers && (
          <button type="button" class="button secondary" onClick={() => attempt(ask)}>
            {t('reviewer.ask.button')}
          </button>
        )}
        <a href={href('cases', { case: editor.subject.id })}>{t('common.toCase')}</a>
      </div>
    </section>
  );
}
