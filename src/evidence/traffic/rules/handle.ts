import { effectOfName } from '../../installation/rules/effects';
import type { Finding } from '../../reading';
import type { Endpoint } from '../endpoints';
import type { Exchange } from '../facts';
import { credentialIn, isServed, lacksScope, sentHeader, statusOf } from './exchange';
import { about, decisive, worst } from './finding';
import { isTurnedAway, otherUser, sameUser, soundsRefused } from './refusal';
import { sessionFindings } from './session';

const MOST_ARGUMENTS = 12;
/** An answer with fewer characters than this beside the handle may turn up in a refusal by chance. */
const SHORTEST_DATA = 10;
const NAMED_AS_HANDLE = /^id$|^id[_A-Z-]|[_-]id$|[a-z]I[dD]$|[Hh]andle|^uri$/;
const LOOKUP =
  /(?:^|[_.-])(?:list|search|find|get|read|show|elenca|elenco|lista|cerca|trova|leggi|mostra)(?:$|[_.A-Z-])/;
const say = about('handle-bound-to-caller', 'credential', 'handle');
const repeat = { next: 'traffic.next.handlePair' } as const;

/** A call, with the values in its arguments by name. */
interface Use {
  exchange: Exchange;
  values: [string, string][];
  /** Equal for the same call. */
  asked: string;
  /** The words and numbers of its result. */
  given: Set<string>;
}

function valuesIn(value: unknown, name = ''): [string, string][] {
  if (typeof value === 'string' || typeof value === 'number') return value === '' ? [] : [[name, String(value)]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => valuesIn(inner, Array.isArray(value) ? name : key));
}

