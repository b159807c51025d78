import * as z from 'zod/mini';
import { STAGES } from './choices';
import { citationsSchema, day, slug, text } from './fields';

export const TRANSPORTS = ['remote-http', 'local-http', 'stdio'] as const;
export const LOGINS = ['oauth', 'api-key', 'none'] as const;
export const EFFECTS = ['write', 'send', 'delete', 'pay'] as const;
export const ANSWERS = ['yes', 'partly', 'no', 'unknown', 'not-applicable', 'vendor'] as const;
export const ECOSYSTEMS = ['npm', 'PyPI', 'Go', 'Maven', 'NuGet', 'crates.io', 'RubyGems', 'app'] as const;
export const FLAGS = ['closed', 'bridge', 'userLogin', 'downstreamApis', 'stateHandles', 'usesSecrets'] as const;

const componentSchema = z.strictObject({ ecosystem: z.enum(ECOSYSTEMS), name: text, version: text });

/** A tool that does more than read, with what stops it on the server. */
const toolSchema = z.strictObject({ name: text, effect: z.enum(EFFECTS), guard: z.optional(text) });

const flag = z.optional(z.boolean());

/** The integrator's technical account. What is absent is not known, and rules nothing out. */
const setupSchema = z.strictObject({
  stage: z.optional(z.enum(STAGES)),
  transport: z.optional(z.enum(TRANSPORTS)),
  login: z.optional(z.enum(LOGINS)),
  server: z.optional(text),
  closed: flag,
  bridge: flag,
  userLogin: flag,
  downstreamApis: flag,
  stateHandles: flag,
  usesSecrets: flag,
  components: z.optional(z.array(componentSchema)),
  /** Empty means "no tool writes"; absent means "not stated". */
  tools: z.optional(z.array(toolSchema)),
  /** By advisory id: whether the setting that its fix needs is on. */
  settings: z.optional(z.record(z.string().check(z.regex(/^[A-Za-z0-9][\w.-]{0,79}$/)), z.boolean())),
});

const answerSchema = z.strictObject({
  value: z.enum(ANSWERS),
  /** For `not-applicable`, the reason. */
  note: z.optional(text),
  evidence: z.optional(citationsSchema),
  fix: z.optional(text),
  fixBy: z.optional(day),
});

export const replyFields = {
  kind: z.literal('reply'),
  role: z.enum(['integrator', 'vendor']),
  setup: z.optional(setupSchema),
  /** Only what this reply adds or changes. */
  answers: z.record(slug, answerSchema),
  /** Answers to the owner's own questions, by question id. */
  responses: z.optional(z.record(slug, text)),
  note: z.optional(text),
};

export type Component = z.infer<typeof componentSchema>;
export type Tool = z.infer<typeof toolSchema>;
export type Setup = z.infer<typeof setupSchema>;
export type Answer = z.infer<typeof answerSchema>;
