import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeCaseFile } from '../../src/case/file';
import { open } from '../../src/exchange/open';
import { scratch } from './people';

export const caseIn = async (path) => (await open(new Uint8Array(readFileSync(path)))).cases[0].subject;

export const example = (name) => caseIn(`content/examples/${name}.json`);

export const withoutReviews = (subject) => ({
  ...subject,
  entries: subject.entries.filter(({ body }) => body.kind !== 'review'),
});

export function saved(content, name = 'file') {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

export const savedCase = (subject) => saved(writeCaseFile(subject), 'case.json');
