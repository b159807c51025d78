import facts from '../../content/checklist/facts.json';
import { emptyCase, merge, NO_TRUST, trustAll } from '../../src/case/case';
import { hashBytes } from '../../src/case/hash';
import { seal } from '../../src/case/seal';

export const checklist = facts;
export const TODAY = '2026-12-25';

export const DESCRIPTION = {
  software: 'Gestionale Esempio',
  assistant: 'Claude',
  stage: 'installed',
  firstUse: ['read'],
  data: ['customers', 'accounts'],
  people: 'several',
  supplier: 'integrator',
  signIn: 'account',
};

export const REMOTE_OAUTH = {
  stage: 'installed',
  transport: 'remote-http',
  login: 'oauth',
  server: 'https://mcp.example.com/mcp',
  closed: true,
  bridge: false,
  userLogin: true,
  downstreamApis: true,
  stateHandles: true,
  usesSecrets: false,
};

/** A piece of evidence: `cite` goes into an answer or a mark, and the whole into `add`. */
export function evidence(content, name = 'evidence.txt') {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const id = hashBytes(bytes);
  return { id, bytes, cite: { id, name } };
}

/** The case with one more entry, built on all that it holds. */
export function add(subject, content, items = []) {
  const at = new Date(Date.UTC(2026, 11, 20, 9, subject.entries.length)).toISOString();
  const entry = seal(subject, trustAll(subject), content, at);
  const added = { id: subject.id, entries: [entry], evidence: new Map(items.map(({ id, bytes }) => [id, bytes])) };
  return merge(subject, added, NO_TRUST);
}

export function requested(fields = {}, id = '0123456789abcdef0123') {
  const author = { name: 'Titolare Esempio', firm: 'Esempio Srl' };
  return add(emptyCase(id), { kind: 'request', author, description: DESCRIPTION, questions: [], ...fields });
}

export function replied(subject, fields = {}, items = []) {
  return add(
    subject,
    { kind: 'reply', role: 'integrator', author: { name: 'Tecnico Esempio' }, answers: {}, ...fields },
    items,
  );
}

export function reviewed(subject, fields = {}, items = []) {
  return add(subject, { kind: 'review', author: { name: 'Consulente Esempio' }, marks: {}, ...fields }, items);
}

export function answerAll(answer) {
  return Object.fromEntries(checklist.requirements.map(({ id }) => [id, answer]));
}

/** Marks for a review: `{ 'pkce-s256': 'accept' }` or `{ 'pkce-s256': { value: 'reject', note: '…' } }`. */
export function marksOn(assessment, wanted) {
  return Object.fromEntries(
    assessment.requirements
      .filter(({ requirement }) => wanted[requirement.id])
      .map(({ requirement, basis }) => {
        const mark = wanted[requirement.id];
        return [requirement.id, { saw: basis, ...(typeof mark === 'string' ? { value: mark } : mark) }];
      }),
  );
}
