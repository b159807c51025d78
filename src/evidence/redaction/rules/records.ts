// Secrets that another field of their record gives away.

import { type Kind, kindOfName } from '../names';
import { outlineOf, recordAround } from '../record-around';
import { type Finder, matching, type Rule } from '../rule';
import type { Span } from '../span';
import { either, matchAt, QUOTE, QUOTES, regex } from '../syntax';
import { readValue } from '../values';
import { IS, SECRET_TYPE, SET_TO_SECRET } from './marked';
import { TO_LINE_END } from './named';

const OF_A_SETTING = /param(?:eter)?|setting|option|variable|env/;
const VALUE_FIELD = regex(
  'gi',
)`(?<![\w./-])(?:val(?:ue|ore)?|default|(?:current|initial|default|${OF_A_SETTING})_?value)${IS}(?!<)`;
const MARKED_SECRET = regex('i')`\b${either(
  SET_TO_SECRET,
  regex()`\w{0,20}(?:type|class|kind|format|visibility|tipo|spec|widget|control|input|editor)${IS}${QUOTE}?${SECRET_TYPE}\b`,
  // Postman gives an API key as the pair whose key is "value".
  regex()`key${IS}${QUOTE}value${QUOTE}`,
)}`;
/** `DB_PASSWORD`, `Erp:ApiKey`, `/prod/erp/password`; between quotes, also two words. */
const FIELD_NAME = regex()`(?<=${QUOTE})\w{2,20} \w{2,20}(?=${QUOTE})|[\w.:/-]{2,80}`;
const NAME_FIELD = regex(
  'gi',
)`\b(?:(?:${OF_A_SETTING}_?)?(?:name|key)|nome|chiave|id|header|variable)${IS}${QUOTE}?(${FIELD_NAME})(?![\w. -]*\w [a-z]+ )`;
/** The other half of Postman's API key. */
const NAMES_A_HEADER = regex()`\bkey${IS}${QUOTE}key${QUOTE}`;
const TITLE = regex('y')`(?<=(?<![\w-]|</[\w.:]{0,80})([\w-]{2,80})${QUOTE}? ?[:=]?[\s>[]{0,80})`;
function kindOfRecord(record: string, title: string): Kind | undefined {
  if (MARKED_SECRET.test(record)) return 'password';
  if (NAMES_A_HEADER.test(record)) return undefined;
  // A field called `key` holds a label, and so does the value of a pair that is itself called "key".
  NAME_FIELD.lastIndex = 0;
  for (let field = NAME_FIELD.exec(record); field; field = NAME_FIELD.exec(record)) {
    const kind = field[1] === 'key' ? undefined : kindOfName(field[1] ?? '');
    if (kind) return kind;
  }
  // A HAR file lists cookies under any name.
  if (title === 'cookies' || /\bhttpOnly\b/.test(record)) return 'key';
  // A schema's `token` is as often a currency.
  const titled = kindOfName(title);
  return titled === 'key' && title === 'token' ? 'maybe' : titled;
}

/** In brackets or braces, or as the dashed lines of YAML. */
const LIST_OR_MAP = /\[[^\]]{1,2000}|\{[^{}]{1,2000}|(?:\n[ >]{0,80}- (?![\w-]{1,80}:\s).*){1,200}/y;
const TO_ITEM = regex('g')`\n[ >]{0,80}- |[[,:]\s{0,80}(?=${QUOTE}(?![^\n${QUOTES}]{0,200}${QUOTE} ?:))`;

/** A value without quotes may hold spaces. */
const WHOLE_VALUE = regex('my')`${either(
  regex()`(?<=^[ \t>-]{0,80}\w{1,40} {0,40}[:=] ?)${TO_LINE_END}`, // alone on its line
  /(?<=\w>)[^<\n]{1,2000}(?=<\/)/, // an element's text
  regex()`\w{1,40}(?: \w{1,40}){1,8}(?=, \w{1,40}[=:]|[})\]]|${QUOTE}(?!\w))`, // before the next field or the end
)}`;

/** A value may be a list or a map, all of which is secret. */
function readAll(text: string, at: number, kind: Kind, found: Span[]): number {
  const items = matchAt(LIST_OR_MAP, text, at);
  while (TO_ITEM.test(items)) readValue(text, at + TO_ITEM.lastIndex, { kind }, found);
  return Math.max(
    at + items.length,
    readValue(text, at, { kind, loose: true, extent: kind === 'password' ? WHOLE_VALUE : undefined }, found),
  );
}

const findMarkedFields: Finder = ({ text }, found) => {
  let [recordEnd, title] = [0, ''];
  let kind: Kind | undefined;
  let outline: string | undefined;
  for (let match = VALUE_FIELD.exec(text); match; match = VALUE_FIELD.exec(text)) {
    if (match.index >= recordEnd) {
      outline ??= outlineOf(text);
      const { start, end } = recordAround(text, outline, match.index, match[0]);
      const nextCookie = title === 'cookies' && start - recordEnd < 40 && !text.slice(recordEnd, start).includes(']');
      TITLE.lastIndex = start;
      if (!nextCookie) title = TITLE.exec(text)?.[1] ?? '';
      [recordEnd, kind] = [end, kindOfRecord(text.slice(Math.max(0, start), end), title)];
    }
    if (kind) VALUE_FIELD.lastIndex = readAll(text, VALUE_FIELD.lastIndex, kind, found);
  }
};

