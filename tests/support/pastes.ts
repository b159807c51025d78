import { readFileSync } from 'node:fs';

const folder = new URL('../evidence/pastes/', import.meta.url);

/** The right reading of each paste, by file name. The readings are model-labelled. */
export const expected = JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'));

export const pasteBytes = (name) => new Uint8Array(readFileSync(new URL(name, folder)));
