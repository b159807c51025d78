import type { JSX } from 'preact';
import type { RequirementResult, RowResult } from '../../assessment/types';
import { current } from '../../case/history';
import { useApp } from '../common/app';
import { useContent } from '../common/content';
import { draftedText } from '../common/draft';
import { Fold } from '../common/Fold';
import { RuledOut } from '../common/RequirementHead';
import { Screen } from '../common/Screen';
import { TextField } from '../common/TextField';
import { AnswerCard } from './AnswerCard';
import { holdsOnlyFollowUps, REPLY } from './draft';
import type { Work } from './work';

function Responses({ work, row }: { work: Work; row?: number }): JSX.Element {
  const { t } = useApp();
  const questions = work.sent.questions.filter(({ value }) => row === undefined || value.row === row);
  return (
    <>
      {questions.map(({ value: { id, text }, responses }) => (
        <TextField
          key={id}
          kind="lines"
          label={t('integrator.ownerAsks', { text })}
          value={draftedText(work.desk.draft, `${REPLY}response/${id}`, current(responses).at(-1)?.value)}
          onChange={(typed) => work.desk.set(`${REPLY}response/${id}`, typed)}
        />
      ))}
    </>
  );
}

export function Onward({ work, next }: { work: Work; next: string }): JSX.Element {
  const { t } = useApp();
  return (
    <div class="actions">
      <a class="button" href={work.at(next)}>
        {t('common.continue')}
      </a>
      <a href={work.at()}>{t('integrator.toTasks')}</a>
    </div>
  );
}

const cards = (work: Work, results: RequirementResult[]): JSX.Element[] =>
  results.map((result) => <AnswerCard key={result.requirement.id} work={work} result={result} />);

export function RowScreen({ work, row: { row, requirements } }: { work: Work; row: RowResult }): JSX.Element {
  const { t } = useApp();
  const { rowText } = useContent();
  const { rows } = work.preview.assessment;
  const next = rows.find((one) => one.row > row && one.verdict !== 'not-applicable');
  // A requirement that was answered, questioned or contradicted stays on screen even when the setup rules it out.
  const gone = requirements.filter(
    ({ ruledOut, state, answers }) => ruledOut.length > 0 && state === 'not-applicable' && answers.length === 0,
  );
  const asked = requirements.filter((result) => !gone.includes(result));
  const further = asked.filter(({ requirement }) => !requirement.key);
  const musts = further.filter(({ requirement }) => requirement.level.startsWith('MUST')).length;
  return (
    <Screen
      title={rowText(row).short}
      caption={t('owner.rows.progress', { number: row, total: rows.length })}
      back={work.at()}
    >
      <p class="lead">{rowText(row).technical}.</p>
      {work.preview.assessment.setups.length === 0 && (
        <p class="notice" data-tone="info">
          <a href={work.at('setup')}>{t('integrator.setupFirst')}</a>
        </p>
      )}
      {cards(
        work,
        asked.filter(({ requirement }) => requirement.key),
      )}
      <Responses work={work} row={row} />
      <div class="folds">
        {further.length > 0 && (
          <Fold
            summary={t('integrator.further', { count: further.length })}
            startsOpen={further.some(({ answers, state }) => answers.length > 0 || state === 'failed')}
          >
            <p class="hint">
              {t('integrator.furtherHint')} {musts > 0 && t('integrator.furtherMust')}
            </p>
            {cards(work, further)}
          </Fold>
        )}
        {gone.length > 0 && (
          <Fold summary={t('integrator.ruledOut', { count: gone.length })} startsOpen={asked.length === 0}>
            <RuledOut results={gone} />
          </Fold>
        )}
      </div>
      <Onward work={work} next={next ? `row-${next.row}` : 'check'} />
    </Screen>
  );
}

export function FollowUpScreen({ work }: { work: Work }): JSX.Element {
  const { t } = useApp();
  const asked = work.preview.assessment.requirements.filter(({ requirement }) => work.asks.has(requirement.id));
  const isWritten = ({ requirement }: RequirementResult): boolean => Boolean(work.asks.get(requirement.id)?.length);
  return (
    <Screen title={t('integrator.followUp')} back={work.at()}>
      {holdsOnlyFollowUps(work.sent.history) && <p class="hint">{t('integrator.onlyFollowUp')}</p>}
      {cards(
        work,
        asked.toSorted((a, b) => Number(isWritten(b)) - Number(isWritten(a))),
      )}
      <Onward work={work} next="check" />
    </Screen>
  );
}

export function QuestionsScreen({ work }: { work: Work }): JSX.Element {
  return (
    <Screen title={useApp().t('integrator.questions')} back={work.at()}>
      <Responses work={work} />
      <Onward work={work} next="check" />
    </Screen>
  );
}