const IS_KUBERNETES_SECRET = /\bkind"?: ?"?Secret\b/;
/** `data` with the lines that are indented further, in YAML or in printed JSON; or on one line of JSON. */
const DATA_BLOCK =
  /^( {0,40})"?(?:stringData|data)"?:(?: \{)?(?:\n\1 .*){1,200}|"(?:stringData|data)": ?\{[^{}\n]{1,9999}/gm;
const DATA_ENTRY = /^ {1,80}"?[\w.-]{1,80}"?: +(?![|>])|[{,] ?"[\w.-]{1,80}": ?/gm;

/** Every value is a secret, whatever its name. `kind` may stand above or below them. */
const findKubernetesSecrets: Finder = ({ text }, found) => {
  if (!IS_KUBERNETES_SECRET.test(text)) return;
  let start = 0;
  for (const manifest of text.split(/^(?=---)/m)) {
    for (const block of IS_KUBERNETES_SECRET.test(manifest) ? manifest.matchAll(DATA_BLOCK) : [])
      for (const { 0: label, index } of block[0].matchAll(DATA_ENTRY))
        if (index > 0) readValue(text, start + block.index + index + label.length, { kind: 'key' }, found);
    start += manifest.length;
  }
};

export const RECORD_RULES: Rule[] = [
  {
    name: 'the value of a record that is named or marked as secret',
    examples: [
      '{"default": "⟦sole⟧", "title": "Accesso", "sensitive": true}, {"default": "erp"}',
      '- name: DB_PASSWORD\n  value: ⟦sole⟧\n- name: DB_HOST\n  value: db1',
      '<param name="erp" value="⟦sole⟧" spec="password display=normal"/>',
      '{"inputType": "password", "value": "⟦sole⟧"}, {"inputType": "text", "value": "roma"}',
      '{"key": "X-Amz-Content-Sha256", "value": "a"}',
      '"apikey": [{"key": "key", "value": "X-Auth-Token"}, {"key": "value", "value": "⟦sole⟧"}]',
      '<add key="Erp:ApiKey" value="⟦abc⟧" />',
      '[[a]]\nvalue = "⟦sole⟧"\nsensitive = true\n[[a]]\nvalue = "roma"\nsensitive = false',
      '{"sensitive": true, "type": ["object", {"a": "string"}], "value": {"a": "⟦sole⟧", "b": "⟦luna⟧"}}',
      '{"value": ["⟦sole⟧", "⟦luna⟧"], "sensitive": true}, {"value": ["roma"], "sensitive": false}',
      '- secret: true\n  value:\n    - ⟦sole⟧\n    - ⟦luna⟧\n- value:\n    - roma',
      "- type: SECRET_TEXT\n  value: '⟦pane e vino⟧'\n- value: roma",
      'Value       : ⟦sole⟧\nIsSensitive : True\n\nValue       : roma\nIsSensitive : False',
      '{"_class": "hudson.model.PasswordParameterValue", "value": "⟦sole⟧"}, {"_class": "a.String", "value": "roma"}',
      "Setting(value='⟦sole⟧', secret=True)\nSetting(name='sede', value='roma', secret=False)\n",
      '"apiKey": {"value": "⟦abc⟧"}',
      'Erp:\n  NoEcho: true\n  Default: ⟦sole⟧\nSize:\n  Default: small',
      '{"type": "CONCEALED", "label": "agenda", "value": "⟦7741⟧"}',
      '{"nome": "erp", "valore": "⟦sole⟧", "riservato": true}, {"valore": "erp", "hidden": false}',
    ],
    find: findMarkedFields,
  },
  {
    name: 'the data of a Secret in Kubernetes',
    examples: [
      'data:\n  dsn: ⟦c29sZQ==⟧\nkind: Secret\nmetadata:\n  name: erp\n---\nkind: ConfigMap\ndata:\n  host: db1',
      '{\n  "data": {\n    "dsn": "⟦c29sZQ==⟧"\n  },\n  "kind": "Secret"\n}',
      '{"kind":"Secret","stringData":{"a":"⟦sole⟧","b":"⟦luna⟧"},"type":"Opaque"}',
    ],
    find: findKubernetesSecrets,
  },
  {
    name: 'a line of .pgpass',
    examples: ['db:5432:erp:mario:⟦sole⟧'],
    find: matching(
      /:(?:\d{4,5}|\*):(?<=^[\w.*-]{1,100}:[\d*]{1,5}:)[a-z_*][\w-]{0,60}:[a-z_*][\w-]{0,60}:(\S{1,200})$/gm,
    ),
  },
  {
    name: 'a line of curl’s cookie jar',
    examples: ['example.com\tFALSE\t/\tTRUE\t0\terp\t⟦abc⟧'],
    find: matching(/\t(?:TRUE|FALSE)\t\d{1,12}\t\S{1,100}\t(\S+)/g),
  },
];
