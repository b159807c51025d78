import { isHarmless, isWords } from './looks';
import { before, matchAt, type Span } from './span';
import { quotedAt, trimmed } from './values';

const CUE =
  /(?<![\w/.$-])(?:(pass(?:word|wd|phrase|code)?|pwd?|psw|pin|parola (?:d['’]ordine|chiave|segreta)|credenziali|credentials|codice (?:di |d['’])accesso|access code)|(?:api-?)?key|chiave|token|secret|segreto|session[e ]?(?:id)?|cookie|otp|(?:log ?in|sign in) (?:with|as)|(?:entra|entri|accedi|accedere|entrare) con|login(?=:)|accesso(?=:))(?=[ ,:\n)])/gi;
const NEXT_WORD = /[ ,:)]{0,8}(?:\n[ \t>]{0,20}){0,2}(?=\S)/y;
const LINK = /^(?:è|é|e['’]|is|was|era|sarà|resta|rimane|diventa|sono|are|=|-+>|→)$/i;
const AFTERWARDS = /(?<!\S)(\S{6,80}) (?:as (?:the |your |a )?|come |è la |is the )password/gi;
/** Words of the trade that mix letters and digits, dates, quantities, addresses and file names. */
const TERM =
  /^(?:(?:oauth|sha|aes|rsa|[ehpr]?s|tls|ssl|argon|pbkdf|base|utf|rfc|iso|cve|ghsa|http|ipv|fido|ed|x|p|pkcs|md|auth|office|microsoft|windows|win|m|gpt)[ ./#v-]?\d.*|\d+[-.]?(?:\p{Ll}{1,10}|FA|Password)|[\d:/.TZ-]+|.*:\/\/.*|.+@[\w.-]+\.\w+|[\w@/.-]+@[\d^~].*|[\w./-]+\.[a-z]{2,5}(?:[:/].*)?|[\w-]+=.+|[/~-].*|\w+\(\w*\))$/iu;
/** What people say about a password, where they might have given it. */
const REMARK =
  /(?:[aui]t[ae]|ori[ae]|ari[ae]|bile|ale|iva|ente|ed|ing|ble|ory|ly|ial|ure)$|^(?:sicur|fort|debol|unic|lung|cort|robust|compless|stess|divers|segret|condivis|protett|corrett|vuot|nuov|vecchi|valid|temporane|nascost|rimoss|richiest|previst|scelt|fiss|su|mi|nostr|quest|quell|strong|weak|long|short|unique|secret|private|safe|wrong|correct|invalid|empty|blank|same|different|temporary|necessary|hidden|known|unknown|random|reset|kept|sent|mine|yours|ours|theirs|fine|good|enough|here|there|below|above|qui|sotto|sopra).?$/;
const DIGEST = /^(?:sha-?\d*|hash|fingerprint|impronta|digest|id|client|tenant|version[e]?|commit)$/i;
const WORDS_AHEAD = 9;

/** Mixes letters with digits or symbols, as no word does. */
function looksMadeUp(word: string): boolean {
  const plain = word.replace(/[!?:]+$/, '');
  return (
    /\p{L}/u.test(word) &&
    /[\d!#$%&*+@^]|^[A-Z]{4,}-[a-z]+-/.test(plain) &&
    !TERM.test(plain) &&
    !/["{}[\]\0]/.test(word)
  );
}

/** Reads on from a cue to the end of its sentence, and says where it stopped. */
function readSentence(text: string, from: number, password: boolean, found: Span[]): number {
  let at = from;
  let linked = false;
  for (let count = 0; count < WORDS_AHEAD; count++) {
    const gap = matchAt(NEXT_WORD, text, at);
    linked ||= gap.includes(':') || text[at - 1] === ':';
    if (!gap || (gap.includes('\n') && !linked && (count > 0 || !password))) break;
    at += gap.length;
    const near = linked || count === 0;
    const quoted = near ? quotedAt(text, at) : undefined;
    const raw = quoted ? text.slice(...quoted) : matchAt(/\S{1,300}/y, text, at);
    const lead = quoted ? 0 : matchAt(/[("'`“«*]{0,3}/y, raw, 0).length;
    const word = quoted ? raw : trimmed(trimmed(raw.slice(lead)).replace(/(?:["'”]|\*\*)$/, ''));
    const start = (quoted?.[0] ?? at) + lead;
    at = start - lead + raw.length;
    if (DIGEST.test(word) || word.includes('\0') || (gap.includes('\n') && raw.endsWith(':'))) break;

    const last = /[.,;!]$/.test(raw) || !matchAt(/ +\S/y, text, at);
    const secret = password
      ? (quoted && (linked || !isWords(word))) ||
        (word.length >= (near ? 4 : 6) && looksMadeUp(word)) ||
        (near && /^\d{4,}$/.test(word)) ||
        (linked && last && !gap.includes('\n') && /^\p{L}[\p{L}!-]{3,}$/u.test(word) && !REMARK.test(word))
      : word.length >= (near ? 8 : 12) && !word.includes(' ') && (looksMadeUp(word) || (near && /^\d+$/.test(word)));
    if (secret && !isHarmless(word)) {
      found.push([start, start + word.length]);
      if (last) break;
    }
    if (quoted || /[.;?]$|["{}]/.test(raw)) break;
    linked = LINK.test(word);
  }
  return at;
}

/** Secrets given in Italian or English sentences. */
export function findInProse(text: string, found: Span[]): void {
  // How far keys and passwords have been sought: a cue inside a stretch that was just read adds nothing.
  const read = [0, 0];
  for (const { 0: cue, 1: password, index } of text.matchAll(CUE)) {
    const sort = password ? 1 : 0;
    const at = index + cue.length;
    if (at + 40 < (read[sort] ?? 0) || /["']$/.test(before(text, index, 1))) continue;
    read[sort] = readSentence(text, at, Boolean(password), found);
  }
  for (const { 1: word = '', index } of text.matchAll(AFTERWARDS))
    if (looksMadeUp(word) && !isHarmless(word)) found.push([index, index + word.length]);
}
