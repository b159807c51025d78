// The rules would add a third to the first screen's weight, so there they are fetched when its field is first used.
// The screens with the checklist's content come with them.

type Rules = typeof import('../../evidence/redaction/typed');

let rules: Rules | undefined;
let loading: Promise<Rules> | undefined;
let queue = Promise.resolve();
let waitingTexts = 0;
const heldPresses: HTMLElement[] = [];

export const currentRules = (): Rules | undefined => rules;

export function fetchRules(): Promise<Rules> {
  loading ??= import('../../evidence/redaction/typed').then(
    (loaded) => (rules = loaded),
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** Whether a text waits for the rules, even one whose field has left the screen. */
export const isTextWaiting = (): boolean => waitingTexts > 0;

/** A failure is told when there is a text to lose. */
export const loadRules = (): void => void fetchRules().catch(() => undefined);

/** "Continue" must not act on a form that lacks what was just typed. The Enter key presses a button too. */
function holdPress(event: Event): void {
  const pressed = event.target instanceof Element && event.target.closest<HTMLElement>('button, a');
  if (!pressed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!heldPresses.includes(pressed)) heldPresses.push(pressed);
}

/** Runs `work` once the rules are here. Buttons and links that are pressed meanwhile act after it. */
export function whenRulesLoad(work: (rules: Rules) => void, onFailure: () => void): void {
  waitingTexts++;
  addEventListener('click', holdPress, true);
  queue = queue
    .then(fetchRules)
    .then(work)
    .catch(() => {
      heldPresses.length = 0;
      onFailure();
    })
    // Lets the screen be drawn again, so that the next field's work or press starts from this text.
    .then(() => new Promise((drawn) => setTimeout(drawn)))
    .then(() => {
      if (--waitingTexts > 0) return;
      removeEventListener('click', holdPress, true);
      for (const pressed of heldPresses.splice(0)) pressed.click();
    });
}
