import { examineInstallation } from './installation/examine';
import { toPaste } from './paste';
import type { Context, Reading } from './reading';

/** Reads one item of evidence, which has already been redacted. */
export function readEvidence(text: string, context: Context): Reading {
  return examineInstallation(toPaste(text), context);
}
