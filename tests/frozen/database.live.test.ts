// What each version kept in the browser. These files are never regenerated: every release has to open them as they are.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { open } from '../../src/exchange/open';
import { stage } from '../support/stage';
import { card, openDecision } from '../support/steps';

const site = stage();

it.each(['v1', 'v2'])(
  'opens the browser database of %s whole: cases, trust, drafts and the consultant’s profile',
  async (version) => {
    const path = (name) => `tests/frozen/${version}/${name}`;
    const opened = (name) => open(new Uint8Array(readFileSync(path(name))));
    const { id } = JSON.parse(readFileSync(path('case.json'), 'utf8'));
    const who = await site.arrive();
    const { t } = who;
    await who.visit();
    await who.page.evaluate(
      async (text) => {
        const records = JSON.parse(text, (_, value) => (value?.bytes ? Uint8Array.fromBase64(value.bytes) : value));
        const request = indexedDB.open('nullaosta', 1);
        request.addEventListener('upgradeneeded', () => {
          const store = request.result.createObjectStore('records', { keyPath: 'key' });
          for (const record of records) store.put(record);
        });
        await new Promise((resolve) => request.addEventListener('success', resolve));
        request.result.close();
      },
      readFileSync(path('database.json'), 'utf8'),
    );

    await who.visit('cases/');
    await who.sees('Half described');
    const backup = await who.download(t('common.storage.backupAll'));
    expect((await open(new Uint8Array(readFileSync(backup)))).cases).toMatchObject((await opened('backup.json')).cases);
    await who.press('Example Invoicing');
    await who.sees(t('cases.issued.title'));
    expect(await who.text()).not.toContain(t('cases.trust.title'));
    await who.press(t('cases.asConsultant'));
    await openDecision(who);
    if (version === 'v1') await who.page.locator('.logo img').waitFor();
    await expect.poll(() => who.valueOf(t('common.person.firm'))).toBe('Example Consulting');
    await who.visit(`answer/#case=${id}&step=row-9`);
    expect(await who.valueOf(t('integrator.note'), card('log-tool-usage'))).toBe('An unsent note');
  },
);
