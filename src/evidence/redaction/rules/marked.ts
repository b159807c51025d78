// Values that an attribute, a type or a flag beside them calls secret, whatever their name.

import words from '../../../../content/redaction/words.json';
import { SIMPLE_ELEMENT } from '../record-around';
import { type Finder, following, type Rule } from '../rule';
import { anyWord, before, either, matchAt, QUOTE, QUOTES, regex } from '../syntax';
import { readValue } from '../values';

/** Between a field's name and its value. */
export const IS = regex()`${QUOTE}? {0,20}(?:=>?|:|>) ?`;
export const SECRECY = anyWord(words.secrecy);
/** A form's hidden field holds anything. */
export const SECRET_TYPE = regex()`(?!hidden)(?:\w{1,30}\.){0,6}${SECRECY}(?:_?(?:string|text|field|input|param\w{0,20}))?`;
export const SET_TO_SECRET = regex()`(?:is_?)?${SECRECY}${IS}[$${QUOTES}]?(?:true|yes|1)\b`;

/** With a value of its own, such a flag gives the secret instead of marking one. */
const MARKING_FLAG = regex('gim')` --${SECRECY}(?:[ =]true\b|(?= -| ?$)|(?<= set --\w{1,20}))`;
const TO_MARKED_ARGUMENT = /(?: --value[ =]|[ :]set(?: --[\w-]{1,30}){0,4} \w[\w.:-]{0,80} )(?!-)/;
/** How far a command is followed on each side of its flag, in characters. */
const REACH = 300;
const REST_OF_COMMAND = regex('y')`.{0,${String(REACH)}}`;

const findMarkedArguments: Finder = ({ text }, found) => {
  for (let flag = MARKING_FLAG.exec(text); flag; flag = MARKING_FLAG.exec(text)) {
    const above = before(text, flag.index, REACH);
    const start = flag.index - above.length + above.lastIndexOf('\n') + 1;
    const end = flag.index + matchAt(REST_OF_COMMAND, text, flag.index).length;
    const lead = TO_MARKED_ARGUMENT.exec(text.slice(start, end));
    if (lead) readValue(text, start + lead.index + lead[0].length, { kind: 'password' }, found);
    MARKING_FLAG.lastIndex = end;
  }
};

/** The value after `field`, in an object of JSON whose `type` stands before or after it. */
function fieldOfType(type: RegExp, field: RegExp): Finder {
  const typed = regex()`"type": ?"${type}"`;
  return following(regex('g')`${typed}[^{}]{0,200}${field}|${field}(?=[^{}]{0,400}?\}?,\s{0,80}${typed})`);
}

export const MARKED_RULES: Rule[] = [
  {
    name: 'a field or an element that calls its own value secret',
    examples: [
      '{"name": "erp", "secureValue": "⟦sole⟧"}',
      '<property name="erp" sensitive="true">⟦sole⟧</property>',
      '<Parameter Name="erp" Sensitive="1">⟦sole⟧</Parameter><Parameter Sensitive="0">roma</Parameter>',
      '<Value ProtectInMemory="True">⟦7741⟧</Value>',
    ],
    find: following(regex('gi')`\b(?:${SECRECY}_?value${IS}|${SET_TO_SECRET}"[^<>\n]{0,200}(?<!/)>(?=[^\s<]))`),
  },
  {
    name: 'an argument that a flag calls secret',
    examples: [
      'az pipelines variable create --name erp --value "⟦sole⟧" --secret true',
      'pulumi config set erp:accesso ⟦sole⟧ --secret\npulumi config set erp:sede roma',
      'glab variable set ERP ⟦sole⟧ --masked',
    ],
    find: findMarkedArguments,
  },
  {
    name: 'a value that its type or a decorator calls secret',
    examples: [
      "@secure()\n@description('ERP')\nparam erp string = '⟦sole⟧'\nparam sede string = 'roma'",
      'erp: SecretStr = "⟦sole⟧"',
      "$erp = Sensitive('⟦sole⟧')",
    ],
    find: following(
      regex('g')`${either(
        /@secure\(\)\s{1,20}(?:@.{1,300}[\r\n][\s>]{0,20}){0,4}param \w{1,80} string = /,
        /\bSecret(?:Str|Bytes)(?: = |\()b?/,
        /\b[sS]ensitive\(/,
      )}(?=${QUOTE})`,
    ),
  },
  {
    name: 'the value within an XML element of a secret kind',
    examples: [
      '<model.PasswordParameter>\n  <name>ERP</name>\n  <defaultValue>⟦sole⟧</defaultValue>',
      '<PasswordPolicy><name>ERP</name></PasswordPolicy><Site><value>roma</value>',
    ],
    find: following(
      regex('gi')`<[\w.:]{0,80}(?:password|secret)\w{0,40}>${SIMPLE_ELEMENT}{0,4}\s{0,80}<(?:default)?value>(?!<)`,
    ),
  },
  {
    name: 'a value that a pipeline is told to hide',
    examples: [
      'echo "##vso[task.setsecret]⟦sole⟧"',
      'echo "##vso[task.setvariable variable=erp;isSecret=true;isOutput=true]⟦sole⟧"',
      'echo "::add-mask::⟦sole⟧"',
    ],
    find: following(/(?:\[task\.setsecret|[; ]issecret=true[\w;=]{0,80})\]|::add-mask::/gi),
  },
  {
    name: 'the value of a credential for HTTP, as n8n exports it',
    examples: [
      '{"type": "httpQueryAuth", "data": {"name": "k", "value": "⟦sole⟧"}}',
      '{"data": {"name": "k", "value": "⟦sole⟧"}, "type": "httpHeaderAuth"}',
      '{"type": "set", "data": {"name": "k", "value": "roma"}}',
    ],
    find: fieldOfType(/http\w{1,20}Auth/, /"data": ?\{[^{}]{0,200}"value": ?/),
  },
  {
    name: 'the text of a secret binding, as Cloudflare lists it',
    examples: ['{"type": "secret_text", "name": "SEAL", "text": "⟦sole⟧"}, {"type": "plain_text", "text": "erp"}'],
    find: fieldOfType(/secret_?text/, /"text": ?/),
  },
];
