import { expect, it } from 'vitest';
import { stage } from '../support/stage';
import { weigh } from '../support/weight';

const site = stage();

it.each(['it', 'en'])(
  'loads at most 70 kB gzipped before the first question in %s can be answered',
  async (language) => {
    const who = await site.arrive({ language });
    const files = await weigh(who, 'start/', who.t('owner.softwareName'));
    expect(
      files.reduce((sum, { bytes }) => sum + bytes, 0),
      JSON.stringify(files),
    ).toBeLessThanOrEqual(70_000);
  },
);
