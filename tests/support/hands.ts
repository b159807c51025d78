import { setTimeout as pause } from 'node:timers/promises';

/** Polls until `read` gives something. */
export async function until(read, what) {
  for (let waited = 0; waited < Number(process.env.PATIENCE ?? 60_000); waited += 50) {
    // A page that is being replaced cannot be asked.
    const value = await Promise.resolve(read()).catch(() => undefined);
    if (value) return value;
    await pause(50);
  }
  throw new Error(`Waited in vain for ${await what()}`);
}

/** Runs in the page: the visible control whose words begin so. A label stands for its control. */
function control([selector, words, within]) {
  const plain = (text) => text.replace(/\s+/g, ' ').trim();
  const all = [...document.querySelectorAll(`${within} :is(${selector})`)].filter((one) => one.checkVisibility());
  const found =
    all.find((one) => plain(one.textContent) === plain(words)) ??
    all.find((one) => plain(one.textContent).startsWith(plain(words)));
  return found?.control ?? found ?? null;
}

/** Works a page by the words on it, with the mouse or by keyboard alone. Playwright and Puppeteer both give such a page. */
export function handsOn(page, { keyboard = false } = {}) {
  const screen = () => page.evaluate(() => document.querySelector('astro-island')?.textContent.slice(0, 1500));
  const find = (selector, words, within = 'main') =>
    until(
      async () => (await page.evaluateHandle(control, [selector, words, within])).asElement(),
      async () => `“${words}” in ${within}, on:\n${await screen()}`,
    );

  /** Tab reaches a group of radio buttons, and the arrows a button within it. */
  async function reach(element) {
    for (let presses = 0; presses < 600; presses++) {
      const key = await element.evaluate((target) => {
        const focused = document.activeElement;
        if (focused === target) return undefined;
        if (target.type === 'radio' && focused.name === target.name) return 'ArrowDown';
        return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
      });
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`The keyboard cannot reach ${await element.evaluate((target) => target.outerHTML)}`);
  }

  const hands = {
    actions: 0,
    find,
    async use(element, key) {
      hands.actions++;
      if (!keyboard) return element.click();
      await reach(element);
      await page.keyboard.press(key);
    },
    press: async (words, within) => hands.use(await find('a, button, summary', words, within), 'Enter'),
    choose: async (words, within) => hands.use(await find('label', words, within), 'Space'),
    /** Puts the text in at once, as pasting does. */
    async type(words, text, within) {
      hands.actions++;
      const field = await find('label', words, within);
      await (keyboard ? reach(field) : field.focus());
      await field.evaluate((target, value) => {
        target.value = value;
        target.dispatchEvent(new InputEvent('input', { bubbles: true }));
      }, text);
    },
    valueOf: async (words, within) => (await find('label', words, within)).evaluate((target) => target.value),
    sees: (words, within = 'main') =>
      until(
        () =>
          page.evaluate(
            ([text, where]) => [...document.querySelectorAll(where)].some((one) => one.textContent.includes(text)),
            [words, within],
          ),
        async () => `“${words}” in ${within}, on:\n${await screen()}`,
      ),
    text: () => page.evaluate(() => document.querySelector('main').textContent),
  };
  return hands;
}
