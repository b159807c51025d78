import type { JSX } from 'preact';
import { surplusTools } from '../../assessment/next';
import type { Assessment } from '../../assessment/types';
import { isExample } from '../../case/case';
import { caseTitle } from '../../case/names';
import { useApp } from '../common/app';
import { RowBadge } from '../common/Badge';
import { useAssessed, useContent } from '../common/content';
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
import { TrustQuestions } from './TrustQuestions';

function Rows({ assessment }: { assessment: Assessment }): JSX.Element {
  const { t } = useApp();
  const { rowText } = useContent();
  return (
    <div class="rows">
      {assessment.rows.map(({ row, verdict }) => (
        <details key={row}>
          <summary>
            <span>
              {row}. {rowText(row).title}
            </span>
            <RowBadge verdict={verdict} />
          </summary>
          <p>{rowText(row).risk}</p>
          {verdict === 'not-ready' && (
            <p>
              <strong>{t('cases.remedy')}</strong> {rowText(row).remedy}
            </p>
          )}
        </details>
      ))}
    </div>
  );
}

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
      <Surplus assessment={assessment} />
      <p class="actions">
        <a href="#report">{t('cases.toReport')}</a>
        <a href={href('review', { case: id })}>{t('cases.asConsultant')}</a>
        <a href={href('answer', { case: id })}>{t('cases.asIntegrator')}</a>
      </p>
      <NextSteps desk={desk} assessment={assessment} />
      {answered && (
        <>
          <h2>{t('cases.rows')}</h2>
          <ConnectionPicture assessment={assessment} />
          <Rows assessment={assessment} />
        </>
      )}
      <Questions assessment={assessment} />
      <h2 id="report">{t('cases.report')}</h2>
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
