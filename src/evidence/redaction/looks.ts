// What a value looks like, whatever stands around it.

const REFERENCE =
  /\$?\{\{[^{}]{1,80}\}\}|\$\{[^{}]{1,200}\}|\$\([^()]{0,200}\)?|\$env:\w+|\$(?:[A-Z_][A-Z\d_]*|[A-Za-z_]+\d?(?!\$))\b(?:\.\w+)*|%[A-Za-z_]\w{2,60}%|\{(?:(?:env|file):[^{}]{1,200}|[A-Za-z_.]{1,40})\}|<[\p{L} _-]{1,40}>/gu;
const SETTING =
  /^(?:true|false|null|nil|none|undefined|yes|no|s[iì]|on|off|ok|n\/[ad]|2fa|read-only|unknown|(?:scadut|sconosciut|sbagliat)[ao]!?|aziendale|personale|allow|ask|deny|auto|prompt|approve|always|never|string|str|number|int|bool(?:ean)?|object|any|await|new|required|optional|include|omit|same-origin|latest|(?:en|dis)abled|missing|invalid|expired|(?:not )?set|unset|empty|nessun[ao]|obbligatori[ao]|oauth ?[\d.]*|oidc|bearer|basic|jwt|token|api[ _-]?key|\[?(?:redacted|hidden|masked|omissis)\]?|x{3,}|System\.String\S*)$/i;
const VERSION =
  /^(?:(?:npm|workspace|catalog):.*|@?[a-z][a-z\d/-]*@(?:latest|\^?\d+\.\d+\.\d+)|[\^~<>=v ]{0,4}(?!\d\d\.\d\d\.\d{4})\d{1,4}\.[\dx*]{1,4}(?:[.,( -].{0,80})?|[\^~<>=]{1,2} ?\d{1,3})$/;
const WORDS = /^(?:\p{Lu}?[\p{Ll}_ '’.-]+|[\p{Lu}_ -]+|\p{Lu}?\p{Ll}+(?:\p{Lu}\p{Ll}+)+)$/u;
const SYLLABLES = /[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])|\d{4,}/g;

export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** A variable, a setting, a version or a blank to fill in: no secret, under whatever name. */
export function isHarmless(value: string): boolean {
  if (value.length > 300) return false;
  return SETTING.test(value) || VERSION.test(value) || !/[\p{L}\d]/u.test(value.replace(REFERENCE, ''));
}

/** Written as words or identifiers are: letters only, in one convention of case. */
export const isWords = (value: string): boolean => value.length < 200 && WORDS.test(value);

/** Less than about half of it could be pronounced or read as a number. */
export function isRandom(value: string): boolean {
  const sample = value.slice(0, 120);
  let readable = 0;
  for (const part of sample.match(SYLLABLES) ?? [])
    if (part.replace(/[^aeiouy\d]/gi, '').length * 4 >= part.length) readable += part.length;
  return readable < 0.55 * sample.replace(/[^a-z\d]/gi, '').length;
}

export const isMixedCase = (value: string): boolean => /[a-z]/.test(value) && /[A-Z]/.test(value);

export const isHex = (value: string): boolean => /^[\da-f]+$/i.test(value) && /[a-f]/i.test(value);

/** What people say about a secret, where they might have given it. */
const REMARK =
  /(?:[aui]t[aeo]|[oa]ri[aeo]|bile|ale|iv[aeo]|ente|ed|ing|ble|ory|ly|ial|ure)$|^(?:sicur|fort|debol|unic|lung|cort|robust|compless|stess|divers|segret|condivis|protett|scritt|corrett|vuot|nuov|vecchi|valid|temporane|nascost|rimoss|richiest|previst|scelt|fiss|su|mi|nostr|quest|quell|strong|weak|long|short|unique|secret|private|safe|wrong|correct|invalid|empty|blank|same|different|temporary|necessary|hidden|known|unknown|random|reset|kept|sent|mine|yours|ours|theirs|fine|good|enough|here|there|below|above|qui|sotto|sopra).?$/;

export const isRemark = (word: string): boolean =>
  /^[a-z]+-[a-z]+(?:ed|ly|ive)$/.test(word) || (/^\p{Ll}{3,20}$/u.test(word) && REMARK.test(word));

const DONE_TO_SECRETS =
  /^(?:scad|cambi|cifr|critt|cript|salv|gest|conserv|custod|gener|ruot|revoc|reimpost|resett|impost|aggiorn|modific|invi|mand|comunic|forn|inser|sbagli|err|blocc|dis(?:att|abil)|dimentic|smarr|us|utilizz|memorizz|mascher|oscur|riserv|priv|sostitu|elimin|cancell|rifiut|accett|verific|controll|cre|indic|alleg|rigener|rinnov|complic|invari|immut|predefin|sconosci|cedu|rub|hash|attiv|abilit|configur|ripristin|azzer|rest|segn|annot|dat|st)[a-z]{0,2}[aui]t[aeo]$/;

/** As `isRemark`, but a word that ends like an Italian participle has to be one: "margherita" is not. */
export const isKnownRemark = (word: string): boolean =>
  isRemark(word) && (!/[aui]t[aeo]$/.test(word) || DONE_TO_SECRETS.test(word));
