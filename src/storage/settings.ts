import type { Person } from '../case/fields';
import type { Records } from './records';

export const SETTINGS = 'settings';

/** What this browser remembers across cases. None of it goes into a backup. */
export interface Settings {
  /** Whoever last issued a report from here. */
  issuer?: Person;
  consultant?: Person;
  logo?: Uint8Array;
  /** The signing key, which cannot be exported. */
  keys?: CryptoKeyPair;
}

export async function loadSettings(records: Records): Promise<Settings> {
  return Object.fromEntries((await records.read(SETTINGS)).map(({ key, value }) => [key[2], value]));
}

export function saveSettings(records: Records, change: Settings): Promise<void> {
  return records.write(Object.entries(change).map(([name, value]) => ({ key: [SETTINGS, 'value', name], value })));
}
