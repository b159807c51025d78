import type { JSX } from 'preact';
import type { Assessment } from '../../assessment/types';
import { excerpt } from '../../case/case';
import { writeCaseFile } from '../../case/file';
import { caseTitle, entryLine } from '../../case/names';
import { orderOf } from '../../case/order';
import { randomId } from '../../case/random';
import { loadCase } from '../../storage/cases';
import { useApp } from '../common/app';
import { BackupButton } from '../common/BackupButton';
import { useContent } from '../common/content';
import { DownloadButton, toFile } from '../common/Download';
import { commit, type Desk } from '../common/desk';
import { Fold } from '../common/Fold';
import { go, href } from '../common/route';
import { draftFrom } from './again';
import { deleteWithUndo } from './deletion';

function History({ desk }: { desk: Desk }): JSX.Element {
  const app = useApp();
  const { t } = app;
  return (
    <ol>
      {orderOf(desk.subject.entries).sorted.map((entry) => {
        const trusted = desk.trust.has(entry.id);
        return (
          <li key={entry.id}>
            {entryLine(entry, app)}{' '}
            {entry.body.kind === 'review' ? (
              <button
                type="button"
                class="button quiet"
                onClick={() => desk.change({ trust: { [entry.id]: !trusted } })}
              >
                {t(trusted ? 'cases.trust.stop' : 'cases.trust.start')}
              </button>
            ) : (
              <a href={href('cases', { case: desk.subject.id, step: 'send', entry: entry.id })}>
                {t('cases.next.sendAgain')}
              </a>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** What is needed now and then: history, exports, starting again, deleting. */
export function CaseTools({ desk, assessment }: { desk: Desk; assessment: Assessment }): JSX.Element {
  const app = useApp();
  const { t, records } = app;
  const { requirementText } = useContent();
  const { id } = desk.subject;
  const stem = `nullaosta-${id.slice(0, 6)}`;

  async function spreadsheet(): Promise<File> {
    const { writeSpreadsheet } = await import('../../report/spreadsheet');
    return toFile(writeSpreadsheet(assessment, requirementText, app), `${stem}.csv`, 'application/csv');
  }
  async function startFrom(scope: 'again' | 'server'): Promise<void> {
    const fresh = await loadCase(records, randomId());
    await commit(records, fresh, { draft: draftFrom(assessment, scope) }).saved;
    go(href('start', { case: fresh.subject.id, step: scope === 'again' ? 'check' : undefined }));
  }
  async function remove(): Promise<void> {
    await deleteWithUndo(records, id, caseTitle(assessment.description, app));
    go(href('cases'), 'replace');
  }

  return (
    <div>
      <Fold summary={t('cases.tools.history')}>
        <History desk={desk} />
      </Fold>
      <Fold summary={t('cases.tools.export')}>
        <DownloadButton label={t('cases.tools.csv')} make={spreadsheet} />
        <DownloadButton
          label={t('send.downloadFile')}
          make={() => toFile(writeCaseFile(excerpt(desk.subject)), `${stem}.json`, 'application/json')}
        />
        <BackupButton id={id} />
        <p class="hint">{t('cases.tools.exportHint')}</p>
      </Fold>
      <Fold summary={t('cases.tools.again')}>
        <p>{t('cases.tools.againHint')}</p>
        <div class="actions">
          <button type="button" class="button secondary" onClick={() => startFrom('again')}>
            {t('cases.tools.assessAgain')}
          </button>
          <button type="button" class="button secondary" onClick={() => startFrom('server')}>
            {t('cases.tools.anotherServer')}
          </button>
        </div>
      </Fold>
      <Fold summary={t('cases.tools.delete')}>
        <p>{t('cases.tools.deleteHint')}</p>
        <div>
          <button type="button" class="button danger" onClick={remove}>
            {t('cases.tools.deleteNow')}
          </button>
        </div>
      </Fold>
    </div>
  );
}
