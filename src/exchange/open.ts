import { LIMITS, megabytes } from '../case/limits';
import { decodeText } from '../evidence/decode';
import { Refusal } from '../i18n/refusal';
import { looksLikePdf } from '../pdf/sniff';
import { type Opened, openText, withoutIssued } from './open-text';

/** Lets a caller refuse a file by its size before reading it. */
export function checkFileSize(size: number, limit: number = LIMITS.pdfFile): void {
  if (size > limit) throw new Refusal('errors.limit.file', { limit: megabytes(limit) });
}

/** The one door for files: a report, a case file, a backup, or text with a link. Ends in cases or in a `Refusal`. */
export async function open(bytes: Uint8Array): Promise<Opened> {
  if (!looksLikePdf(bytes)) {
    checkFileSize(bytes.length, LIMITS.caseFile);
    return withoutIssued(openText(decodeText(bytes)));
  }
  checkFileSize(bytes.length);
  const { openPdf } = await import('../pdf/open');
  const { caseFile, verification } = await openPdf(bytes);
  if (!caseFile)
    throw new Refusal(verification.status === 'changed' ? 'signature.caseUnreadable' : 'errors.file.noCase');
  const opened = openText(decodeText(caseFile));
  if (opened.wrapper !== 'file') throw new Refusal('errors.file.noCase');
  return { ...(verification.status === 'changed' ? withoutIssued(opened) : opened), wrapper: 'pdf', verification };
}
