import { type Kind, kindOfName } from './names';
import { before, matchAt, type Span } from './span';
import { IN_QUERY, type Place, quotedAt, TO_LINE_END, TO_QUOTE, TO_SEMICOLON, takeValue, WORD } from './values';

const NAME = /(?<![\w-])[\w-]{2,80}(?=[ \t\n:="'`”’\\\]>*,|])/g;

/** `: `, `=`, `=>` and the like, after whatever closes the name: quotes, a bracket, Markdown's stars, a type. */
const ASSIGNS =
  /(?:\\{0,7}["'`”’])?\]?\*{0,2}(?:: ?str(?:ing)?(?= =))?[ \t]{0,40}(?:=>|[:?]=|={2,3}(?= ?["'])|=(?!=)|:(?!:|\/\/))(?:\*\*(?= ))?[ \t]{0,80}/y;
/** From a flag to its value: in a command, a JSON or TOML list, or a YAML list. */
const AFTER_FLAG =
  /(?:\\{0,7}["'])?(?:,\s{0,80}(?=\\*["'])|[ \t]*\n[ \t>]{0,80}- +|[ \t]{1,8}(?:[\\`^]\n[ \t>]{0,80})?)(?!\\*["']?-|[\s|<>&])/y;
/** A name that is itself a value, with the secret in the next field or as its default. */
const PAIRED =
  /\\{0,7}["']?,?[\s>]{1,80}\\{0,7}["']?(?:value|default)\\{0,7}["']? ?[:=] ?|\\{0,7}",\\{0,7}"value\\{0,7}":|["']?[\])]? ?(?:\|\||\?\?|or) ?(?=["'])/iy;
const IN_CALL = /["'], ?(?:default ?= ?)?(?=b?["'])/y;
const HEADER = /^(?:x-|mcp-|api-key|authorization|cookie)/i;
const WRAPPER = /\{\s{0,80}"(?:value|default)": ?/y;
const IN_TABLE = /(?:[ \t]{2,80}\{?|\t| {0,40}\| {1,40}|, )(?=[^\s|]{6,2000}[ \t]{0,80}(?:\||$)|[^\s\]]{8,200}\])/my;
/** The value below its name: a YAML block or list, or a line that mail has wrapped. */
const BELOW =
  /(?:[|>][+-]?)?\n[ \t>]{0,80}(?:- )?(?=["']|(?![\w.-]{1,80}[:=]\s|[\w-]{1,80}:$|\w{1,80}=[^=\n])[^\s#<{[*]{6,2000}$)/my;
const BLOCK = /[|>][+-]?\n( {1,80})(?=\S)/y;
const LIST = /[[(]\s{0,80}(?=\\*["'])/y;
const NEXT_IN_LIST = /\\{0,7}["'],\s{0,80}(?=\\*["'])/y;
/** As in `secrets:read`. */
const SCOPE = /(?:[a-z_.:+*-]{1,60})(?![^\s"',&\\\]])/y;
const ACTION = /(?:read|write|reset|change|update)\b/y;
/** The sentence simply goes on. */
const PLAIN_WORD = / (?!value|default|or)[a-z]/iy;
const REDACTED = /\0+(?!\S)|"\0"/y;
const CLOSES_STRING = /\\{0,7}["'](?:\s|$|[,\]})]+(?:\s|\\*["']|$))/y;

/** Passwords that would pass for a sentence, a variable or a call, were they not all that follows their name on its line. */
const LOOKALIKE =
  /(?:(?<=: )\p{Lu}\p{Ll}{2,20}(?: \p{Lu}\p{Ll}{2,20}){1,3}|(?<=[A-Z]=)(?:\$(?!\w{0,20}(?:[Pp]ass|[Pp]w|[Ss]ecret))[A-Z][a-z]{2,20}\d|[a-z]{2,20}\([a-z]{1,20}\)))$/muy;

function bareValue(lead: string, link: string, kind: Kind): RegExp {
  if (link === '=' && /[?&#]$|&amp;$/.test(lead.slice(-5))) return IN_QUERY;
  if (kind !== 'password') return WORD;
  if (link.includes('=') && lead.includes(';') && /(?:=[^;\n]*; ?|;)$/.test(lead)) return TO_SEMICOLON;
  if (link === '=' && /["']/.test(lead.slice(-1))) return TO_QUOTE;
  if (lead.endsWith('\n')) return link.includes('=') ? TO_LINE_END : WORD;
  const opensLine = link.includes('=') ? /\n[ \t>#-]*(?:set |[\w.]+\.)?$/i : /\n[>-]*[ \t]{2,}(?:- )?$/;
  return opensLine.test(lead) ? TO_LINE_END : WORD;
}

function takeAssigned(text: string, at: number, link: string, place: Place, found: Span[]): number {
  const block = matchAt(BLOCK, text, at);
  if (block && place.kind !== 'maybe') {
    const margin = block.slice(block.indexOf('\n'));
    const start = at + block.length;
    let end = start + matchAt(/.*/y, text, start).length;
    while (text.startsWith(margin, end)) end += 1 + matchAt(/.*/y, text, end + 1).length;
    if (/[^\0\s]/.test(text.slice(start, end))) found.push([start, end]);
    return end;
  }
  const lookalike = place.kind === 'password' && matchAt(LOOKALIKE, text, at);
  if (lookalike) {
    found.push([at, at + lookalike.length]);
    return at + lookalike.length;
  }
  const list = matchAt(LIST, text, at);
  if (!list) {
    if (!/["'”’]/.test(link) && matchAt(CLOSES_STRING, text, at)) return at;
    const below = link.includes(':') ? matchAt(BELOW, text, at) || matchAt(WRAPPER, text, at) : '';
    return takeValue(text, at + below.length, below ? { ...place, kind: 'maybe' } : place, found);
  }
  // A list under such a name as often holds the names of secrets as the secrets.
  const listed: Place = { ...place, kind: place.kind === 'cookie' ? 'cookie' : 'maybe' };
  let end = at;
  for (let gap = list; gap; gap = matchAt(NEXT_IN_LIST, text, end)) {
    takeValue(text, end + gap.length, listed, found);
    end = quotedAt(text, end + gap.length)?.[1] ?? end + gap.length;
  }
  return end;
}

/** Values that a name gives away, in headers, configuration, commands, addresses and code. */
export function findNamed(text: string, found: Span[]): void {
  const kinds = new Map<string, Kind | false>();
  function learn(name: string): Kind | false {
    if (kinds.size > 1000) kinds.clear();
    const kind = kindOfName(name) ?? false;
    kinds.set(name, kind);
    return kind;
  }
  NAME.lastIndex = 0;
  for (let match = NAME.exec(text); match; match = NAME.exec(text)) {
    // In an escaped string, the `n` of a line break sticks to the name.
    const name = text[match.index - 1] === '\\' ? match[0].replace(/^[nt]/, '') : match[0];
    const kind = kinds.get(name) ?? learn(name);
    if (!kind) continue;

    const at = NAME.lastIndex;
    const link = matchAt(ASSIGNS, text, at);
    if (link && matchAt(REDACTED, text, at + link.length)) continue;
    // A login's ticket stands in an address or in JSON; after a colon, it is the help desk's.
    if (link === ': ' && /^ticket$/i.test(name)) continue;
    const lead = (match.index < 40 ? '\n' : '') + before(text, match.index, 40);
    const take = (link: string, as = kind, bare = WORD, loose = true): number =>
      link ? takeValue(text, at + link.length, { kind: as, bare, loose }, found) : 0;
    // What follows the name is tried first, as that is quicker.
    const between = (leading: RegExp, following: RegExp): string => {
      const link = matchAt(following, text, at);
      return link && leading.test(lead) ? link : '';
    };
    let next: number;
    if (lead.endsWith('${') && link) {
      const fallback = matchAt(/:?[-=]|:(?!\?)/y, text, at);
      const variable = /^(?:env|input)$/.test(name) || !matchAt(/[^}\s]/y, text, at + fallback.length);
      next = variable ? at : take(fallback, kind, /[^}\n]{1,2000}/y);
    } else if (link === ':' && matchAt(/password|pwd/i.test(name) ? ACTION : SCOPE, text, at + 1)) next = at;
    else if (link) {
      const bare = bareValue(lead, link, kind);
      const sure = kind === 'maybe' && link === '=' && (bare === IN_QUERY || /^[A-Z_]+$/.test(name));
      const place = { kind: sure ? 'key' : kind, bare, loose: link !== '=' };
      next = takeAssigned(text, at + link.length, link, place, found);
    } else if (
      /^(?:add)?-/.test(name) ||
      (/set|ENV|_header/.test(lead) && /(?:\b(?:setx|ENV|set -g?x|config set \S*)|_header |Header set) ?$/.test(lead))
    )
      next = take(matchAt(AFTER_FLAG, text, at), kind, WORD, false);
    else if (matchAt(PLAIN_WORD, text, at)) next = at;
    else
      next =
        take(matchAt(PAIRED, text, at)) ||
        take(between(HEADER.test(name) ? /[([]b?["']$/ : /\(["']$/, IN_CALL)) ||
        take(between(/<$/, />(?=[^\s<][^<\n]{0,2000}<\/)/y), kind, /[^<]+/y) ||
        take(between(/(?:[\n[] *|\| [\w ]*)$/, IN_TABLE), 'maybe') ||
        at;
    NAME.lastIndex = Math.max(at, next);
  }
}
