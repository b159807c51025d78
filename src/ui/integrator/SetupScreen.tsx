import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { LIMITS, megabytes } from '../../case/limits';
import { FLAGS } from '../../case/reply';
import { nextStep } from '../../drafts/reply-progress';
import { carriedSetup, suggestedSetup } from '../../drafts/reply-setup';
import { readEvidence } from '../../evidence/read';
import { redact } from '../../evidence/redact';
import { Findings } from '../evidence/Findings';
import { Fold } from '../forms/Fold';
import { TextField } from '../forms/TextField';
import { StaleAdvisories } from '../results/SetupSummary';
import { afterPaint } from '../shell/after-paint';
import { useApp } from '../shell/app';
import { AssistantNote } from './AssistantNote';
import { Prefill } from './Prefill';
import { setupPartId } from './places';
import type { ReplyEditor } from './reply-editor';
import { Components, Tools } from './SetupLists';
import { SetupQuestion } from './SetupQuestions';
import { Continue, Step } from './Step';

/** Fills the lists from a paste, which is read and not kept. */
function FillFromPaste({ replyEditor }: { replyEditor: ReplyEditor }): JSX.Element {
  const { t } = useApp();
  const [text, setText] = useState('');
  const { advisories } = replyEditor.context;
  const tooLong = text.length > LIMITS.textItem;
  const reading = useMemo(
    () => readEvidence(tooLong ? '' : redact(text).text, { setup: {}, firstUse: [], advisories }),
    [text, tooLong, advisories],
  );
  const nothing = text.trim() !== '' && reading.tools.length + reading.components.length === 0;
  return (
    <>
      <div class="field">
        <label for="fill">{t('integrator.prefill.label')}</label>
        <textarea
          id="fill"
          class="code"
          rows={4}
          spellcheck={false}
          autoComplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      {nothing && (
        <p role="status">
          {t(tooLong ? 'errors.limit.textItem' : 'integrator.prefill.nothing', { limit: megabytes(LIMITS.textItem) })}
        </p>
      )}
      <Findings findings={[]} warnings={reading.warnings} />
      <Prefill replyEditor={replyEditor} found={reading} />
    </>
  );
}

function SetupForm({ replyEditor }: { replyEditor: ReplyEditor }): JSX.Element {
  const { t } = useApp();
  const { sent, setup, changeSetup, preview, assistant, drafting } = replyEditor;
  const isFirst = sent.setups.length === 0;
  const isCarried = Object.keys(carriedSetup(sent.history)).length > 0;
  const current = preview.assessment.evidence.filter((item) => item.current);
  const readings = current.flatMap(({ id }) => preview.readings.get(id) ?? []);
  const applying = preview.assessment.requirements.filter(({ ruledOut }) => ruledOut.length === 0).length;

  return (
    <>
      <p>
        {t('integrator.setup.lead')}{' '}
        {isFirst && t(isCarried ? 'integrator.setup.carried' : 'integrator.setup.suggested')}
      </p>
      <SetupQuestion replyEditor={replyEditor} name="stage" />
      <SetupQuestion replyEditor={replyEditor} name="transport" />
      <SetupQuestion replyEditor={replyEditor} name="login" />
      <TextField
        kind="code"
        id={setupPartId('server')}
        label={t('setup.field.server')}
        hint={t('integrator.setup.server')}
        value={setup.server}
        onChange={(server) => changeSetup({ server })}
      />
      <h2>{t('integrator.setup.flags')}</h2>
      <AssistantNote assistant={assistant} />
      {FLAGS.map((flag) => (
        <SetupQuestion key={flag} replyEditor={replyEditor} name={flag} />
      ))}
      <p key={applying} class="notice" data-tone="neutral">
        {t('integrator.setup.applying', { count: applying, total: preview.assessment.requirements.length })}
      </p>
      <h2 id={setupPartId('components')}>{t('setup.field.components')}</h2>
      <p class="hint">{t('integrator.setup.componentsHint')}</p>
      <Fold summary={t('integrator.prefill.title')}>
        <FillFromPaste replyEditor={replyEditor} />
      </Fold>
      <Prefill
        replyEditor={replyEditor}
        found={{
          tools: readings.flatMap(({ tools }) => tools),
          components: readings.flatMap(({ components }) => components),
        }}
      />
      <Components replyEditor={replyEditor} />
      <StaleAdvisories />
      <h2 id={setupPartId('tools')}>{t('setup.field.tools')}</h2>
      <Tools replyEditor={replyEditor} />
      <Continue replyEditor={replyEditor} next={nextStep(drafting, 'setup')} />
    </>
  );
}

export function SetupScreen({ replyEditor }: { replyEditor: ReplyEditor }): JSX.Element {
  const { editor, sent, changeSetup, assistant } = replyEditor;
  // Only on opening, so that the integrator sees what is suggested. It comes with the form, a frame after the heading.
  useLayoutEffect(() => {
    afterPaint(() => {
      const suggested = suggestedSetup(editor.latest().draft, sent, assistant);
      if (Object.keys(suggested).length > 0) changeSetup(suggested);
    });
  }, []);
  return (
    <Step replyEditor={replyEditor} title={useApp().t('integrator.setup.title')}>
      <SetupForm replyEditor={replyEditor} />
    </Step>
  );
}
