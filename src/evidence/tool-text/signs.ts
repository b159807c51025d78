/** What makes a tool's text suspicious. Each has its words under `tools.sign`. */
export const SIGNS = [
  'hidden',
  'outOfSight',
  'conceal',
  'override',
  'secrets',
  'conversation',
  'sendElsewhere',
  'otherTools',
  'unread',
] as const;

export type Sign = (typeof SIGNS)[number];

/** A sign, and where it stands in one text. */
export interface Hit {
  sign: Sign;
  start: number;
  end: number;
}

/** In one text, of each kind. A person needs only a few to judge it. */
export const MOST_HITS = 30;

/** A stretch of a passage. `words` are the suspicious ones; `unseen` stands for what a screen would not have shown. */
export interface PassagePart {
  text: string;
  mark?: 'words' | 'unseen';
}

/** The suspicious stretches of one of a tool's texts, with a few words around them. Safe to print as it is. */
export interface Passage {
  /** Where the text stands in the tool, such as `description` or `inputSchema.properties.note.description`. */
  field: string;
  signs: Sign[];
  parts: PassagePart[];
}
