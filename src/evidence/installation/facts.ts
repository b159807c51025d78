import type { Component } from '../../case/reply';
import type { Lines } from '../reading';

export interface PackageFact {
  /** Absent when the format does not tell, as in a bare `name version` line. */
  ecosystem?: Component['ecosystem'];
  name: string;
  /** As written: exact, a range or a tag. Empty for "any", and absent when the paste does not show it. */
  version?: string;
  /** `declared` is asked for in a manifest; `launched` is fetched by a launch command, which no lockfile binds. */
  role: 'installed' | 'locked' | 'declared' | 'launched';
  /** The package that brings this copy. */
  via?: string;
  lines: Lines;
}

export interface ToolFact {
  name: string;
  description: string;
  readOnly?: boolean;
  destructive?: boolean;
  lines: Lines;
}

/** One enabled entry of a client's configuration. */
export interface ServerFact {
  name: string;
  command: string[];
  url?: string;
  /** It sends headers or logs in, so the address is not its only credential. */
  hasLogin: boolean;
  lines: Lines;
}

/** A setting that decides whether the client asks before it calls a tool. */
export interface ApprovalFact {
  server: string;
  url?: string;
  /** `hint-by-default`: the client goes by hints unless told otherwise somewhere outside this file. */
  kind: 'unasked' | 'hint' | 'hint-by-default' | 'always-asks';
  setting: string;
  /** The names it covers; `*` stands for any text. */
  tools: string[];
  except: string[];
  lines: Lines;
}

export interface Configuration {
  servers: ServerFact[];
  approvals: ApprovalFact[];
  /** How many servers are switched off. */
  disabled: number;
  /** Some of it was too long to read. */
  cut?: boolean;
}

export interface ListenerFact {
  host: string;
  /** First and last: a container may publish a range. */
  ports: readonly [number, number];
  /** For a published port, the container's port and the row that names it. */
  target?: string;
  /** The id of the process that holds it, unless that is one that holds ports for many programs. */
  process?: string;
  /** The command may have left other listeners of the same port out. */
  filtered: boolean;
  inContainer: boolean;
  /** It belongs to a tunnel, a proxy or a database, so the server listens somewhere else. */
  relayed: boolean;
  lines: Lines;
}
