import type { Entry } from './entry';

/** The ids of the entries that nothing builds on. */
export function heads(entries: readonly Entry[]): string[] {
  const built = new Set(entries.flatMap(({ body }) => body.parents));
  return entries.map(({ id }) => id).filter((id) => !built.has(id));
}

export interface Order {
  /** Parents before children; among equals, by the writer's clock, for display only. */
  sorted: Entry[];
  /** Those of the given entries that no other of them builds on, directly or not. Several stand side by side. */
  latest: <E extends Entry>(among: readonly E[]) => E[];
  buildsOn: (later: string, earlier: string) => boolean;
  /** Parents that are named and not here. */
  missing: string[];
}

/** Entries are named by their hash, which covers their parents, so they cannot form a loop. */
export function orderOf(entries: readonly Entry[]): Order {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const ancestors = new Map<string, Set<string>>();
  const missing = new Set<string>();
  const sorted: Entry[] = [];

  function visit(entry: Entry): Set<string> {
    const known = ancestors.get(entry.id);
    if (known) return known;
    const found = new Set<string>();
    for (const id of entry.body.parents) {
      const parent = byId.get(id);
      if (!parent) missing.add(id);
      // Only a review can build on a review.
      if (!parent || (parent.body.kind === 'review' && entry.body.kind !== 'review')) continue;
      for (const earlier of [id, ...visit(parent)]) found.add(earlier);
    }
    ancestors.set(entry.id, found);
    sorted.push(entry);
    return found;
  }
  for (const entry of entries.toSorted((a, b) => Date.parse(a.body.at) - Date.parse(b.body.at))) visit(entry);

  const buildsOn = (later: string, earlier: string): boolean => ancestors.get(later)?.has(earlier) ?? false;
  return {
    sorted,
    buildsOn,
    latest: (among) => among.filter(({ id }) => !among.some((other) => buildsOn(other.id, id))),
    missing: [...missing].sort(),
  };
}
