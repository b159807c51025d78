import { createEvent } from 'ics';

interface Reminder {
  /** Stays the same for one case, so that a later file replaces the earlier event. */
  caseId: string;
  day: string;
  title: string;
  description: string;
}

/** An all-day event for the expiry of an approval, with an alarm two weeks before. */
export function writeCalendar({ caseId, day, title, description }: Reminder): string {
  const parts = (date: Date): [number, number, number] => [
    date.getUTCFullYear(),
    date.getUTCMonth() + 1,
    date.getUTCDate(),
  ];
  const start = new Date(day);
  const { error, value } = createEvent({
    uid: `${caseId}@nullaosta`,
    productId: 'nullaosta',
    start: parts(start),
    end: parts(new Date(start.getTime() + 86_400_000)),
    title: title.replace(/\s+/g, ' '),
    description: description.replace(/\s+/g, ' '),
    alarms: [{ action: 'display', description: 'Nullaosta', trigger: { days: 14, before: true } }],
  });
  if (!value) throw error;
  return value;
}
