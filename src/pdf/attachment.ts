import { AFRelationship, type PDFDocument, PDFRawStream } from 'pdf-lib';
import { streamContent } from './inflate';
import { type Revision, textOf, treeNodes } from './revision';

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

/** Unpacks the case and no other attachment. */
export function readCase(revision: Revision): Uint8Array | undefined {
  const { get, list, catalog, source } = revision;
  const nodes = [...treeNodes(revision, get(catalog, 'Names', 'EmbeddedFiles'))];
  const files = [...nodes.flatMap((node) => list(get(node, 'Names'))), ...list(get(catalog, 'AF'))];
  const file = files.find((each) => textOf(get(each, 'UF') ?? get(each, 'F')) === CASE_NAME);
  const stream = get(file, 'EF', 'F') ?? get(file, 'EF', 'UF');
  return stream instanceof PDFRawStream ? streamContent(stream, (size) => source.spend('attachment', size)) : undefined;
}
