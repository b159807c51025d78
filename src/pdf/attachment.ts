import { AFRelationship, type PDFDocument } from 'pdf-lib';

const CASE_NAME = 'nullaosta-case.json';

/** Embeds the case as the PDF/A-3 associated file that the report was made from. */
export async function attachCase(
  document: PDFDocument,
  file: Uint8Array,
  description: string,
  now: Date,
): Promise<void> {
  await document.attach(file, CASE_NAME, {
    mimeType: 'application/json',
    description,
    creationDate: now,
    modificationDate: now,
    afRelationship: AFRelationship.Source,
  });
}
