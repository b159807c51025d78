import names from '../../../content/redaction/names.json';
import { holdsAt, QUOTE, QUOTES, regex } from './syntax';

/**
 * What a name says of its value. Under a `password` even plain words are secret; under a `key`, any single value; under
 * a `maybe` (`code`, `state`), what does not read as words; under a `setting` (`TOKEN_FILE`), only what looks made up.
 */
export type Kind = 'password' | 'key' | 'maybe' | 'setting' | 'authorization' | 'cookie';

/** A name that announces a secret, where it stands in a text. */
export interface SecretName {
  name: string;
  kind: Kind;
  start: number;
  end: number;
  /** What ties a value to it, such as `=` or `": `; otherwise nothing. */
  link: string;
}

function listed(entries: readonly string[]): RegExp {
  const sources = entries.map((entry) =>
    ` ${entry} `
      .replace(' ^', '^ ')
      .replace('$ ', ' $')
      .replace(/^ \*|\* $/g, ''),
  );
  return new RegExp(sources.join('|').replaceAll('*', '[a-z]*'));
}

/** The first that fits wins. */
const KINDS: [RegExp, Kind | undefined][] = [
  [listed(names.public), undefined],
  [listed(names.identifiers), 'key'],
  [/ id $/, undefined],
  [listed(names.cookie), 'cookie'],
  [listed(names.authorization), 'authorization'],
  [listed(names.password), 'password'],
  [listed(names.vague), 'maybe'],
  [listed(names.key), 'key'],
  [listed(names.maybe), 'maybe'],
  [listed(names.hinting), 'setting'],
];
const DESCRIBING = listed(names.describing);
/** Every name of the lists holds one of these, so no other word is looked up. */
const HINT =
  /pass|pw|psw|parola|pin|se[cg]ret|tok|key|chiav|cred|auth|cookie|sess|sid|sig|pat|jwt|bearer|otp|cod|state|nonce|assert|salt|licen|ticket|saml|snmp|kennwort|se[nñ]h?a|clave/i;

/** @example kindOfName('dbPassword2') === 'password' */
export function kindOfName(name: string): Kind | undefined {
  // Assistants call a server's tools mcp__server__tool.
  if (!HINT.test(name) || name.startsWith('mcp__')) return undefined;
  const words = ` ${name.replace(/([a-z])([A-Z])/g, '$1 $2')} `
    .toLowerCase()
    .replace('ñ', 'n')
    .replace(/[^a-z]+/g, ' ');
  const kind = KINDS.find(([pattern]) => pattern.test(words))?.[1];
  if (!kind || !DESCRIBING.test(words)) return kind;
  return kind === 'password' || kind === 'key' ? 'setting' : undefined;
}

/** What may close a name: a quote, a bracket, Markdown's stars, a type, a line of dots. */
const CLOSING = regex()`${QUOTE}?[\]}]?\*{0,2}(?:(?:: ?| As )str(?:ing)?(?= =)| ?\.{3,60})?`;
const OPERATOR = regex()`=>|[:?]=|[!=]={1,2}(?= ?${QUOTE})|=(?!=)|:(?!:|//)|(?<= )(?:->|→)(?= \S{1,200}(?:\n|$))|(?<=${QUOTE} )to(?= ${QUOTE})`;
const LINK = regex()`${CLOSING}[ \t]{0,40}${OPERATOR}(?:\*\*(?= ))?[ \t]{0,80}`;
const MASKED_ALREADY = regex()`${LINK}(?:\0+(?!\S)|"\0")`;
const WORD = regex()`(?<![\w-])(?=[\w-]{0,70}?${HINT})[\wñ-]{2,80}(?=[\s:=${QUOTES}\]<>*,|]|;\w|\} ?=)`;
/** Its group is the link, which is left for the next match to read. */
const NAME = regex('gi')`${WORD}(?!${MASKED_ALREADY})(?=(${LINK})|)`;
/** The rest of a sentence, or the end of the line. Only a flag has its value on the next. */
const NO_VALUE_FOLLOWS = /(?<=\s[a-z]{2,20}) (?!or )[a-z]{1,12} |\n(?<!-\w{1,80}\n)/y;
const OPENS = /[[{(|>\r\n]|new /y;
const REMEMBERED_NAMES = 1000;

export interface SecretNames {
  /** `=` or a colon ties them to a value. */
  linked: SecretName[];
  /** Of the linked, those whose value may be a block, a list or a map. */
  opening: SecretName[];
  bare: SecretName[];
}

export function findSecretNames(text: string): SecretNames {
  // Equal names share one string too, which spares the collector.
  const known = new Map<string, { name: string; kind: Kind | undefined }>();
  const found: SecretNames = { linked: [], opening: [], bare: [] };
  for (let match = NAME.exec(text); match; match = NAME.exec(text)) {
    const { 0: written, 1: tie = '', index: start } = match;
    const end = NAME.lastIndex;
    if (!tie && holdsAt(NO_VALUE_FOLLOWS, text, end)) continue;
    if (known.size > REMEMBERED_NAMES) known.clear();
    let entry = known.get(written);
    if (!entry) {
      entry = { name: written, kind: kindOfName(written) };
      known.set(written, entry);
    }
    const { name, kind } = entry;
    if (!kind) continue;
    // Within ${…}, what follows a name is its default.
    const link = text.endsWith('${', start) ? '' : tie;
    const secretName = { name, kind, start, end, link };
    (link ? found.linked : found.bare).push(secretName);
    if (link && holdsAt(OPENS, text, end + link.length)) found.opening.push(secretName);
  }
  return found;
}
