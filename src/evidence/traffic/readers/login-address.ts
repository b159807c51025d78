import { parseWebAddress } from '../../address';
import type { Paste } from '../../paste';
import type { Reader } from '../../reader';
import type { LoginAddress } from '../facts';

/** Far more than a test produces. */
const MOST_LOGINS = 50;
const LONGEST_ADDRESS = 8000;
const MOST_LINES = 30;
const QUERY = /\?(?:(?:%\w\w|[\w.-]){1,60}=[^\s"'<>]*)?/;
const MARK = /[?&;](?:response_type|client_id|code_challenge)=/;
/** The rest of an address that mail wrapped, or that somebody laid out one parameter a line. */
const GOES_ON = /^\s*(?!https?:\/\/)(?:(?=\S*[&=%])[^\s"'<>]+|(?=\S*[\d_])[\w.+~-]+)$/;
/** An address that a person wrote into a command, or that a server redirects to, is not the client's work. */
const NOT_THE_CLIENT = /\b(?:curl|invoke-\w+|iwr)\b|^\W*location:|^> [A-Z]{3,4} |^\* /i;
const VERIFIER = /code_?verifier[\\"' :=]{1,8}(\[secret-\d{1,7}\])/gi;

function findLoginAddresses({ lines, text }: Paste): LoginAddress[] {
  const verifiers = new Set(Array.from(text.matchAll(VERIFIER), ([, verifier]) => verifier));
  const found: LoginAddress[] = [];
  for (let at = 0; at < lines.length && found.length <= MOST_LOGINS; at++) {
    const first = at;
    let line = (lines[at] ?? '').slice(0, LONGEST_ADDRESS);
    if (line.includes('://') && /^\s*\?\w/.test(lines[at + 1] ?? ''))
      line += lines[++at]?.trim().slice(0, LONGEST_ADDRESS);
    const start = line.includes('://') ? QUERY.exec(line) : null;
    if (!start || !/https?:\/\//.test(line.slice(0, start.index))) continue;
    let query = start[0];
    const after = line.slice(start.index + query.length);
    while (after === '' && at - first < MOST_LINES && GOES_ON.test(lines[at + 1]?.slice(0, 500) ?? ''))
      query += lines[++at]?.trim().slice(0, LONGEST_ADDRESS);
    if (!MARK.test(query) || NOT_THE_CLIENT.test(line.slice(0, start.index))) continue;

    const plain = query
      .replace(/#.*/, '')
      .replace(/&amp;|\\u0026|\^&/g, '&')
      .replace(/(?<![.])[).,]{1,2}$/, '');
    const parameters = new URLSearchParams(plain);
    const has = (name: string): boolean => parameters.has(name);
    if (has('code') || !(has('code_challenge') || has('response_type') || has('request_uri'))) continue;
    const shortened = /\.\.\.|…|[&=%]$/.test(query) || /^\s*(?:\[?(?:\.\.\.|…)|\S*[&=]|<)/.test(after);
    const wrapped = /^\S*&\w+=/.test(lines[at + 1]?.trim().slice(0, 500) ?? '') && !lines[at + 1]?.includes('://');
    // With `request` or `request_uri` the other parameters travel out of sight.
    const hidden = has('request') || has('request_uri');
    const whole = ['response_type', 'client_id', 'redirect_uri'].every(has) && !shortened && !wrapped && !hidden;
    const page = parseWebAddress(
      line
        .slice(0, start.index)
        .match(/https?:\/\/[^\s"'<>()]*/g)
        ?.at(-1),
    );
    const challengeIsVerifier = verifiers.has(parameters.get('code_challenge') ?? '');
    found.push({ page, parameters, whole, challengeIsVerifier, lines: [first + 1, at + 1] });
  }
  return found;
}

/** The addresses at which a client starts a login, as copied from the browser or from the client's own output. */
export const loginAddressReader: Reader = {
  read(paste) {
    const logins = findLoginAddresses(paste);
    if (logins.length === 0) return undefined;
    return { formats: ['traffic.format.loginAddress'], facts: { logins }, cut: logins.length > MOST_LOGINS };
  },
};
