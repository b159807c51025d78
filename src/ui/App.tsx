import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
import { openRecords, type Records, type Trouble } from '../storage/records';
import { isTextWaiting } from './forms/MaskingRules';
import { AppContext, type View } from './shell/app';
import { renderTextInert } from './shell/inert-text';
import type { Page, Route } from './shell/route';
import { Waiting } from './shell/Screen';
import { StorageNotice } from './shell/StorageNotice';
import { useLeaveWarning } from './shell/use-leave-warning';
import { useLoaded } from './shell/use-loaded';
import { useRoute } from './shell/use-route';
import './ui.css';

renderTextInert();

const VIEWS: Record<Page | 'send' | 'selfCheck', () => Promise<{ load: (language: string) => Promise<View> }>> = {
  start: () => import('./owner/StartView'),
  selfCheck: () => import('./owner/self-check/SelfCheckView'),
  send: () => import('./send/SendView'),
  answer: () => import('./integrator/AnswerView'),
  review: () => import('./reviewer/ReviewView'),
  cases: () => import('./cases/CasesView'),
  open: () => import('./cases/OpenView'),
  verify: () => import('./verify/VerifyView'),
};

function viewNameOf({ page, step }: Route): keyof typeof VIEWS {
  if (step === 'send') return step;
  return page === 'start' && step?.startsWith('self-') ? 'selfCheck' : page;
}

/** A document has one language, so a view that was loaded once is shown again with no wait. */
const loadedViews = new Map<keyof typeof VIEWS, View>();

async function loadView(name: keyof typeof VIEWS, language: string): Promise<View> {
  const view = loadedViews.get(name) ?? (await (await VIEWS[name]()).load(language));
  if (!loadedViews.has(name)) loadedViews.set(name, view);
  return loadedViews.get(name) ?? view;
}

/** Erases the deleted cases whose undo has run out. */
async function emptyTrash(records: Records): Promise<void> {
  const { pendingDeletions } = await import('../storage/trash');
  await pendingDeletions(records, new Date());
}

interface Props {
  language: string;
  /** The few words that must be at hand even when no dictionary can be loaded. */
  words: { loading: string; failed: string; reload: string };
}

function Current({ language, words }: Props): JSX.Element {
  const route = useRoute();
  const name = viewNameOf(route);
  const [trouble, setTrouble] = useState<Trouble>();
  const records = useLoaded(() => openRecords(setTrouble), []);
  const view = useLoaded(() => loadView(name, language), [name]) ?? loadedViews.get(name);
  const value = useMemo(() => view && records && { ...view.translator, records, route }, [view, records, route]);

  // The review is one press from a case, and is fetched while the case is read.
  const showsCase = name === 'cases' && route.case !== undefined && view !== undefined;
  useEffect(() => void (showsCase && loadView('review', language).catch(() => undefined)), [showsCase]);

  // If it cannot be loaded now, the next visit does it.
  useEffect(() => void (records && emptyTrash(records).catch(() => undefined)), [records]);

  useLeaveWarning(() => isTextWaiting() || records?.unsaved() === true);

  // The same element, so that the screen is not rendered twice when a view that was at hand is reported loaded.
  const screen = useMemo(() => view && <view.Component />, [view]);

  if (!screen || !value) return <Waiting text={words.loading} />;
  return (
    <AppContext.Provider value={value}>
      {trouble && <StorageNotice trouble={trouble} />}
      {screen}
    </AppContext.Provider>
  );
}

export default function App(props: Props): JSX.Element {
  const [error] = useErrorBoundary();
  if (!error) return <Current {...props} />;
  return (
    <div class="notice stack" data-tone="bad" role="alert">
      <h1>{props.words.failed}</h1>
      <p class="muted">{error instanceof Error ? error.message : String(error)}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {props.words.reload}
      </button>
    </div>
  );
}
