// Values in the block, the list or the map that a secret's name opens.

import { type Kind, kindOfName, type SecretName } from '../names';
import { eachName, type Finder, type Rule } from '../rule';
import { holdsAt, matchAt, NEXT_LINE, QUOTE, QUOTES, regex } from '../syntax';
import { readValue, type ValueContext } from '../values';

/** What is listed under such a name, or stands below it, is as often the name of a secret as a secret. */
const weakened = (kind: Kind): ValueContext => ({
  kind: kind === 'cookie' || kind === 'setting' ? kind : 'maybe',
  loose: true,
});

const BLOCK = /[|>][+-]?\n( {1,80})(?=\S)/y;
const findBlocks = eachName('opening', ({ kind, end, link }, { text }, found) => {
  const opening = kind !== 'maybe' && kind !== 'setting' ? matchAt(BLOCK, text, end + link.length) : '';
  if (!opening) return false;
  const [start, margin] = [end + link.length + opening.length, opening.slice(opening.indexOf('\n'))];
  let last = start + matchAt(/.*/y, text, start).length;
  while (text.startsWith(margin, last)) last += 1 + matchAt(/.*/y, text, last + 1).length;
  found.push({ start, end: last });
  return last;
});

const NOT_A_FIELD = /(?![\w.-]{1,80}[:=]\s|[\w-]{1,80}:$|\w{1,80}=[^=\n])/;
const BELOW = regex('my')`(?:[|>][+-]?)?${NEXT_LINE}(?:- )?(?=${QUOTE}|${NOT_A_FIELD}[^\s#<{[*]{6,2000}$)`;
const findBelow = eachName(
  'opening',
  ({ kind, end, link }, { text }, found) =>
    link.includes(':') &&
    holdsAt(BELOW, text, end + link.length) &&
    readValue(text, BELOW.lastIndex, weakened(kind), found),
);

const LABEL = regex()`${QUOTE}?[\w.@-]{1,60}${QUOTE}?: {1,8}`;
const ASSIGNED = regex()`${QUOTE}?[\w.@-]{1,60}${QUOTE}? {0,40}=>? {0,8}(?=${QUOTE})`;
const ITEM = regex('y')`${QUOTE}[^\n${QUOTES}]{0,2000}${QUOTE}|[^\s,\]}${QUOTES}]{1,2000}`;

/** As Compose lists `db_password2` under `secrets`. */
const namesSecret = (item: string): boolean =>
  /^[a-z]{1,20}(?:_[a-z]{1,20}){1,5}_?\d?$/.test(item) && !!kindOfName(item);

/** The items after a name, each of which stands where `first` or `next` ends. */
const eachItem = (first: RegExp, next: RegExp, under: (name: SecretName) => boolean = () => true): Finder =>
  eachName('opening', (name, { text }, found) => {
    let at = name.end + name.link.length;
    for (let gap = matchAt(first, text, at); gap && under(name); gap = matchAt(next, text, at)) {
      at += gap.length;
      const item = matchAt(ITEM, text, at);
      if (!namesSecret(item)) readValue(text, at, { ...weakened(name.kind), extent: ITEM }, found);
      at += item.length;
    }
    return at;
  });

const DASH = regex('my')`${NEXT_LINE}- (?=${ITEM}[ \t]{0,40}(?:#|$))(?![\w-]{1,80}[:=])`;
const ENTRY = regex('my')`\n {1,40}${LABEL}(?=${ITEM}$)`;
/** `secrets` lists their names, and `credentials` a user beside the password. */
const holdsOnePerUser = ({ name }: SecretName): boolean =>
  /(?:passwords|api.?(?:keys|tokens))$|(?:password|key|token|secret)s?.?(?:by|per).?[a-z]{1,20}$/i.test(name);

