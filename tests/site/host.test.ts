import { expect, test } from 'vitest';
import { contactLink, parseHost } from '../../src/checklist/host';

const empty = { name: '', logo: '', contact: '' };

test('a host may set everything or nothing', () => {
  const full = { name: 'Studio Esempio', logo: 'brand/logo.PNG', contact: 'info@example.com' };
  expect(parseHost(full)).toEqual(full);
  expect(parseHost(empty)).toEqual(empty);
});

test.each(['https://example.com/logo.png', '//example.com/logo.png', '../logo.png', 'logo.pdf'])(
  'the logo %s is refused, since it is no picture in public/',
  (logo) => {
    expect(() => parseHost({ ...empty, logo })).toThrow(/content\/host\.json.*Name a picture in public\//s);
  },
);

test('a misspelt field is refused by name', () => {
  expect(() => parseHost({ name: '', logo: '', contacts: '' })).toThrow(/contact/);
});

test.each([
  ['info@example.com', 'mailto:info@example.com'],
  ['https://example.com/contatti', 'https://example.com/contatti'],
  ['+39 02 0000 0000', undefined],
  ['javascript:alert(1)', undefined],
  ['', undefined],
])('the contact "%s" leads to %s', (contact, link) => {
  expect(contactLink(contact)).toBe(link);
});
