import { type Attempt, attemptsAt } from '../attempt';
import type { Endpoint } from '../endpoints';
import { isServed, sameCredential, sameRequest, sentHeader, statusOf } from '../exchange';
import type { Exchange } from '../facts';
import { says, saysOnly } from '../refusal';

const headers = attemptsAt('headers-match-body', ['address'], 'traffic.next.headersPair');
/** Earlier revisions have no such headers, and rightly ignore them. */
const FIRST_REVISION = '2026-07-28';

function disagrees(exchange: Exchange): boolean {
  const differs = (header: string, inBody: string | undefined): boolean => {
    const sent = sentHeader(exchange, header);
    // A variable or a Base64 value may stand for the same thing.
    return (
      sent !== undefined && inBody !== undefined && sent !== inBody && !/^=\?|\$/.test(sent) && !inBody.includes('$')
    );
  };
  const revision = sentHeader(exchange, 'mcp-protocol-version') ?? '';
  return (
    revision >= FIRST_REVISION &&
    (differs('mcp-method', exchange.call?.method) || differs('mcp-name', exchange.call?.tool))
  );
}

/** What the server does when the headers announce one request and the body holds another. */
export function headerAttempts({ exchanges }: Endpoint): Attempt[] {
  return exchanges.filter(disagrees).map((test) => {
    if (isServed(test)) return headers.fails('traffic.headers.served', [test], { next: 'traffic.next.checkHeaders' });
    const control = exchanges.find(
      (one) => isServed(one) && !disagrees(one) && sameCredential(one, test) && sameRequest(one, test),
    );
    // A missing header gets the same error code, and is noticed without a look at the body.
    const blamesMismatch = says(test, 'blamesMismatch') && !saysOnly(test, 'blamesAbsence');
    return control && statusOf(test) === 400 && blamesMismatch
      ? headers.passes('traffic.headers.refused', [test, control])
      : headers.misses('traffic.headers.noPair', [test]);
  });
}
