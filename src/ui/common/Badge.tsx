import type { JSX } from 'preact';
import type { RowVerdict } from '../../assessment/types';
import type { State } from '../../case/verdicts';
import { useApp } from './app';

export type Tone = 'bad' | 'warn' | 'info' | 'fair' | 'good' | 'neutral';

export const VERDICT_TONE: Record<RowVerdict, Tone> = {
  'not-ready': 'bad',
  incomplete: 'warn',
  'to-review': 'info',
  reservations: 'fair',
  ready: 'good',
  'not-applicable': 'neutral',
};

const STATE_TONE: Record<State, Tone> = {
  failed: 'bad',
  open: 'warn',
  stated: 'warn',
  attached: 'info',
  'on-trust': 'fair',
  shown: 'good',
  'not-applicable': 'neutral',
};

/** One outline for each tone, on a 16-unit square, so that a state never rests on colour alone. */
export const SHAPES: Record<Tone, string> = {
  bad: 'M5.3 1.5h5.4l3.8 3.8v5.4l-3.8 3.8H5.3l-3.8-3.8V5.3zM5.7 5.7l4.6 4.6M10.3 5.7l-4.6 4.6',
  warn: 'M8 1.8l6.7 12H1.3zM8 6.3v3.2M8 11.6v.1',
  info: 'M2 2h12v12H2zM5 6.3h6M5 9.7h4',
  fair: 'M8 1l7 7-7 7-7-7zM5.5 8.2l1.8 1.7 3.2-3.6',
  good: 'M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM5 8.2l2.2 2.2L11 6',
  neutral: 'M4 8h8',
};

export function Shape({ tone }: { tone: Tone }): JSX.Element {
  return (
    <svg class="shape" viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
      <path d={SHAPES[tone]} />
    </svg>
  );
}

export function Badge({ tone, text }: { tone: Tone; text: string }): JSX.Element {
  // Keyed by its text: a translating browser swaps text nodes for its own, and an update to ours would never show.
  return (
    <span key={text} class="badge" data-tone={tone}>
      <Shape tone={tone} />
      {text}
    </span>
  );
}

export function RowBadge({ verdict }: { verdict: RowVerdict }): JSX.Element {
  return <Badge tone={VERDICT_TONE[verdict]} text={useApp().t(`common.rowVerdict.${verdict}`)} />;
}

export function StateBadge({ state }: { state: State }): JSX.Element {
  return <Badge tone={STATE_TONE[state]} text={useApp().t(`common.state.${state}`)} />;
}
