import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch } from './chromium';
import { person } from './people';
import { serve } from './serve';

/** The built site and a Chromium for one test file. Whoever `arrive`s must leave with no fault. */
export function stage(start = serve, options = {}) {
  const people = [];
  const here = {
    async arrive(traits) {
      people.push(await person(here.browser, here.url, traits));
      return people.at(-1);
    },
  };
  beforeAll(async () => {
    const [site, browser] = await Promise.all([start(), launch(options)]);
    Object.assign(here, site, { browser });
  });
  afterEach(async () => {
    const left = people.splice(0);
    await Promise.all(left.map(({ context }) => context.close()));
    expect(left.flatMap(({ faults }) => faults)).toEqual([]);
  });
  afterAll(() => Promise.all([here.browser?.close(), here.close?.()]));
  return here;
}
