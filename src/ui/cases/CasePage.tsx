import type { JSX } from 'preact';
import { surplusTools } from '../../assessment/next';
import type { Assessment } from '../../assessment/types';
import { isExample } from '../../case/case';
import { caseTitle, personName } from '../../case/names';
import { useApp } from '../common/app';
import { useAssessed } from '../common/content';
import type { Desk } from '../common/desk';
import { hasFields } from '../common/draft';
import { Fold } from '../common/Fold';
import { href } from '../common/route';
import { Screen } from '../common/Screen';
import { StaleAdvisories } from '../common/SetupSummary';
import { descriptionLines, Summary } from '../common/Summary';
import { Verdict } from '../common/Verdict';
import { ReportPanel } from '../report/ReportPanel';
import { REVIEW } from '../reviewer/draft';
import { Arrived } from './Arrived';
import { AsIssued } from './AsIssued';
import { CaseTools } from './CaseTools';
import { ConnectionPicture } from './ConnectionPicture';
import { DecisionCard } from './DecisionCard';
import { Gaps } from './Gaps';
import { NextSteps } from './NextSteps';
import { Questions } from './Questions';
import { RowResults } from './RowResults';
import { TrustQuestions } from './TrustQuestions';

function Surplus({ assessment: { description, setups } }: { assessment: Assessment }): JSX.Element | null {
  const { t, list } = useApp();
  const effects = new Set(
    setups.flatMap(({ value }) => surplusTools(description, value)).map(({ effect }) => t(`cases.can.${effect}`)),
  );
  if (effects.size === 0) return null;
  return (
    <p class="notice" data-tone="warn">
      {t('cases.surplus', { effects: list([...effects]) })}
    </p>
  );
}

/** The result, as the owner reads it: rows and plain words, never the seven states. */
export function CasePage({ desk }: { desk: Desk }): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { assessment } = useAssessed(desk);
  const { id } = desk.subject;
  const issued = desk.issued.at(-1);
  const { decision } = assessment;
  const lastReply = assessment.history.replies.at(-1)?.body;
  const answered = assessment.history.replies.length > 0;
  return (
    <Screen
      title={caseTitle(assessment.description, app)}
      caption={t(isExample(desk.subject) ? 'cases.example' : 'cases.caption')}
    >
      <Arrived caseId={id} />
      <TrustQuestions desk={desk} />
      {answered && <Verdict assessment={assessment} caption={t('cases.verdictToday')} />}
      <DecisionCard assessment={assessment} />
      <Gaps assessment={assessment} />
      <StaleAdvisories />
      {lastReply?.note && !decision && (
        <p class="notice typed" data-tone="neutral">
          <strong>{personName(lastReply.author, app)}:</strong> {t('common.quote', { text: lastReply.note })}
        </p>
      )}
      <Surplus assessment={assessment} />
      <p class="actions">
        <a class={answered && !decision ? 'button secondary' : undefined} href={href('review', { case: id })}>
          {t('cases.asConsultant')}
        </a>
        <a href="#report">{t('cases.toReport')}</a>
        <a href={href('answer', { case: id })}>{t('cases.asIntegrator')}</a>
      </p>
      <NextSteps desk={desk} assessment={assessment} />
      {answered && (
        <>
          <h2>{t('cases.rows')}</h2>
          <ConnectionPicture assessment={assessment} />
          <RowResults assessment={assessment} />
        </>
      )}
      <Questions assessment={assessment} />
      <h2 id="report">{t('cases.report')}</h2>
      {decision?.status === 'standing' && issued && <p>{t('cases.signedAlready')}</p>}
      {hasFields(desk.draft, REVIEW) && (
        <p class="notice" data-tone="warn">
          {t('cases.reviewDraft')}
        </p>
      )}
      <ReportPanel desk={desk} prepare={() => desk} />
      {issued && <AsIssued issued={issued} assessment={assessment} />}
      <h2>{t('cases.tools.title')}</h2>
      <div class="folds">
        <Fold summary={t('cases.described')}>
          <Summary lines={descriptionLines(assessment.description, app)} />
          <p>
            <a href={href('start', { case: id, step: 'check' })}>{t('cases.changeDescription')}</a>
          </p>
        </Fold>
        <CaseTools desk={desk} assessment={assessment} />
      </div>
    </Screen>
  );
}
