import { unlessDamaged } from './budget';
import type { Source } from './objects';
import { createRevision, type Revision } from './revision';
import { checkSignature, listSignatures, type Signature } from './signatures';
import { judgeUpdate } from './update';
import { type Check, isBroken } from './verification';
import { readCrossReferences } from './xref';

/** The pages stamped between two points in the file, or nothing if more than signing happened there. */
function stampedBetween(source: Source, start: number, end: number): number[] | undefined {
  const revisionAt = (offset: number): Revision => createRevision(source, readCrossReferences(source, offset));
  return unlessDamaged(() => {
    const after = revisionAt(end);
    const signed = listSignatures(after).filter(({ span }) => span?.end === end);
    const added = new Set(signed.map(({ dictionary }) => dictionary));
    return judgeUpdate({ before: revisionAt(start), after, start, end, added });
  });
}

/** Checks each signature over its own bytes, then what was added after it. */
export async function verifySignatures(
  source: Source,
  signatures: Signature[],
): Promise<{ checks: Check[]; stampedPages: number[] }> {
  const checks: Check[] = [];
  const stamped = new Set<number>();
  for (const [index, signature] of signatures.entries()) {
    checks.push(...(await checkSignature(source, signature)));
    const start = signature.span?.end;
    const end = signatures[index + 1]?.span?.end ?? source.bytes.length;
    if (start === undefined || start === end || checks.every(isBroken)) continue;
    const pages = stampedBetween(source, start, end);
    for (const page of pages ?? []) stamped.add(page);
    if (!pages) for (const check of checks) if (!isBroken(check)) check.problem = 'appended';
  }
  return { checks, stampedPages: [...stamped].sort((one, other) => one - other) };
}
