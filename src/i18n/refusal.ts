import type { Key, Message, Params } from './keys';

/** The one error that a person is meant to read: the locales say what happened and what to do. */
export class Refusal extends Error implements Message {
  constructor(
    readonly key: Key,
    readonly params: Params = {},
  ) {
    super(key);
  }
}

export function explain(error: unknown): Message {
  if (error instanceof Refusal) return { key: error.key, params: error.params };
  return { key: 'errors.unexpected', params: { detail: error instanceof Error ? error.message : String(error) } };
}
