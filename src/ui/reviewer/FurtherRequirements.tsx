import type { JSX } from 'preact';
import type { Triage } from '../../assessment/triage';
import type { RequirementResult } from '../../assessment/types';
import { readText } from '../../drafts/field';
import { RESERVATION_FIELDS } from '../../drafts/review-fields';
import { liveResult, markTogether, reserve, reservedIds } from '../../drafts/review-marks';
import { Check } from '../forms/Choices';
import { Fold } from '../forms/Fold';
import { TextField } from '../forms/TextField';
import { useApp } from '../shell/app';
import { RequirementLinks } from './RequirementLinks';
import type { Reviewing } from './reviewing';

interface Props {
  reviewing: Reviewing;
  results: RequirementResult[];
}

function Routine({ reviewing, results }: Props): JSX.Element {
  const { t } = useApp();
  const isDone = results.every((result) => liveResult(reviewing, result).mark);
  return (
    <div class="stack" id="routine">
      <p>{t('reviewer.routine.text', { count: results.length })}</p>
      <RequirementLinks
        results={results}
        remark={(result) => t(`common.state.${liveResult(reviewing, result).state}`)}
      />
      <div class="actions">
        <button
          type="button"
          class="button secondary"
          aria-disabled={isDone}
          onClick={() => reviewing.editor.change(markTogether(reviewing, results, 'accept').change)}
        >
          {t('reviewer.routine.accept')}
        </button>
        <span role="status">{isDone && <span>{t('reviewer.routine.done')}</span>}</span>
      </div>
    </div>
  );
}

function Reservation({ reviewing: { editor }, results }: Props): JSX.Element {
  const { t } = useApp();
  const reserved = reservedIds(editor.draft);
  const blocking = results.filter(({ holdsBack }) => holdsBack).length;
  return (
    <div class="stack">
      <p>
        {t('reviewer.reservation.text', { count: results.length })}{' '}
        {blocking > 0
          ? t('reviewer.reservation.blocking', { count: blocking })
          : t('reviewer.reservation.noneBlocking')}
      </p>
      <Fold summary={t('reviewer.reservation.which')}>
        <RequirementLinks results={results} remark={({ requirement }) => t(`common.level.${requirement.level}`)} />
      </Fold>
      <Check
        id="reservation"
        label={t('reviewer.reservation.take')}
        checked={reserved.length > 0 && results.every(({ requirement }) => reserved.includes(requirement.id))}
        onChange={(on) => editor.change(reserve(on ? results : []))}
      />
      {reserved.length > 0 && (
        <TextField
          id="reservation-reason"
          kind="lines"
          label={t('reviewer.reservation.reason')}
          value={readText(editor.draft, RESERVATION_FIELDS.reason)}
          onChange={(text) => editor.set(RESERVATION_FIELDS.reason, text)}
        />
      )}
    </div>
  );
}

/** The requirements that are not key and raise no doubt, in two lots that each take one decision. */
export function FurtherRequirements({
  reviewing,
  triage,
}: {
  reviewing: Reviewing;
  triage: Triage;
}): JSX.Element | null {
  const { t } = useApp();
  const { routine, unanswered } = triage;
  const offersReservation = unanswered.length > 0 || reservedIds(reviewing.draft).length > 0;
  if (routine.length === 0 && !offersReservation) return null;
  return (
    <section class="stack" id="further">
      <h2>{t('reviewer.further')}</h2>
      <div class="columns">
        {routine.length > 0 && <Routine reviewing={reviewing} results={routine} />}
        {offersReservation && <Reservation reviewing={reviewing} results={unanswered} />}
      </div>
    </section>
  );
}
