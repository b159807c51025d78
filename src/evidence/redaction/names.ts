/**
 * What a name says of its value. Under a `password` even plain words are secret; under a `key`, any single value;
 * under a `maybe`, only what does not read as words.
 */
export type Kind = 'password' | 'key' | 'maybe' | 'authorization' | 'cookie';

/** A quick test that every name in the table passes. */
export const HINT =
  /pass|pw|psw|parola|pin|se[cg]ret|tok|key|chiav|cred|auth|cookie|sess|sid|sig|pat|jwt|bearer|otp|cod|state|nonce|assert|salt|licen|ticket|saml/i;

/** Names of what describes a secret, or says where it is kept. */
const ABOUT =
  /_(?:endpoints?|ur[il]s?|file|path|dir|names?|types?|methods?|supported|var|env|sha\d*|hash|digest|fingerprint|fp|len(?:gth)?|ttl|sec(?:ond)?s|ms|minutes|hours|days|expir\w+|lifetime|age|at|in|count|limit|size|mode|enabled|required|scopes?|iss(?:uer)?|aud(?:ience)?|alg\w*|timeout|policy|format|provider|servers?|host|port|domain|version|ref|command|helper|(?<!token_)hint|key_header|label|description|status|error|user(?:name)?|stdin|store|prefix|location|passthrough)_$|_(?:www|proxy)_authenticate_|_(?:public|primary|foreign|sort|cache|idempotency|host)_key_|_(?:max|input|output|total|prompt|completion|progress|page)_tokens?_|_(?:status|error|exit|zip|postal|country)_code_|^_(?:mcp_|no|disable|enable|use|require|skip|has|is)_/;

const KINDS: [RegExp, Kind | undefined][] = [
  [/_cookies?_(?:header_)?$/, 'cookie'],
  [/_authori[sz]ation_(?:header_)?$|_auth_header_$/, 'authorization'],
  [/sess(?:ion|ione)?_?(?:id|key)_$|_id_(?:di_)?sessione_|_access_key_id_|_secret_id_/, 'key'],
  [/_id_$/, undefined],
  [
    /pass(?:word|wd|phrase|code)|(?:pwd|_pw|_psw|(?<!by|com)pass|_pin|parola_\w*(?:ordine|chiave))_|secrets?_|_segret[oa]_/,
    'password',
  ],
  [/^_(?:keys?|chiave|auth|tokens)_$/, 'maybe'],
  [
    /token_|(?:_|api|access|secret|private|app|auth)keys?_|_chiave_|_credential_|_(?:pat|tok|jwt|bearer|otp|sid|assertion|salt)_$|_(?:code_verifier|(?:auth\w*|device|access)_code|codice_\w*accesso|saml_response)_$/,
    'key',
  ],
  [
    /_(?:tokens|credentials|credenziali)_|_(?:auth|session|sessione|sig|signature|code|state|nonce|ticket|licenza)_$/,
    'maybe',
  ],
];

export function kindOfName(name: string): Kind | undefined {
  // The shell's own variables for the current and the last folder.
  if (!HINT.test(name) || name === 'OLDPWD') return undefined;
  const words = `_${name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[-\d]+$|^-+/g, '')
    .replace(/-/g, '_')}_`.toLowerCase();
  if (ABOUT.test(words)) return undefined;
  return KINDS.find(([pattern]) => pattern.test(words))?.[1];
}
