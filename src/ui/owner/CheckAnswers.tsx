import type { JSX } from 'preact';
import { ActionButton } from '../common/ActionButton';
import { useApp } from '../common/app';
import { hasFields } from '../common/draft';
import { Problem, useAttempt } from '../common/Problem';
import { go, href } from '../common/route';
import { Screen } from '../common/Screen';
import { descriptionLines, Summary } from '../common/Summary';
import { sendDraft } from '../common/send-draft';
import { unsentEntry } from '../common/unsent';
import { lastRequest, OWNER } from './draft';
import { isUnchanged, requestOf } from './request';
import type { RowsProps } from './steps';

export function CheckAnswers({ desk, rows, back }: RowsProps): JSX.Element {
  const app = useApp();
  const { t } = app;
  const [problem, attempt] = useAttempt();
  const request = requestOf(desk, rows);
  const last = lastRequest(desk);
  const edit = (step: string): string => href('start', { case: desk.subject.id, step: `${step}.check` });
  const you = Object.values(request.author).filter(Boolean).join('\n');

  // Questions that never left are replaced, or the integrator would be told that an earlier message is missing.
  const replaces = last && unsentEntry(desk) === last.id ? last.id : undefined;

  function send(): void {
    const entry = last && isUnchanged(request, last.body) ? last : sendDraft(desk, request, OWNER, replaces).entry;
    go(href('start', { case: desk.subject.id, step: 'send', entry: entry.id }));
  }
  return (
    <Screen title={t('owner.check.title')} back={back}>
      <p>{t('owner.check.lead')}</p>
      <Summary
        lines={[
          ...descriptionLines(request.description, app).map((line) => ({ ...line, href: edit(line.field) })),
          { label: t('owner.check.you'), value: you || t('common.notStated'), href: edit('you') },
          ...request.questions.map(({ row = 0, text }) => ({
            label: t('owner.check.question', { row }),
            value: text,
            href: edit(`row-${row}`),
          })),
        ]}
      />
      {last && !replaces && hasFields(desk.draft, OWNER) && (
        <p class="notice" data-tone="warn">
          {t('owner.check.again')}
        </p>
      )}
      <Problem message={problem} />
      <div class="actions">
        <ActionButton label={t('owner.check.send')} action={() => attempt(send)} />
      </div>
    </Screen>
  );
}
