const MB = 1_000_000;

/** Past a limit comes a quick refusal that names it. Sizes are bytes. */
export const LIMITS = {
  textItem: 2 * MB,
  binaryItem: 15 * MB,
  items: 200,
  caseBytes: 60 * MB,
  /** A full case in base64, with its entries. */
  caseFile: 90 * MB,
  /** A report: the case file, its images again, and the pages. */
  pdfFile: 160 * MB,
  inflatedLink: 1 * MB,
  jsonDepth: 64,
  /** Objects, arrays and their members in one file: parsing costs memory by their count, not by bytes. */
  jsonValues: 250_000,
  entries: 500,
  /** Characters in one typed field. */
  field: 20_000,
  imagePixels: 50_000_000,
} as const;

export function megabytes(bytes: number): number {
  return bytes / MB;
}
