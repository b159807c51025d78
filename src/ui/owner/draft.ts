import * as z from 'zod/mini';
import type { Unsealed } from '../../case/case';
import type { Entry, Request } from '../../case/entry';
import { hashJson } from '../../case/hash';
import { current, historyOf } from '../../case/history';
import { type Description, descriptionSchema, type Question } from '../../case/request';
import type { StoredCase } from '../../storage/cases';
import { drafted, draftedPerson, draftedText, filled, filledPerson } from '../common/draft';

export const OWNER = 'owner/';

export function lastRequest({ subject, trust }: StoredCase): Entry<Request> | undefined {
  return current(historyOf(subject, trust).descriptions).at(-1)?.entry;
}

/** What the wizard shows: the draft, over the last request. `questions` is by row. */
export function ownerForm(
  stored: StoredCase,
  rows: readonly number[],
): Pick<Request, 'description' | 'author'> & { questions: Map<number, string> } {
  const { draft } = stored;
  const last = lastRequest(stored)?.body;
  const base = last?.description ?? {};
  const { shape } = descriptionSchema;
  const choice = <T>(
    field: keyof Description,
    schema: z.ZodMiniOptional<z.ZodMiniType<T>>,
    was: T | undefined,
  ): T | undefined => drafted(draft, OWNER + field, z.nonoptional(schema), was);
  const asked = (row: number): string =>
    (last?.questions ?? [])
      .filter((one) => one.row === row)
      .map(({ text }) => text)
      .join('\n');
  return {
    description: {
      software: draftedText(draft, `${OWNER}software`, base.software),
      assistant: draftedText(draft, `${OWNER}assistant`, base.assistant),
      stage: choice('stage', shape.stage, base.stage),
      firstUse: choice('firstUse', shape.firstUse, base.firstUse),
      data: choice('data', shape.data, base.data),
      people: choice('people', shape.people, base.people),
      supplier: choice('supplier', shape.supplier, base.supplier),
      signIn: choice('signIn', shape.signIn, base.signIn),
    },
    author: draftedPerson(draft, OWNER, last?.author),
    questions: new Map(rows.map((row) => [row, draftedText(draft, `${OWNER}question/${row}`, asked(row))])),
  };
}

export type OwnerForm = ReturnType<typeof ownerForm>;

export function requestOf({ description, author, questions }: OwnerForm): Unsealed<Request> {
  const own = [...questions].flatMap(([row, typed]): Question[] => {
    const text = filled(typed);
    // Named by its wording, so that an answer never ends up under a question that was since reworded.
    return text ? [{ id: hashJson([row, text]).slice(0, 8), row, text }] : [];
  });
  return {
    kind: 'request',
    author: filledPerson(author),
    description: { ...description, software: filled(description.software), assistant: filled(description.assistant) },
    questions: own,
  };
}

/** Sending the same again makes no new entry, which would lapse the consultant's confirmation for nothing. */
export function isUnchanged({ author, description, questions }: Unsealed<Request>, last: Request): boolean {
  return (
    !last.followUp &&
    hashJson([author, description, questions]) === hashJson([last.author, last.description, last.questions])
  );
}