/** In `KEYS = {"…": "mario"}` the keys are the secrets, and say whose they are. */
const namesManyKeys = ({ name, link }: SecretName): boolean => link.includes('=') && /(?:keys|tokens)$/i.test(name);
const TO_NEXT_KEY = regex('y')`(?:: ?(?:${ITEM}|\{[^{}]{0,400}\}))?,[\s>]{0,80}(?=${QUOTE})`;

/** nginx's `map $http_x_api_key $known { "…" 1; }`. */
const MAP_BODY = / \$\w{1,60} ?\{[^{}]{0,9999}/y;
const MAP_KEY = /(?<=[{;]\s{0,80})[^\s;#~]/g;
const findMapKeys = eachName('bare', ({ kind, start, end }, { text }, found) => {
  if (!text.endsWith('map $', start)) return false;
  const body = matchAt(MAP_BODY, text, end);
  for (const { index } of body.matchAll(MAP_KEY)) readValue(text, end + index, weakened(kind), found);
  return end + body.length;
});

export const NESTED_RULES: Rule[] = [
  { name: 'a block of YAML', examples: ['secret: |\n  ⟦one\n  two⟧\nnext: 1'], find: findBlocks },
  {
    name: 'a value below its name',
    examples: ['api_key:\n  ⟦Natale2026⟧', 'api_key:\n  type: string'],
    guess: true,
    find: findBelow,
  },
  {
    name: 'a list of secrets',
    examples: ['"apiKeys": ["ERP_KEY", "⟦Natale2026⟧"]'],
    find: eachItem(regex('y')`\[[\s>]{0,80}(?=${QUOTE})`, regex('y')`,[\s>]{0,80}(?=${QUOTE})`),
  },
  {
    name: 'a list of secrets without quotes',
    examples: ['api_keys: [ ⟦Natale2026⟧, ⟦Pasqua2027⟧ ]'],
    find: eachItem(/\[ ?(?=\w)(?![\w.]{1,80}\]::)/y, /, ?(?=\w)/y),
  },
  {
    name: 'a set of secrets in code, or a map from each to its user',
    examples: ['VALID_KEYS = {"⟦Natale2026⟧": "user2024", "⟦Pasqua2027⟧": "anna"}', 'KEYS = ("⟦Natale2026⟧", "erp")'],
    find: eachItem(regex('y')`(?:new Set\(\[|[{(])[\s>]{0,80}(?=${QUOTE})`, TO_NEXT_KEY, namesManyKeys),
  },
  {
    name: 'a map of nginx',
    examples: ['map $http_x_api_key $known {\n  default 0;\n  "⟦Natale2026⟧" 1;\n  ⟦Pasqua2027⟧ 1;\n}'],
    find: findMapKeys,
  },
  {
    name: 'a list of secrets in YAML',
    examples: ['api_keys:\n  - ⟦Natale2026⟧\n  - ⟦Pasqua2027⟧\nhosts:\n  - Server2026'],
    guess: true,
    find: eachItem(DASH, DASH),
  },
  {
    name: 'secrets by user, in JSON',
    examples: ['"apiKeys": {"mario": "⟦Natale2026⟧", "anna": "⟦Pasqua2027⟧"}, "host": "Server2026"'],
    find: eachItem(regex('y')`\{\s{0,80}${LABEL}`, regex('y')`,\s{0,80}${LABEL}`, holdsOnePerUser),
  },
  {
    name: 'secrets by user, in HCL, TOML or a script',
    examples: ['tokens_by_client = {\n  forno = "⟦Natale2026⟧"\n  fiori = "⟦Pasqua2027⟧"\n}\nhost = "Server2026"'],
    find: eachItem(regex('y')`[{[]\s{0,80}${ASSIGNED}`, regex('y')`[,;]?\s{1,80}${ASSIGNED}`, holdsOnePerUser),
  },
  {
    name: 'secrets by user, in YAML',
    examples: ['passwords:\n  mario: ⟦Natale2026⟧\n  anna: ⟦Pasqua2027⟧\nhost: Server2026'],
    guess: true,
    find: eachItem(ENTRY, ENTRY, holdsOnePerUser),
  },
];
