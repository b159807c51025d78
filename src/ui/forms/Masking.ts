import { useRef, useState } from 'preact/hooks';
import type { Answers, Mask, MaskedField } from '../../evidence/redaction/typed';
import { useLeaveWarning } from '../shell/use-leave-warning';
import { currentRules, loadRules, whenRulesLoad } from './MaskingRules';

/** A field's text since the person began to edit it. The secrets in it are held here, in memory, and nowhere else. */
interface Edit {
  typed: string;
  answers: Answers;
  /** Absent until the rules have come. */
  masked?: MaskedField;
}

export interface Masking extends Pick<MaskedField, 'masks' | 'questions'> {
  shown: string;
  /** The rules could not be loaded, so the text was not passed on. */
  failed: boolean;
  onFocus(): void;
  onBlur(): void;
  onInput(text: string): void;
  answer(word: string, answer: 'secret' | 'harmless'): void;
  undo(mask: Mask): void;
}

/** Stands between a field and its `onChange`, which gets a text only once its secrets are masked. */
export function useMasking(value: string, onChange: (text: string) => void): Masking {
  const [, redraw] = useState({});
  const [failed, setFailed] = useState(false);
  // While the person types they see their own text; rewriting it under the caret would garble the rest of a secret.
  const [typing, setTyping] = useState(false);
  const edit = useRef<Edit>();
  const latest = useRef(onChange);
  latest.current = onChange;
  useLeaveWarning(() => failed);
  // Another tab, or the next question, has put another text here.
  const current = (): Edit | undefined =>
    typing || (edit.current?.masked?.text ?? value).trim() === value.trim() ? edit.current : undefined;

  function change(typed: string, answer?: [string, 'secret' | 'harmless']): void {
    const former = current();
    const mine: Edit = { typed, answers: new Map([...(former?.answers ?? []), ...(answer ? [answer] : [])]) };
    edit.current = mine;
    function pass(rules: NonNullable<ReturnType<typeof currentRules>>): void {
      if (edit.current !== mine) return;
      if (!former?.masked) mine.answers = rules.answersImpliedBy(value);
      const masked = rules.maskTyped(typed, mine.answers);
      const earlier = former?.masked?.masks.filter(({ placeholder }) => typed.includes(placeholder)) ?? [];
      mine.masked = { ...masked, masks: [...earlier, ...masked.masks] };
      setFailed(false);
      redraw({});
      latest.current(masked.text);
    }
    const rules = currentRules();
    if (rules) pass(rules);
    else whenRulesLoad(pass, () => setFailed(true));
    redraw({});
  }

  const { typed = value, masked } = current() ?? {};
  const questions = masked?.questions ?? [];
  return {
    shown: typing || !masked || questions.length > 0 ? typed : value,
    masks: masked?.masks ?? [],
    questions,
    failed,
    onFocus: loadRules,
    onBlur: () => setTyping(false),
    onInput(text) {
      change(text);
      setTyping(true);
    },
    answer: (word, answer) => change(typed, [word, answer]),
    undo: ({ placeholder, original }) => change(typed.split(placeholder).join(original), [original, 'harmless']),
  };
}
