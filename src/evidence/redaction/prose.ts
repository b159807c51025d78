import { isHarmless, isKnownRemark, isMixedCase, isRandom, isRemark, isWords } from './looks';
import { before, matchAt, type Span } from './span';
import { quotedAt, trimmed } from './values';

/** The first group announces a password, which may be a plain word; the second a short code, which may not. */
const CUE =
  /(?<![\w/.${-])(?:(pass?(?:word|wd|phrase)|pwd?|psw|parola (?:d['’]ordine|chiave|segreta))|(pin|otp|pass(?:code)?|passwords|credenziali|credentials|codice (?:di |d['’])(?:accesso|autorizzazione)|(?:access|auth\w{0,10}) code)|(?:api-?)?keys?|chiav[ei]|token|secret|segreto|sessione?|cookie|(?:log ?in|sign in) (?:with|as)|(?:entr|acced)[a-z]{1,4} con|(?:login|accesso|utente|user)(?=:? \S{1,60} \/ ))(?=[ ,:\n)])/gi;
const GAP = /[ ,:)]{0,8}(?:\n[ \t>]{0,20}){0,2}(?=\S)/y;
const LINK = /^(?:[èé\ufffd]|Ã¨|e['’]|is|was|era|sarà|resta|rimane|diventa|sono|are|[=/→–-]|[-=]+>)$/i;
const FILLER = /(?!is |was |era |are |sha |kid )[a-z]{1,3}(?= )/y;
const REDACTED = /:? ["']?\0(?:[\s"']|$)/y;
const AFTERWARDS =
  /(?<![^\s"'«“])[^\s"'«»“”]{6,80}(?=["'»”]?\s{1,8}(?:as (?:the |your |a )?|come |è la |is the )password)/gi;
/** Words of the trade that mix letters and digits, quantities, dates, addresses, packages and file names. */
const TERM =
  /^(?:(?:oauth|sha|aes|rsa|[ehpr]?s|tls|argon|pbkdf|base|utf|rfc|iso|cve|http|ipv|fido|ed|x|p|pkcs|md|auth)[./#v-]?\d[\d./-]*(?:id|url|-\w+)?|(?:office|windows|microsoft|m)(?:365|1\d)|IT\d{11}|[\w.-]+@[a-z.-]{4,}\.[a-z]{2,}|\d+-?(?:m?s|min|[mhd]|gg|[km]b|bits?|bytes?|char\w*|digits?|days?|FA|Password)|[\d:/.TZ-]+|.*:\/\/.*|.+@\d+\.\d.*|[\w@./-]+\.(?:com|it|org|net|io|eu|dev|local|json|[jt]s|py|txt|md|ya?ml|toml|pem|env|pdf|png|log)\b.*|[\w-]+=[^=].*|(?:~?\/|--?)[a-z].*|\w+\(\w*\))$/i;
const DIGEST = /^(?:sha-?\d*|hash|fingerprint|impronta|digest|kid|client|tenant|versione?|commit)$/i;
/** What comes before the name of a product, a firm or a ticket. */
const NAMING = /\b(?:ticket|su|on|managed by|gestit. da|chied\w+ a) $/i;
const PHRASE = /^(?:\p{L}{4,}-){2,}\p{L}{4,}$/u;
/** A word with a number and a symbol, as rules on passwords make people write them: it needs no announcing. */
const HOMEMADE = /(?<![\w/.@$-])[A-Z][a-z]{2,20}(?:\d{1,4}[!#$@*]{1,3}|[!$@*]\d{2,4}!?)(?<!\*\*)(?![\w*]|\.\w)/g;
const WORDS_AHEAD = 20;

interface Cue {
  start: number;
  end: number;
  sort: 'password' | 'code' | 'key';
}

/** Mixes letters with digits, symbols or capitals as no word does. */
function looksMadeUp(word: string): boolean {
  const plain = word.replace(/(?<=\p{L})[!?:]{1,3}$/u, '');
  const odd =
    /[\d!#$%&*+@^]|^[A-Z]{4,}[_-][a-z]+[_-]/.test(plain) ||
    (/^[A-Za-z]{10,}$/.test(plain) && isMixedCase(plain) && !isWords(plain) && isRandom(plain));
  return odd && /\p{L}/u.test(word) && word.length <= 300 && !TERM.test(plain) && !/["`]|\$\{|\]\(|<\//.test(word);
}

/** Follows "is" or a colon, and reads as the thing itself rather than as a remark on it. */
function isGiven(word: string, link: string, last: boolean): boolean {
  if (!/^\p{L}[\p{L}!?._-]{3,}$/u.test(word) || TERM.test(word)) return false;
  // Many names end as participles do, so a word that closes the sentence has to be a known remark.
  if (last ? isKnownRemark(word) : isRemark(word)) return false;
  return last || /[_-].+[_-]|!/.test(word) || (link !== ':' && isMixedCase(word));
}

function readSentence(text: string, { end, sort }: Cue, until: number, found: Span[]): void {
  if (matchAt(REDACTED, text, end)) return;
  let at = end;
  // A password that follows a user's name needs no verb.
  let link = /\b(?:utente|user(?:name)?|login):? \S+ (?:\S+ )?\S+$/i.test(before(text, end, 60)) ? ':' : '';
  // Past a comma, the sentence may be about something else.
  let aside = false;
  for (let count = 0; count < WORDS_AHEAD; count++) {
    const gap = matchAt(GAP, text, at);
    if (gap.includes(':') || text[at - 1] === ':') link = ':';
    const below = gap.includes('\n');
    at += gap.length;
    if (!gap || at >= until || (below && !link && count > 0 && !/^ ?\n[> ]*$/.test(gap))) return;
    const near = link !== '' || count === 0;
    const quoted = near ? quotedAt(text, at) : undefined;
    // Too short to be a secret or to say anything of the next word.
    const filler = quoted || below ? '' : matchAt(FILLER, text, at);
    if (filler) {
      at += filler.length;
      link = '';
      continue;
    }
    const raw = quoted ? text.slice(...quoted) : matchAt(/\S{1,300}/y, text, at);
    const lead = quoted ? 0 : matchAt(/[("'`“«*]{0,3}/y, raw, 0).length;
    const word = quoted ? raw : trimmed(trimmed(raw.slice(lead)).replace(/(?:["'”]|\*\*)$/, ''));
    const start = (quoted?.[0] ?? at) + lead;
    at = start - lead + raw.length;
    // The rest of a password, typed after its start had been masked.
    if (near && /^\0[\p{L}\d!#$%&*@]/u.test(word)) found.push([start, start + word.length]);
    if (DIGEST.test(word) || word.includes('\0') || (below && raw.endsWith(':')) || /^[[{]/.test(word)) return;

    const last = /[.,;!]$/.test(raw) || !matchAt(/ {1,8}[^\s(]/y, text, at);
    const shortest = sort === 'key' ? (link ? 6 : near ? 8 : 12) : near ? 4 : 6;
    // At the start of a line, a word that others follow as likely starts something else.
    const secret =
      word.length >= shortest &&
      (!below || last || isRandom(word)) &&
      ((looksMadeUp(word) && !word.includes(' ')) ||
        (near && /^\d+$/.test(word)) ||
        (PHRASE.test(word) && (link !== '' || before(text, start, 4) === ' to ')) ||
        (sort === 'password' &&
          (quoted ? link !== '' || !isWords(word) : link && !below && !aside && isGiven(word, link, last))));
    if (secret && !isHarmless(word) && !NAMING.test(before(text, start, 20))) {
      found.push([start, start + word.length]);
      if (last && !matchAt(/ (?:a|in|to) /y, text, at)) return;
    }
    if (quoted || /[.;?]$|["{}]/.test(raw) || (below && !link)) return;
    aside ||= raw.endsWith(',');
    link = LINK.test(word) ? word : '';
  }
}

/** Secrets given in Italian or English sentences. */
export function findInProse(text: string, found: Span[]): void {
  const cues: Cue[] = [];
  for (let match = CUE.exec(text); match; match = CUE.exec(text))
    cues.push({ start: match.index, end: CUE.lastIndex, sort: match[1] ? 'password' : match[2] ? 'code' : 'key' });
  // Backwards, so that each cue reads only up to the next that is as strong, and no word is read many times.
  let [nextCue, nextPassword] = [text.length, text.length];
  for (const cue of cues.reverse()) {
    readSentence(text, cue, cue.sort === 'password' ? nextPassword : nextCue, found);
    nextCue = cue.start;
    if (cue.sort === 'password') nextPassword = cue.start;
  }

  for (const pattern of /(?:the|your| a|as|come|la) password/i.test(text) ? [HOMEMADE, AFTERWARDS] : [HOMEMADE])
    for (const { 0: word, index } of text.matchAll(pattern))
      if (looksMadeUp(word) && !isHarmless(word)) found.push([index, index + word.length]);
}