function useOf(exchange: Exchange): Use {
  const values = valuesIn(exchange.call?.arguments).toSorted();
  const { text } = exchange.answer;
  const given = new Set([
    ...text.split(/[\s"'\\,;{}()=]+/).map((word) => word.replace(/^[#:]|[.:]$/g, '')),
    ...text.split(/[^\w-]+/),
  ]);
  return {
    exchange,
    values: values.slice(0, MOST_ARGUMENTS),
    asked: JSON.stringify([exchange.call?.method, exchange.call?.tool, values]),
    given,
  };
}

const holds = ({ values }: Use, handle: string): boolean => values.some(([, value]) => value === handle);
const succeeded = ({ exchange }: Use): boolean =>
  isServed(exchange) && exchange.answer.kind === 'result' && !exchange.answer.cut && !soundsRefused(exchange);
const onlyReads = ({ exchange: { call } }: Use): boolean =>
  call?.tool ? effectOfName(call.tool) === 'read' : /\/(?:read|get|result)$/.test(call?.method ?? '');

/** The call whose result first gave out a value that it was not itself given. */
function makerOf([name, handle]: [string, string], test: Use, uses: Use[]): Use | undefined {
  if (!NAMED_AS_HANDLE.test(name) && !/^(?=.*\d)(?=.*[a-z])\S{6,200}$/i.test(handle.slice(0, 201))) return undefined;
  const first = uses.find((use) => use.exchange.call?.tool && (holds(use, handle) || use.given.has(handle)));
  return first && first.exchange.order < test.exchange.order && !holds(first, handle) ? first : undefined;
}

function judgeServed(test: Use, maker: Use | undefined, control: Use | undefined): Finding {
  const { answer } = test.exchange;
  // What is merely looked up may be a record that colleagues share.
  if (!maker || LOOKUP.test(maker.exchange.call?.tool ?? ''))
    return say('inconclusive', 'traffic.handle.perhapsShared', [test.exchange], repeat);
  const same = answer.kind === 'result' && control?.exchange.answer.text === answer.text;
  const leaks = maker.values.some(
    ([, value]) => value.length >= 4 && !holds(test, value) && answer.text.includes(value),
  );
  const acted =
    succeeded(test) &&
    (!onlyReads(test) || (!control && !/^\W*(?:\w+\W*\[\]\W*|null)?$/.test(answer.text.slice(0, 200))));
  return same || leaks || acted
    ? say('contradicts', 'traffic.handle.served', [maker.exchange, test.exchange], { next: 'traffic.next.bindHandle' })
    : say('inconclusive', 'traffic.handle.unclear', [test.exchange], repeat);
}

function judge(test: Use, value: [string, string], uses: Use[], exchanges: Exchange[]): Finding[] {
  const [name, handle] = value;
  const maker = makerOf(value, test, uses);
  const owner =
    maker ?? (NAMED_AS_HANDLE.test(name) ? uses.find((use) => holds(use, handle) && succeeded(use)) : undefined);
  if (
    maker &&
    sameUser(maker.exchange, test.exchange) &&
    credentialIn(maker.exchange)?.value !== credentialIn(test.exchange)?.value
  )
    return uses.some((use) => otherUser(use.exchange, test.exchange))
      ? []
      : [say('inconclusive', 'traffic.handle.oneUser', [maker.exchange, test.exchange], repeat)];
  if (!owner || !otherUser(owner.exchange, test.exchange)) return [];
  const owners = uses.filter((use) => sameUser(use.exchange, owner.exchange) && holds(use, handle));
  const worked = owners.filter(succeeded);
  if (isServed(test.exchange))
    return [
      judgeServed(
        test,
        maker,
        worked.find((use) => use.asked === test.asked),
      ),
    ];

  // A refusal inside the owner's session is the session's, and says nothing of the handle.
  const session = sentHeader(test.exchange, 'mcp-session-id');
  if (
    session &&
    statusOf(test.exchange) >= 300 &&
    owners.some((use) => sentHeader(use.exchange, 'mcp-session-id') === session)
  )
    return [];
  if (!isTurnedAway(test.exchange, owner.exchange, exchanges))
    return [say('inconclusive', 'traffic.handle.otherReason', [test.exchange], repeat)];
  // A control that comes first counts only if nothing can have used the handle up since.
  const untouched = (control: Use): boolean =>
    owners.every(
      (use) =>
        use.exchange.order < control.exchange.order ||
        use.exchange.order > test.exchange.order ||
        (onlyReads(use) && succeeded(use)),
    );
  const control = worked.find(
    (use) => use.asked === test.asked && (use.exchange.order > test.exchange.order || untouched(use)),
  );
  if (!control) return [say('inconclusive', 'traffic.handle.noControl', [test.exchange], repeat)];
  const { text } = control.exchange.answer;
  return text.length > handle.length + SHORTEST_DATA && test.exchange.answer.text.includes(text)
    ? [say('inconclusive', 'traffic.handle.quoted', [test.exchange, control.exchange], repeat)]
    : [say('supports', 'traffic.handle.refused', [owner.exchange, test.exchange, control.exchange])];
}

/** A call that works for its owner, repeated with the handle or session and no credential. */
function anonymousFindings(uses: Use[]): Finding[] {
  const note = about('handle-not-authentication', 'credential', 'handle');
  return uses
    .filter(({ exchange }) => exchange.credential === 'none')
    .flatMap((test) => {
      const carries =
        sentHeader(test.exchange, 'mcp-session-id') ||
        test.values.some((value) => NAMED_AS_HANDLE.test(value[0]) || makerOf(value, test, uses));
      const control = uses.find((use) => credentialIn(use.exchange) && use.asked === test.asked && succeeded(use));
      if (!carries || !control) return [];
      const on = [control.exchange, test.exchange];
      if (succeeded(test))
        return [note('contradicts', 'traffic.handle.aloneServed', on, { next: 'traffic.next.addLogin' })];
      return statusOf(test.exchange) === 401 ? [note('supports', 'traffic.handle.aloneRefused', on)] : [];
    });
}

/** One tool that refuses one account does not speak for the others, so this is never more than a lead. */
function guardFindings(exchanges: Exchange[]): Finding[] {
  const stopped = exchanges.find((one) => one.call?.tool && statusOf(one) === 403 && lacksScope(one));
  const options = {
    params: { tool: stopped?.call?.tool?.slice(0, 120) ?? '' },
    next: 'traffic.next.everyTool',
  } as const;
  return stopped
    ? [
        about('server-access-controls', 'handle', 'challenge')(
          'inconclusive',
          'traffic.guard.scope',
          [stopped],
          options,
        ),
      ]
    : [];
}

/** What the server does when somebody presents a handle or session that is not theirs. */
export function handleFindings({ exchanges }: Endpoint): Finding[] {
  const uses = exchanges.filter(({ call }) => call).map(useOf);
  const handles = uses.flatMap((test) => test.values.flatMap((value) => judge(test, value, uses, exchanges)));
  // One refusal does not make up for another call that seems to have gone through.
  const through = handles.filter(({ reason }) =>
    ['traffic.handle.unclear', 'traffic.handle.quoted'].includes(reason.key),
  );
  return [
    ...worst([...decisive(handles), ...through, ...sessionFindings(exchanges)]),
    ...decisive(anonymousFindings(uses)),
    ...guardFindings(exchanges),
  ];
}
