import type { Key, Message } from '../../i18n/keys';
import { type Address, spell } from '../address';
import type { Finding, Lines, Outcome } from '../reading';
import { type Attempt, joinLines, linesShowing } from './attempt';
import { areNeighbours } from './endpoints';
import type { Exchange } from './facts';
import { findFlaw } from './flaws';
import { PASSABLE } from './purposes';
import type { Standing } from './standing';
import { findUnexplained } from './unexplained';

/** An attempt, with where it was made. One without a standing is a lead that is true of any server. */
export interface PlacedAttempt extends Attempt {
  standing?: Standing;
  address?: Address;
}

const NOT_TIED: Record<Exclude<Standing['is'], 'ours' | 'elsewhere'>, [reason: Key, next: Key]> = {
  unshown: ['traffic.address.unshown', 'traffic.next.sameAddress'],
  untied: ['traffic.address.unshown', 'traffic.next.withMetadata'],
  masked: ['traffic.address.masked', 'traffic.next.plainAddress'],
  unparseable: ['traffic.address.unparseable', 'traffic.next.stateAddress'],
};

const toFinding = ({ requirement, reason, next, lines }: Attempt, outcome: Outcome): Finding => ({
  requirement,
  outcome,
  reason,
  ...(next && { next }),
  lines,
});

const withheld = ({ requirement, lines }: Attempt, reason: Message, next: Key, more: Lines[] = []): Finding => ({
  requirement,
  outcome: 'inconclusive',
  reason,
  next: { key: next },
  lines: joinLines([...lines, ...more]),
});

/** What was sent for one test can fail another or cast doubt on it, but is no try at it. */
function counts({ requirement, result, standing, exchanges: [test] }: PlacedAttempt): boolean {
  if (!test?.purpose || !standing || result === 'fails' || result === 'doubts') return true;
  return PASSABLE[test.purpose].some((id) => id === requirement);
}

/** A right pair supports only if it is tied to the server, and nothing else in the paste speaks against it. */
function judgePass(pass: PlacedAttempt, away: PlacedAttempt[], exchanges: Exchange[]): Finding {
  const { standing, address } = pass;
  if (standing && standing.is !== 'ours' && standing.is !== 'elsewhere') {
    const [key, next] = NOT_TIED[standing.is];
    return withheld(pass, { key }, next);
  }
  const unexplained = findFlaw(pass) ?? findUnexplained(pass, address, exchanges);
  if (unexplained) {
    const { exchange, reason } = unexplained;
    const message = { key: reason, params: { line: exchange.response.line } };
    return withheld(pass, message, 'traffic.next.explainLine', linesShowing(exchange, ['credential']));
  }
  const nextDoor = away.find(
    (other) =>
      ['fails', 'doubts'].includes(other.result) &&
      other.exchanges.length > 0 &&
      address &&
      other.address &&
      areNeighbours(address, other.address),
  );
  if (!nextDoor?.address) return toFinding(pass, 'supports');
  const params = { address: spell(nextDoor.address), line: nextDoor.exchanges[0]?.response.line ?? 1 };
  return withheld(pass, { key: 'traffic.unexplained.nextDoor', params }, 'traffic.next.explainLine', nextDoor.lines);
}

function decide(attempts: PlacedAttempt[], exchanges: Exchange[]): Finding | undefined {
  const here = attempts.filter(({ standing }) => standing && standing.is !== 'elsewhere');
  const away = attempts.filter(({ standing }) => standing?.is === 'elsewhere');

  const failure = here.find(({ result }) => result === 'fails');
  if (failure) return toFinding(failure, 'contradicts');
  const doubt = here.find(({ result }) => result === 'doubts');
  if (doubt) return toFinding(doubt, 'inconclusive');
  const passes = here.filter(({ result }) => result === 'passes').map((pass) => judgePass(pass, away, exchanges));
  if (passes.length > 0) return passes.find(({ outcome }) => outcome === 'supports') ?? passes[0];

  // What is shown of this server outranks a remark that something is about another, which outranks a lead.
  const stranger = away.find(({ result }) => result !== 'misses') ?? away.at(-1);
  if (here.length === 0 && stranger?.standing?.is === 'elsewhere') {
    const params = { address: spell(stranger.standing.address) };
    return withheld(stranger, { key: 'traffic.address.elsewhere', params }, 'traffic.next.sameAddress');
  }
  const last = here.at(-1) ?? attempts.at(-1);
  return last && toFinding(last, 'inconclusive');
}

/** The one place where attempts become findings: at most one for each requirement. */
export function combine(all: PlacedAttempt[], exchanges: Exchange[]): Finding[] {
  const attempts = all.filter(counts);
  const requirements = new Set(attempts.map(({ requirement }) => requirement));
  return [...requirements].flatMap(
    (id) =>
      decide(
        attempts.filter(({ requirement }) => requirement === id),
        exchanges,
      ) ?? [],
  );
}
