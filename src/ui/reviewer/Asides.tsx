import type { JSX } from 'preact';
import { PREFIX } from '../../drafts/kinds';
import { Questions } from '../cases/Questions';
import { Withdraw } from '../evidence/Withdraw';
import type { Reviewing } from './reviewing';

/** What belongs to no requirement: the owner's own questions, the replies' notes, and withdrawing evidence. */
export function Asides({ reviewing: { editor, received } }: { reviewing: Reviewing }): JSX.Element {
  return (
    <>
      <Questions assessment={received} />
      <Withdraw editor={editor} prefix={PREFIX.review} />
    </>
  );
}
