import type { Node } from 'jsonc-parser';
import { asFields, asText, asTexts } from '../../installation/values';
import { type JsonValue, jsonIn, jsonValues } from '../../json';
import type { Paste } from '../../paste';
import type { Lines } from '../../reading';
import type { Exchange, IssuerMetadata, ResourceMetadata } from '../facts';

interface Metadata {
  resources: ResourceMetadata[];
  issuers: IssuerMetadata[];
  /** Lists of scopes that could be the resource's or the issuer's. */
  unowned: Lines[];
  /** There were too many documents, and the rest is unread. */
  cut: boolean;
}

interface Document {
  fields: Record<string, unknown>;
  /** The list of scopes is shortened or cut off. */
  cut: boolean;
  lines: Lines;
  /** Where the list of scopes stands, if the document is JSON in the paste itself. */
  listed?: Lines;
}

const OF_ISSUER = ['issuer', 'authorization_endpoint', 'token_endpoint', 'code_challenge_methods_supported'];
const OF_RESOURCE = ['authorization_servers', 'bearer_methods_supported', 'resource_name'];
const ELLIPSIS = /\.\.\.|…/;

const scopesIn = (node: Node): Node | undefined =>
  node.children?.findLast((property) => property.children?.[0]?.value === 'scopes_supported');

function linesOfScopes({ node, offset }: JsonValue, { lineAt }: Paste): Lines | undefined {
  const property = scopesIn(node);
  if (!property) return undefined;
  const start = offset + property.offset;
  return [lineAt(start), lineAt(start + Math.max(property.length - 1, 0))];
}

function fromJson({ value, node, offset }: Omit<JsonValue, 'lines'>, text: string, lines: Lines): Document {
  const list = scopesIn(node)?.children?.[1];
  const written = list ? text.slice(offset + list.offset, offset + list.offset + list.length) : '[]';
  return {
    fields: asFields(value),
    cut: !written.endsWith(']') || ELLIPSIS.test(written) || /\s\/[/*]/.test(written),
    lines,
  };
}

/** Invoke-RestMethod prints an object as a list or a table, with its lists in braces. */
function fromPowerShell(body: string, lines: Lines): Document {
  const rows = body.split('\n', 20).map((row) => row.slice(0, 2000));
  const columns = /^-+ +-/.test(rows[1] ?? '') ? [...(rows[0] ?? '').matchAll(/\w+/g)] : [];
  const pairs =
    columns.length > 0
      ? columns.map((title, at) => [title[0], rows[2]?.slice(title.index, columns[at + 1]?.index).trim()])
      : rows.map((row) => /^(\w+) *: (.*)$/.exec(row)?.slice(1) ?? []);
  const written = new Map(pairs.map(([name = '', value = '']) => [name, value]));
  const scopes = written.get('scopes_supported') ?? '{}';
  const fields = [...written].map(([name, value]) => [
    name,
    value.startsWith('{') ? value.replace(/[{}]/g, '').split(', ') : value,
  ]);
  return { fields: Object.fromEntries(fields), cut: !scopes.endsWith('}') || ELLIPSIS.test(scopes), lines };
}

function documentsOf(paste: Paste, exchanges: Exchange[]): Document[] {
  // PowerShell wraps and repeats a body, so only its reader's copy is whole.
  const shell = exchanges.filter(
    ({ format, response }) => format === 'powershell' && /_supported|authorization_/.test(response.body),
  );
  const outside = ({ lines: [first] }: JsonValue): boolean =>
    !shell.some(({ lines }) => first >= lines[0] && first <= lines[1]);
  const matters = ({ value }: JsonValue): boolean =>
    ['scopes_supported', ...OF_ISSUER, ...OF_RESOURCE].some((name) => name in asFields(value));
  return [
    ...jsonValues(paste)
      .filter(matters)
      .filter(outside)
      .map((json) => ({ ...fromJson(json, paste.text, json.lines), listed: linesOfScopes(json, paste) })),
    ...shell.map(({ response: { body }, lines }) => {
      const json = body.startsWith('{') ? jsonIn(body)[0] : undefined;
      return json ? fromJson(json, body, lines) : fromPowerShell(body, lines);
    }),
  ];
}

/** The exchange in whose lines a document lies. */
const fetchOf = ([first]: Lines, exchanges: Exchange[]): Exchange | undefined =>
  exchanges.findLast(({ lines }) => first >= lines[0] && first <= lines[1]);

/** Protected-resource metadata (RFC 9728) and the issuer's (RFC 8414), whole or in part. */
export function readMetadata(paste: Paste, exchanges: Exchange[], most: number): Metadata {
  const documents = documentsOf(paste, exchanges);
  const metadata: Metadata = { resources: [], issuers: [], unowned: [], cut: documents.length > most };
  for (const { fields, cut, lines, listed } of documents.slice(0, most)) {
    const count = (names: string[]): number => names.filter((name) => name in fields).length;
    const fetch = fetchOf(lines, exchanges);
    const url = fetch?.request?.url ?? '';
    const resource = asText(fields.resource);
    if (
      count(OF_ISSUER) > 1 ||
      'code_challenge_methods_supported' in fields ||
      /oauth-authorization-server|openid-configuration/.test(url)
    ) {
      const offersS256 = asTexts(fields.code_challenge_methods_supported).includes('S256');
      const sendsIss = [true, 'True'].some((yes) => fields.authorization_response_iss_parameter_supported === yes);
      metadata.issuers.push({ offersS256, sendsIss, lines });
    } else if (
      count(OF_ISSUER) === 0 &&
      (resource || count(OF_RESOURCE) > 0 || url.includes('oauth-protected-resource'))
    ) {
      const scopes = asTexts(fields.scopes_supported)
        .flatMap((scope) => scope.split(/[ ,]+/))
        .filter(Boolean);
      const issuers = asTexts(fields.authorization_servers);
      metadata.resources.push({ resource, issuers, scopes, cut, lines: listed ?? lines, from: fetch?.address });
    } else if ('scopes_supported' in fields) metadata.unowned.push(lines);
  }
  return metadata;
}
