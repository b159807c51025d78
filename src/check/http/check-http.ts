import type { Step } from '../../evidence/record/schema';
import { listTools, noteServer } from '../client';
import { resourceMetadataOf } from '../oauth/discovery';
import { Obstacle, toObstacle } from '../obstacle';
import type { CheckRun } from '../run';
import { Access } from './access';
import { waitForServerClock } from './clock';
import { counterfeit, introduce } from './credentials';
import { probe, tryHeaderMismatch, tryOrigins, trySessionWithoutCredential, tryWithoutCredential } from './experiments';
import { Gate } from './gate';
import type { Outgoing } from './send';
import { type HttpRun, Session } from './session';
import { tryBorrowedSession, tryHandle, tryRights } from './two-users';
import { type Answer, Wire } from './wire';

const NEED_A_CONNECTION: Step[] = ['tools', 'origin'];
const NEED_A_SECOND_USER: Step[] = ['rights', 'handle'];

/** Connects and lists the tools. */
async function enter(run: HttpRun, session: Session): Promise<void> {
  await session.open();
  noteServer(session.client, run);
  await session.use(session.credential ? 'tools' : 'login', (client) => listTools(client, run));
  session.hasListed = true;
}

/** What stopped it, if anything did. */
const obstacleOf = (work: Promise<unknown>): Promise<Obstacle | undefined> =>
  work.then(
    () => undefined,
    (error: unknown) => toObstacle(error, 'notMcp'),
  );

async function tryCredentials(run: HttpRun, access: Access, session: Session, control: Outgoing): Promise<void> {
  const { notebook, person } = run;
  const { credential: own } = session;
  const { kind } = access;
  if (!own || !kind) return;
  const purpose = kind === 'oauth' ? 'audience' : 'key';
  person.tell({ key: `check.progress.${purpose}` });
  await notebook.attempt(purpose, () =>
    probe(run, control, purpose, introduce(run, counterfeit(own), { kind, from: 'derived' })),
  );
  if (kind !== 'oauth') return;
  await notebook.attempt(
    'audience',
    async () => {
      const foreign = await access.foreign(own);
      await waitForServerClock(run, foreign.secret);
      await probe(run, control, 'audience', foreign);
      // A login takes time: the server must still be serving its own token.
      await probe(run, control, 'control', own);
    },
    'loginRefused',
  );
}

async function tryTwoUsers(run: HttpRun, access: Access, first: Session, opened: Session[]): Promise<void> {
  const { notebook, settings, person } = run;
  if (!first.credential) return;
  const steps: Step[] = [...NEED_A_SECOND_USER, ...(first.id ? ['session' as const] : [])];
  try {
    if (!settings.options['second-user']) throw new Obstacle('noSecondUser');
    if (first.isOnOldestTransport) throw new Obstacle('olderRevision', 'HTTP+SSE');
    person.tell({ key: 'check.progress.twoUsers' });
    const credential = await access.secondUser(first.credential);
    await waitForServerClock(run, credential.secret);
    const second = new Session(run, credential);
    opened.push(second);
    await second.open();
    await notebook.attempt('session', () => tryBorrowedSession(run, first, second));
    await notebook.attempt('rights', () => tryRights(run, first, second));
    await notebook.attempt('handle', () => tryHandle(run, first, second));
  } catch (error) {
    notebook.skip(steps, toObstacle(error, 'loginRefused'));
  }
}

/** Gets a credential, connects with it and lists the tools. */
async function signIn(run: HttpRun, access: Access, refusal?: Answer): Promise<Session | undefined> {
  const { notebook, person } = run;
  await notebook.attempt('anonymous', () => tryWithoutCredential(run));
  const own = await notebook.attempt('login', () => access.own(refusal), 'loginRefused');
  if (!own) return undefined;
  person.tell({ key: 'check.progress.tools' });
  const member = new Session(run, own);
  const obstacle = await obstacleOf(enter(run, member));
  if (obstacle) notebook.skip(['tools'], obstacle);
  return member;
}

/** Knocks with no credential, and gives the session to experiment in: that one, unless there is a login. */
async function getIn(run: HttpRun, access: Access, visitor: Session): Promise<Session | undefined> {
  const { notebook, person } = run;
  person.tell({ key: 'check.progress.anonymous' });
  const stopped = await obstacleOf(enter(run, visitor));
  if (stopped && !notebook.exchanges.some(({ response }) => response)) throw stopped;
  const refusal = stopped?.reason === 'refused' ? visitor.answer : undefined;
  if (refusal || access.hasCredentialAtHand) return signIn(run, access, refusal);

  if (stopped) notebook.skip(visitor.isOpen ? ['tools'] : ['anonymous', ...NEED_A_CONNECTION], stopped);
  else if (await notebook.attempt('metadata', () => resourceMetadataOf(run)))
    notebook.skip(['login', 'audience'], new Obstacle('notEnforced'));
  return visitor;
}

async function experiment(run: HttpRun, access: Access, opened: Session[]): Promise<void> {
  const { notebook, person } = run;
  const visitor = new Session(run);
  opened.push(visitor);
  const session = await getIn(run, access, visitor);
  if (session && session !== visitor) opened.push(session);
  const ofCredential: Step[] = access.kind ? [access.kind === 'oauth' ? 'audience' : 'key'] : [];
  // A wrong credential shows something only in a request that is refused without any.
  const control = (visitor.isOpen && session !== visitor && session?.listing) || session?.opening;
  if (!session?.isOpen || !control) {
    const steps = [...NEED_A_CONNECTION, ...ofCredential, ...(access.kind ? NEED_A_SECOND_USER : [])];
    notebook.skip(steps, new Obstacle(run.signal.aborted ? 'interrupted' : 'notConnected'));
    return;
  }

  person.tell({ key: 'check.progress.origin' });
  await notebook.attempt('origin', () => tryOrigins(run, control, session.credential));
  await notebook.attempt('headers', () => tryHeaderMismatch(run, session));
  if (visitor.hasListed) notebook.skip(ofCredential, new Obstacle('notEnforced'));
  else await tryCredentials(run, access, session, control);
  await tryTwoUsers(run, access, session, opened);
  if (session.credential) await notebook.attempt('anonymous', () => trySessionWithoutCredential(run, session));
}

/** Runs the experiments on a server over HTTP. It throws only where the server never answered. */
export async function checkOverHttp(base: CheckRun, url: URL): Promise<void> {
  const run: HttpRun = { ...base, url, wire: new Wire(new Gate(url, base), base) };
  const access = new Access(run);
  const opened: Session[] = [];
  try {
    await experiment(run, access, opened);
  } finally {
    for (const session of opened) await session.close();
    const { issuer, login, kind } = access;
    if (issuer && login) await run.notebook.attempt('rotation', () => issuer.tryRotation(login), 'loginRefused');
    else if (kind === 'oauth') run.notebook.skip(['rotation'], new Obstacle('noRefreshToken'));
    await issuer?.close();
  }
}
