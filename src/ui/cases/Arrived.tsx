import type { JSX } from 'preact';
import type { Entry } from '../../case/entry';
import { shortCode } from '../../case/hash';
import type { Translator } from '../../i18n/translator';
import { useApp } from '../common/app';
import { personName } from '../common/Summary';
import { arrivalFor } from './take-in';

export function entryLine({ id, body }: Entry, translator: Translator): string {
  const { t, date } = translator;
  const kind = body.kind === 'request' && body.followUp ? 'followUp' : body.kind;
  return t(`cases.entry.${kind}`, { name: personName(body.author, translator), date: date(body.at), code: shortCode(id) });
}

/** What the link or file just opened has added, with the codes to hold against the sender's message. */
export function Arrived({ caseId }: { caseId: string }): JSX.Element | null {
  const app = useApp();
  const arrival = arrivalFor(caseId);
  if (!arrival) return null;
  const newest = arrival.added.toSorted((a, b) => Date.parse(b.body.at) - Date.parse(a.body.at))[0];
  return (
    <p class="hint" role="status">
      {newest ? app.t('cases.arrived', { entry: entryLine(newest, app) }) : app.t('cases.nothingNew')}
    </p>
  );
}
