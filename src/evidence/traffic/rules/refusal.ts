import type { Exchange } from '../facts';
import { credentialIn, isServed, lacksScope, statusOf, wordsOf } from './exchange';
import { signedOtherwise } from './token';

const DENIAL =
  /not[ _]?found|no such|no (?:access|permission)|\bno \w+ (?:found|with|for|matches)|(?:does|do|could|can) ?n?[o']t (?:exist|belong|have (?:access|permission)|find|access|be found)|not (?:your|allowed|authori[sz]ed|permitted|accessible|available|visible)|denied|forbidden|unauthori[sz]ed|unknown(?! error)|\binvalid\b|non (?:è |sei |ti )?(?:stat[oa] )?(?:trovat|esist|appart|autorizzat|consentit|permess|valid|accessibil|disponibil|visibil|tu[oa]\b)|non (?:hai|puoi)|nessun[oa]? \S+ (?:trovat|con |corrispond)|negato|vietato|inesistente|introvabil|(?<!errore )sconosciut/i;
/** Nothing was done, and no reason is given. */
const NOTHING_DONE =
  /^errore?\b|"errore?" ?: ?["{t]|"(?:ok|success|found)" ?: ?false|^\W*(?:nessun[oa]?|nothing|no|0) |"\w*(?:deleted|updated|affected|modified|eliminat|aggiornat)\w*" ?: ?(?:0\b|false)/i;
/** Reasons that would have stopped the second user whoever the handle belonged to. */
const BESIDE_THE_POINT =
  /\btoken\b|\brole\b|\bruolo\b|rate.?limit|too many|troppe|time.?out|timed out|internal (?:server )?error|errore interno|unavailable|econn|-3270\d|-3260[013]|-3202\d|unknown tool|tool \S+ not found|validation|invalid arguments|not initiali[sz]ed|not logged|log ?in\b|authenticat|autentica|expired|scadut|(?:this|the) tool|questo (?:strumento|tool)|licen[csz]/i;

const OWNERSHIP =
  /(?:another|different|other) (?:user|principal|subject|identity)|belong|\bowne[rd]|someone else|altro utente|di un altro|appart|proprietari/i;

export const blamesOwnership = (exchange: Exchange): boolean => OWNERSHIP.test(wordsOf(exchange));

/** A result that reads like a refusal, though it is not marked as an error. */
export const soundsRefused = ({ answer }: Exchange): boolean =>
  [DENIAL, NOTHING_DONE].some((words) => words.test(answer.text.slice(0, 300)));

export const sameUser = (a: Exchange, b: Exchange): boolean => credentialIn(a)?.user === credentialIn(b)?.user;

/** Both are logged in, as different people. */
export const otherUser = (a: Exchange, b: Exchange): boolean =>
  credentialIn(a) !== undefined && credentialIn(b) !== undefined && !sameUser(a, b);

/** The second user was let in as a user, and then turned away. */
export function isTurnedAway(test: Exchange, owner: Exchange, exchanges: Exchange[]): boolean {
  const status = statusOf(test);
  const [theirs, owners] = [credentialIn(test), credentialIn(owner)];
  // "Unknown or expired" is how a careful server avoids saying which.
  const words = wordsOf(test).replace(/\bor? (?:expired|scadut\w)|(?:expired|scadut\w) or?\b/gi, '');
  if (lacksScope(test) || (BESIDE_THE_POINT.test(words) && !blamesOwnership(test))) return false;
  if (test.request?.headers.get('origin') !== owner.request?.headers.get('origin')) return false;
  // A tool that crashes fails too, so the error has to read like a refusal.
  if (status < 300) return test.answer.kind === 'failure' && (DENIAL.test(words) || blamesOwnership(test));
  if (exchanges.some((one) => credentialIn(one)?.value === theirs?.value && isServed(one)))
    return [400, 401, 403, 404].includes(status);

  // Nothing shows that the credential works, so the refusal may be of the credential itself.
  const [a, b] = [theirs?.claims, owners?.claims];
  const unfit =
    a &&
    b &&
    (a.iss !== b.iss ||
      a.sig === 'shared' ||
      signedOtherwise(a, b) ||
      !a.aud.some((name) => b.aud.includes(name)) ||
      (a.exp ?? Infinity) < (test.time ?? 0));
  const explained = Boolean(a && b) || blamesOwnership(test) || /sess|not found|non trovat/i.test(words);
  return !unfit && explained && (status === 403 || status === 404);
}
