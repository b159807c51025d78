import type { Finding } from '../../reading';
import type { Exchange } from '../facts';
import { credentialIn, isServed, sameRequest, sentHeader, statusOf, wordsOf } from './exchange';
import { about, decisive } from './finding';
import { blamesOwnership, isTurnedAway, otherUser, sameUser, soundsRefused } from './refusal';

const SESSION = 'mcp-session-id';
/** A session that was in use this many seconds ago has not timed out. */
const STILL_OPEN = 120;
const say = about('handle-bound-to-caller', 'credential', 'handle');
const repeat = { next: 'traffic.next.handlePair' } as const;

const issued = ({ response }: Exchange): string | undefined => response.headers.get(SESSION);

function judge(test: Exchange, session: string, exchanges: Exchange[]): Finding[] {
  const within = exchanges.filter((one) => sentHeader(one, SESSION) === session);
  // A variable stands for the session that was opened last before its first use.
  const opener = /^[$<]/.test(session)
    ? exchanges.findLast((one) => one.order < (within[0]?.order ?? 0) && issued(one))
    : exchanges.find((one) => issued(one) === session && sentHeader(one, SESSION) !== session);
  const owner = opener ?? within.find(isServed);
  if (!owner || !otherUser(owner, test)) return [];
  // The server ignored the session, and opened a new one.
  if (test.call?.method === 'initialize' || (!/^[$<]/.test(session) && (issued(test) ?? session) !== session))
    return [];
  if (isServed(test) && !(test.call?.method === 'tools/call' && soundsRefused(test)))
    return [say('contradicts', 'traffic.handle.sessionServed', [owner, test], { next: 'traffic.next.bindHandle' })];
  if (!isTurnedAway(test, owner, exchanges) || (test.call?.method === 'tools/call' && statusOf(test) < 300))
    return [say('inconclusive', 'traffic.handle.otherReason', [test], repeat)];

  const closed = within.some((one) => one.request?.method === 'DELETE' && one.order < test.order);
  const control = within.find(
    (one) =>
      sameUser(one, owner) &&
      isServed(one) &&
      (statusOf(test) !== 400 || sameRequest(one, test)) &&
      (one.order > test.order || (!closed && (test.time ?? 0) - (one.time ?? test.time ?? 0) <= STILL_OPEN)),
  );
  if (control || (statusOf(test) === 403 && /sess/i.test(wordsOf(test)) && blamesOwnership(test)))
    return [say('supports', 'traffic.handle.sessionRefused', [control ?? owner, test])];
  return [say('inconclusive', 'traffic.handle.noControl', [test], repeat)];
}

/** One user's `Mcp-Session-Id`, presented by another. */
export function sessionFindings(exchanges: Exchange[]): Finding[] {
  return decisive(
    exchanges.flatMap((test) => {
      const session = sentHeader(test, SESSION);
      return session && credentialIn(test) ? judge(test, session, exchanges) : [];
    }),
  );
}
