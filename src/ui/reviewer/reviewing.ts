import { useMemo } from 'preact/hooks';
import type { Assessment, RequirementResult } from '../../assessment/types';
import type { Review } from '../../case/entry';
import type { Unsealed } from '../../case/seal';
import type { Context } from '../../evidence/reading';
import { type Previewed, useAssessed, useContent, usePreview } from '../common/content';
import type { Desk } from '../common/desk';
import { marksOf } from './draft';

/** What every part of the review screen works from. */
export interface Reviewing {
  desk: Desk;
  /** The case without the draft. The screen is laid out by it, so nothing jumps while marks are made. */
  received: Assessment;
  marked: Unsealed<Review>;
  preview: Previewed;
  /** A requirement as it stands with the draft. */
  live: (result: RequirementResult) => RequirementResult;
  context: Context;
}

export function useReviewing(desk: Desk): Reviewing {
  const { advisories } = useContent();
  const { assessment: received } = useAssessed(desk);
  const marked = useMemo(() => marksOf(desk.draft, received), [desk.draft, received]);
  const preview = usePreview(desk, marked);
  return {
    desk,
    received,
    marked,
    preview,
    live: (result) => preview.assessment.requirements[received.requirements.indexOf(result)] ?? result,
    context: { setup: received.setups.at(-1)?.value ?? {}, firstUse: received.description.firstUse ?? [], advisories },
  };
}
