import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { applyChange, caseIds, deleteCase, loadCase } from '../../src/storage/cases';
import { DATABASE, openRecords } from '../../src/storage/records';
import { evidence, replied, requested } from '../support/cases';
import { refusalOf } from '../support/refusals';

const proof = evidence('proof');
const subject = replied(requested(), { answers: { 'pkce-s256': { value: 'yes', evidence: [proof.cite] } } }, [proof]);
const change = async (records, what) =>
  records.write(applyChange(await loadCase(records, subject.id), what, new Date()).records);
const fresh = async () => loadCase(await openRecords(() => {}), subject.id);

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

it('keeps a case, its draft and its trust for the next visit', async () => {
  await change(await openRecords(() => {}), {
    add: subject,
    draft: { 'reply/note': 'ciao' },
    trust: { a: true, b: false },
  });
  expect(await fresh()).toMatchObject({
    subject,
    draft: { 'reply/note': 'ciao' },
    trust: new Set(['a']),
    declined: new Set(['b']),
  });
});

it('removes a deleted case with its evidence, and can put it back', async () => {
  const records = await openRecords(() => {});
  await change(records, { add: subject });
  const undo = await deleteCase(records, subject.id);
  expect(await (await openDB(DATABASE.name)).count(DATABASE.store)).toBe(0);
  await undo();
  expect((await fresh()).subject).toEqual(subject);
});

it('drops the bytes of withdrawn evidence, and never takes them in again', async () => {
  const records = await openRecords(() => {});
  await change(records, { add: subject });
  await change(records, { add: replied(subject, { withdraws: [{ id: proof.id, requirements: [] }] }) });
  await change(records, { add: subject });
  expect((await records.read(subject.id)).filter(({ key }) => key[1] === 'evidence')).toEqual([]);
});

it('refuses a change past a limit whole', async () => {
  const records = await openRecords(() => {});
  await change(records, { add: subject });
  const many = new Map(
    Array.from({ length: 200 }, (_, index) => evidence(`${index}`)).map(({ id, bytes }) => [id, bytes]),
  );
  expect(
    await refusalOf(() => change(records, { add: { entries: [], evidence: many }, draft: { 'reply/note': 'x' } })),
  ).toBe('errors.limit.items');
  expect(await fresh()).toMatchObject({ subject, draft: {} });
});

it('says that storage is full, goes on in memory, and saves it all once there is room', async () => {
  const report = vi.fn();
  const records = await openRecords(report);
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await change(records, { add: subject });
  expect(report).toHaveBeenLastCalledWith('full');
  expect(records.unsaved()).toBe(true);
  expect((await loadCase(records, subject.id)).subject).toEqual(subject);
  full.mockRestore();
  await change(records, { draft: { 'reply/note': 'x' } });
  expect(report).toHaveBeenLastCalledWith(undefined);
  expect((await fresh()).subject).toEqual(subject);
});

it('leaves the database of a newer release untouched, and says so', async () => {
  (
    await openDB(DATABASE.name, DATABASE.version + 1, {
      upgrade: (database) => void database.createObjectStore('later'),
    })
  ).close();
  const report = vi.fn();
  const records = await openRecords(report);
  await change(records, { add: subject });
  expect(report.mock.calls).toEqual([['newer']]);
  expect(await caseIds(records)).toEqual([subject.id]);
  expect([...(await openDB(DATABASE.name)).objectStoreNames]).toEqual(['later']);
});
