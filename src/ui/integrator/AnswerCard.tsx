import type { JSX } from 'preact';
import type { RequirementResult } from '../../assessment/types';
import { current } from '../../case/history';
import { personName } from '../../case/names';
import { ANSWERS, type Answer } from '../../case/reply';
import { useApp } from '../common/app';
import { Choices } from '../common/Choices';
import { Claim } from '../common/Claim';
import { useContent } from '../common/content';
import { Fold } from '../common/Fold';
import { HowToCheck } from '../common/HowToCheck';
import { RequirementFacts } from '../common/RequirementHead';
import { TextField } from '../common/TextField';
import { Attached } from '../evidence/Attached';
import { Findings } from '../evidence/Findings';
import { PasteBox } from '../evidence/PasteBox';
import { AssistantNote } from './AssistantNote';
import { answerField, answerForm, holdsOnlyFollowUps, needsFix } from './draft';
import { Prefill } from './Prefill';
import type { Work } from './work';

/** The requirements that the assistant's approval setting is about. */
const ABOUT_APPROVAL = ['annotations-untrusted', 'human-can-deny'];

function impliedBy({ findings }: RequirementResult): Answer['value'] | undefined {
  if (findings.some(({ outcome }) => outcome === 'contradicts')) return 'no';
  return findings.some(({ outcome }) => outcome === 'supports') ? 'yes' : undefined;
}

export function AnswerCard({ work, result }: { work: Work; result: RequirementResult }): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { desk, sent, preview, context } = work;
  const { id } = result.requirement;
  const text = useContent().requirementText(id);
  const form = answerForm(desk.draft, sent.history, id);
  const set = (part: keyof Answer) => (value: string) => desk.set(answerField(id, part), value);
  const slot = { field: answerField(id, 'evidence'), cited: form.evidence };
  const earlier = current(sent.history.answers(id));
  const implied = impliedBy(result);

  return (
    <section class="card stack" id={id} aria-labelledby={`${id}-question`}>
      <h2 id={`${id}-question`} class="question">
        {text.question}
      </h2>
      <RequirementFacts result={result} />
      {text.onlyIf && <p class="hint">{text.onlyIf}</p>}
      {work.asks.get(id)?.map((question) => (
        <p key={question} class="notice typed" data-tone="info">
          {t('integrator.asked', { question })}
        </p>
      ))}
      {result.failedBySetup && <p class="field-error">{t('integrator.failedBySetup')}</p>}
      {earlier.length > 1 && <p class="hint">{t('integrator.sideBySide')}</p>}
      {earlier.length > 1 &&
        earlier.map(({ entry, value }) => (
          <Claim key={entry.id} answer={value} by={personName(entry.body.author, app)} />
        ))}
      <Fold summary={t('integrator.howToCheck')}>
        {ABOUT_APPROVAL.includes(id) && <AssistantNote assistant={work.assistant} />}
        <HowToCheck desk={desk} requirement={id} setup={{ ...context.setup, server: work.server }} />
      </Fold>
      <Choices
        inline
        hideLegend
        legend={text.title}
        options={ANSWERS.map((value) => ({ value, label: t(`common.answer.${value}`) }))}
        chosen={(value) => value === form.value}
        onChoose={set('value')}
      />
      {(needsFix(form.value) || result.state === 'failed') && (
        <p class="hint">
          <strong>{t('integrator.howToFix')}</strong> {text.fix}
        </p>
      )}
      {needsFix(form.value) && (
        <>
          <TextField kind="lines" label={t('integrator.fix')} value={form.fix} onChange={set('fix')} />
          <TextField kind="date" label={t('integrator.fixBy')} value={form.fixBy} onChange={set('fixBy')} />
        </>
      )}
      <TextField
        kind="lines"
        label={t(form.value === 'not-applicable' ? 'integrator.reason' : 'integrator.note')}
        optional={form.value !== 'not-applicable'}
        value={form.note}
        onChange={set('note')}
      />
      <Attached
        desk={desk}
        slot={slot}
        requirement={id}
        preview={preview}
        offer={(reading) => (holdsOnlyFollowUps(sent.history) ? null : <Prefill work={work} found={reading} />)}
      />
      <div aria-live="polite">
        <Findings findings={result.findings} about={id} />
      </div>
      {implied && implied !== form.value && !(implied === 'no' && form.value === 'partly') && (
        <div>
          <button type="button" class="button secondary" onClick={() => set('value')(implied)}>
            {t('integrator.implied', { answer: t(`common.answer.${implied}`) })}
          </button>
        </div>
      )}
      <PasteBox desk={desk} slot={slot} requirement={id} context={context} />
    </section>
  );
}
