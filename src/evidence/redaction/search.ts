import type { Span } from './span';

/**
 * Prepares a search for many strings at once (Aho-Corasick), whose time does not depend on how many they are.
 * Hostile text holds hundreds of thousands of secrets, on which modern-ahocorasick takes three times as long.
 * It gives the longest that ends at each offset, and may leave out those within `known`, which are in order.
 */
export function searchFor(words: readonly string[]): (text: string, known?: Span[]) => Span[] {
  const size = words.reduce((sum, word) => sum + word.length, 2);
  // A child mostly comes right after its parent, so only forks, one a word, need the hash table.
  // A slot holds the parent, the letter and the child side by side, since reaching memory is what takes the time.
  const bits = 33 - Math.clz32(words.length);
  const forks = new Int32Array(3 * 2 ** bits);
  /** The letter that leads from a node to the next, plus one; 0 where the next is not its child. */
  const onward = new Int32Array(size);
  const fallback = new Int32Array(size);
  const isReached = new Uint8Array(size);
  const longest = new Int32Array(size);
  const used = new Uint8Array(2 ** 16);

  function slotOf(node: number, code: number): number {
    let slot = 3 * ((Math.imul(node, 0x9e3779b1) + Math.imul(code, 0x85ebca6b)) >>> (32 - bits));
    while (forks[slot + 2] && (forks[slot] !== node || forks[slot + 1] !== code)) slot = (slot + 3) % forks.length;
    return slot;
  }

  function addFork(node: number, code: number, child: number): void {
    const slot = slotOf(node, code);
    forks[slot] = node;
    forks[slot + 1] = code;
    forks[slot + 2] = child;
  }

  const childOf = (node: number, code: number): number =>
    onward[node] === code + 1 ? node + 1 : (forks[slotOf(node, code) + 2] ?? 0);

  /** Works out a node's fallback only once the text reaches it: most spellings of a secret never occur. */
  function step(from: number, code: number): number {
    let node = from;
    let child = childOf(node, code);
    while (!child && node) {
      node = fallback[node] ?? 0;
      child = childOf(node, code);
    }
    if (child && !isReached[child]) {
      isReached[child] = 1;
      const shorter = node && step(fallback[node] ?? 0, code);
      fallback[child] = shorter;
      longest[child] ||= longest[shorter] ?? 0;
    }
    return child;
  }

  let nodes = 0;
  for (const word of words) {
    let node = 0;
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      let child = node < nodes && childOf(node, code);
      if (!child) {
        child = ++nodes;
        used[code] = 1;
        if (child === node + 1) onward[node] = code + 1;
        else addFork(node, code, child);
      }
      node = child;
    }
    longest[node] = word.length;
  }

  return (text, known = []) => {
    const spans: Span[] = [];
    for (let at = 0, node = 0, next = 0; nodes && at < text.length; at++) {
      const span = known[next];
      if (span && at >= span.start) {
        next++;
        // No word runs into this stretch, and none can run out of it.
        if (!node && !used[text.charCodeAt(span.end)]) at = span.end;
      }
      const code = text.charCodeAt(at);
      node = used[code] ? step(node, code) : 0;
      const length = longest[node];
      if (!length) continue;
      const start = at + 1 - length;
      const last = spans.at(-1);
      if (last && start < last.end) [last.start, last.end] = [Math.min(last.start, start), at + 1];
      else spans.push({ start, end: at + 1 });
    }
    return spans;
  };
}
