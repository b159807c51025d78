import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reply } from '../../case/entry';
import type { Unsealed } from '../../case/seal';
import { ActionButton } from '../common/ActionButton';
import { type AppValue, useApp } from '../common/app';
import { Choices } from '../common/Choices';
import { Claim } from '../common/Claim';
import { type Content, useContent } from '../common/content';
import { filled } from '../common/draft';
import { ErrorSummary, type Fault, Problem, useAttempt } from '../common/Problem';
import { go, href } from '../common/route';
import { Screen } from '../common/Screen';
import { SetupSummary } from '../common/SetupSummary';
import { Summary } from '../common/Summary';
import { sendDraft } from '../common/send-draft';
import { PersonFields, TextField } from '../common/TextField';
import { Verdict } from '../common/Verdict';
import { pendingField } from '../evidence/attach';
import { EvidenceItem } from '../evidence/EvidenceItem';
import { answerField, answerForm, holdsOnlyFollowUps, REPLY, replyForm } from './draft';
import type { Work } from './work';

const stepFor = ({ asks }: Work, { id, row }: { id: string; row: number }): string =>
  asks.has(id) ? 'follow-up' : `row-${row}`;

function faultsOf(work: Work, { t }: AppValue, { requirementText }: Content): Fault[] {
  const { desk, sent, reply } = work;
  const faults = sent.requirements.flatMap(({ requirement }) => {
    const { value, note } = answerForm(desk.draft, sent.history, requirement.id);
    const included = reply?.answers[requirement.id] !== undefined;
    const pending = desk.draft[pendingField(answerField(requirement.id, 'evidence'))];
    const kinds = [
      included && !value && ('noAnswer' as const),
      included && value === 'not-applicable' && !filled(note) && ('noReason' as const),
      typeof pending === 'string' && filled(pending) && ('notAttached' as const),
    ];
    const title = requirementText(requirement.id).title;
    return kinds.flatMap((kind) =>
      kind
        ? {
            text: t(`integrator.fault.${kind}`, { row: requirement.row, title }),
            href: work.at(stepFor(work, requirement)),
          }
        : [],
    );
  });
  if (!reply) faults.push({ text: t('integrator.fault.nothing'), href: work.at() });
  else if (!reply.author.name) faults.push({ text: t('integrator.fault.noName'), href: '#person-name' });
  return faults;
}

/** Exactly what the reply holds. */
function Leaving({ work, reply }: { work: Work; reply: Unsealed<Reply> }): JSX.Element {
  const { t } = useApp();
  const { requirementText } = useContent();
  const { sent, desk } = work;
  const others = [
    ...sent.questions.flatMap(({ value }) => {
      const response = reply.responses?.[value.id];
      return response ? { label: value.text, value: response, href: work.at('questions') } : [];
    }),
    ...(reply.withdraws ?? []).map(({ id, reason }) => ({
      label: t('attach.withdraw.one', { name: sent.evidence.find((item) => item.id === id)?.name ?? '' }),
      value: reason ?? t('common.notStated'),
    })),
  ];
  return (
    <>
      {reply.setup && (
        <>
          <h3>
            <a href={work.at('setup')}>{t('integrator.setup.title')}</a>
          </h3>
          <SetupSummary setup={reply.setup} />
        </>
      )}
      {sent.requirements.map(({ requirement }) => {
        const answer = reply.answers[requirement.id];
        return (
          answer && (
            <section key={requirement.id} class="leaving stack">
              <h3>
                <a href={work.at(stepFor(work, requirement))}>
                  {requirement.row}. {requirementText(requirement.id).title}
                </a>
              </h3>
              <Claim answer={answer} />
              {answer.evidence?.map((cited) => (
                <EvidenceItem
                  key={cited.id}
                  subject={work.preview.subject}
                  cited={cited}
                  withdrawn={!work.preview.subject.evidence.has(cited.id) && desk.subject.evidence.has(cited.id)}
                />
              ))}
            </section>
          )
        );
      })}
      {others.length > 0 && <Summary lines={others} />}
    </>
  );
}

export function CheckReply({ work }: { work: Work }): JSX.Element {
  const app = useApp();
  const { t, list } = app;
  const content = useContent();
  const [faults, setFaults] = useState<Fault[]>([]);
  const [problem, attempt] = useAttempt();
  const { desk, sent, reply, preview } = work;
  const form = replyForm(desk.draft, sent.history);
  const whole = !holdsOnlyFollowUps(sent.history);
  const lacking = preview.assessment.rows
    .filter(({ verdict }) => verdict === 'incomplete')
    .map(({ row }) => String(row));

  function send(): void {
    const found = faultsOf(work, app, content);
    setFaults(found);
    if (found.length > 0 || !reply) return;
    const { entry } = sendDraft(desk, reply, REPLY);
    go(href('answer', { case: desk.subject.id, step: 'send', entry: entry.id }));
  }

  return (
    <Screen title={t('integrator.check.title')} back={work.at()}>
      <ErrorSummary faults={faults} />
      {whole && <Verdict assessment={preview.assessment} caption={t('integrator.check.ownerReads')} />}
      {whole && lacking.length > 0 && (
        <p>{t('integrator.check.lacking', { count: lacking.length, rows: list(lacking) })}</p>
      )}
      <h2>{t('integrator.check.who')}</h2>
      <Choices
        inline
        legend={t('integrator.check.role')}
        options={(['integrator', 'vendor'] as const).map((value) => ({ value, label: t(`common.role.${value}`) }))}
        chosen={(value) => value === form.role}
        onChoose={(value) => desk.set(`${REPLY}role`, value)}
      />
      <PersonFields person={form.author} onChange={(part, text) => desk.set(REPLY + part, text)} />
      <TextField
        kind="lines"
        optional
        label={t('integrator.check.note')}
        value={form.note}
        onChange={(text) => desk.set(`${REPLY}note`, text)}
      />
      <h2>{t('integrator.check.leaving')}</h2>
      <p>{t(reply ? 'integrator.check.leavingHint' : 'integrator.fault.nothing')}</p>
      {reply && <Leaving work={work} reply={reply} />}
      <Problem message={problem ?? preview.problem} />
      <div class="actions">
        <ActionButton label={t('integrator.check.send')} action={() => attempt(send)} />
      </div>
    </Screen>
  );
}
