import { setTimeout as sleep } from 'node:timers/promises';
import { startOf } from '../oauth/claims';
import type { HttpRun } from './session';

/** In milliseconds. Some servers, such as uvicorn, renew their `Date` header only once a second. */
const CATCHING_UP = 2000;

/** The refusal of a token proves nothing while the server's clock shows a time before the token's start. */
export async function waitForServerClock({ notebook, url }: HttpRun, token: string): Promise<void> {
  const lastAnswer = notebook.exchanges.findLast(({ request, response }) => request.url === url.href && response);
  if (startOf(token) > Date.parse(lastAnswer?.response?.headers.date ?? '')) await sleep(CATCHING_UP);
}
