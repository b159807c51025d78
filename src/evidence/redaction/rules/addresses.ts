// Secrets in addresses and connection strings. Those under a name, such as `?key=`, are in `named.ts`.

import { isHex, isMixedCase, isRandom, isUuid, isWords } from '../looks';
import { kindOfName } from '../names';
import { matching, type Rule } from '../rule';
import type { Span } from '../span';
import { before, either, holdsAt, INNER_QUOTES, QUOTES, regex } from '../syntax';
import { ADDRESS, endsWithPublicLabel, PUBLIC_START } from './shapes';

/** A parameter's value, or a step of the path. */
const PIECE = /(?:(?<==)[\w+~-][\w+~/-]{7,}|(?<=[/?]|:(?!-))[\w+~-]{8,})={0,2}/g;
const PUBLIC_PATH = regex()`${either(
  /^:\/\/(?:[^/]*@)?(?:login|sts|auth|accounts|cognito-idp)\.|\/(?:oauth2|realms|v2\.0|tenants?)\b/, // a login's tenant
  /^:\/\/(?:[^/]*@)?(?:github|codeload|gitlab|bitbucket|raw|files\.pythonhosted)\.|\/commits?\b/, // a commit
  /\.(?:whl|tgz|gz|zip|git)\b/, // a package, filed under its hash
)}`;
/** Links that people cite in their notes. */
const DOCUMENT = /^:\/\/(?:(?:docs|drive)\.google|www\.notion)\.|\/(?:tickets?|issues|docs|wiki)\//;
/** Elsewhere a UUID in an address is the key itself, as in a webhook's. */
const TENANT = /[/?&](?:tenant|org|organi[sz]ation|workspace|company|azienda)s?(?:_?id)?[/=]$/i;
const ANNOUNCING_STEP = /\/(?:s|k|keys?|secret)\/$|[?&]k=$/;

function isOpaque(piece: string): boolean {
  if (isUuid(piece) || /^(?=.*\d)(?=.*[a-z])[a-z\d]{24,}$/.test(piece)) return true;
  if (piece.length < 16) return false;
  const unbroken = /[^_-]{9}/.test(piece) && (/\d/.test(piece) || isMixedCase(piece));
  return isHex(piece) || (unbroken && !isWords(piece) && isRandom(piece));
}

/** Also reads the claims of a JWT, which are rarely secret unless one is an address with a key in it. */
export function findKeysInAddresses(text: string, found: Span[]): void {
  for (const { 0: address, index: from } of text.matchAll(ADDRESS)) {
    const query = address.search(/[?#]|$/);
    const path = address.slice(0, Math.min(query, 500));
    const publicPath = PUBLIC_PATH.test(path) || (DOCUMENT.test(path) && !/\/(?:mcp|sse)\b|hook/.test(path));
    const isEndpoint = /mcp|sse|hook/i.test(address);
    for (const { 0: piece, index } of address.matchAll(PIECE)) {
      const [context, end] = [before(address, index, 30), index + piece.length];
      if (context === '://' || context.endsWith('scope=') || PUBLIC_START.test(piece)) continue;
      if (isUuid(piece) && TENANT.test(context)) continue;
      if (index < query && !context.endsWith(':') ? publicPath : endsWithPublicLabel(context)) continue;
      const keyLike = isEndpoint && /\d/.test(piece) && isMixedCase(piece) && (piece.length >= 16 || kindOfName(piece));
      const announced =
        (keyLike || ANNOUNCING_STEP.test(context)) && !isWords(piece) && !holdsAt(/\.[a-z]/y, address, end);
      if (announced || isOpaque(piece)) found.push({ start: from + index, end: from + end });
    }
  }
}

/** No password runs over these. It may hold an apostrophe. */
const STOP = String.raw`\s"\\${INNER_QUOTES}`;
const ORACLE = /jdbc:oracle:\w{1,8}:|(?:sqlplus|sqlcl|expdp|impdp) (?:-\w )?/;

export const ADDRESS_RULES: Rule[] = [
  {
    name: 'a password in an address',
    examples: ['https://app:⟦p@ss#w0rd⟧@db/erp', 'amqp://app:⟦a/b+c1⟧@db', 'http://localhost:3000/users/@me'],
    find: matching(
      regex('g')`://[^${STOP}:/']{0,100}:(?!\d{1,5}[/?#',])([^${STOP}/]{1,200}|[^${STOP}@:]{1,200})(?=@[\w[$\0{(-])`,
    ),
  },
  {
    name: 'a database’s password, which runs to the last @',
    examples: ['postgresql://mcp:⟦2026/P@ss⟧@db/erp'],
    find: matching(regex('g')`(?:sql|postgres|mongodb|srv|redis)://[\w.-]{0,80}:([^${STOP}=,]{1,200})(?=@\w)`),
  },
  {
    name: 'a token in the user’s place',
    examples: ['https://⟦a1b2c3d4e5f6g7⟧@example.com'],
    find: matching(/:\/\/(?=[\w-]{0,200}\d)([\w-]{12,200})(?=(?::[\w-]{0,20})?@)/g),
  },
  {
    name: 'a password in an address that is cut off',
    examples: ['postgres://admin:⟦Hunt3r⟧', 'http://host:port'],
    find: matching(
      regex('gi')`(?<!docker|oci)://[\w.-]{1,80}:(?!\d{1,5}(?:[;,?]|\W?$)|porta?$)([^\s/\\@${QUOTES}]{4,200})(?=@?$)`,
    ),
  },
  {
    name: 'a password in an address with no scheme',
    examples: ['app:⟦sole⟧@tcp(db:3306)/erp', 'mario:⟦sole⟧@db.example.com:5432'],
    find: matching(regex('g')`:([^\s:/${QUOTES}]{1,100})(?=@(?:(?:tcp|unix)\(|[a-z][\w.-]{0,80}:\d{2,5}\b))`),
  },
  {
    name: 'Oracle’s user/password',
    examples: ['jdbc:oracle:thin:erp/⟦sole⟧@db:1521/ERP', 'sqlplus -s erp/⟦sole⟧'],
    find: matching(regex('g')`${ORACLE}\w{1,40}/([^${STOP}]{1,100}(?=@)|[^${STOP}@]{1,100})`),
  },
  {
    name: 'user/password before a database’s host and port',
    examples: ['"erp/⟦sole⟧@//db.example.com:1521/ERP"'],
    find: matching(
      regex('g')`/(?<=(?<![^\s=${QUOTES}])\w{1,40}/)([^${STOP}/]{1,100})(?=@(?://)?[a-z\d][\w.-]{0,80}:\d{4,5}[/:])`,
    ),
  },
  {
    name: 'a key in an address',
    examples: ['https://example.com/s/⟦Natale2026⟧/mcp?x=⟦q7Zk2mVx9RtB4nLw8⟧&client_id=p7Zk2mVx9RtB4nLw8'],
    find: ({ text }, found) => findKeysInAddresses(text, found),
  },
];
