import type { Span } from './span';

/**
 * Prepares a search for many strings at once (Aho-Corasick), whose time does not depend on how many they are.
 * It gives the longest that ends at each offset.
 */
export function searchFor(words: string[]): (text: string) => Span[] {
  const size = words.reduce((sum, word) => sum + word.length, 1);
  const bits = 33 - Math.clz32(size);
  const slots = new Int32Array(2 ** bits);
  const parent = new Int32Array(size);
  const letter = new Uint16Array(size);
  const fallback = new Int32Array(size);
  const longest = new Int32Array(size);

  function slotOf(node: number, code: number): number {
    let slot = (Math.imul(node, 0x9e3779b1) + Math.imul(code, 0x85ebca6b)) >>> (32 - bits);
    for (let child = slots[slot]; child && (parent[child] !== node || letter[child] !== code); child = slots[slot])
      slot = (slot + 1) % slots.length;
    return slot;
  }

  function step(from: number, code: number): number {
    for (let node = from; ; node = fallback[node] ?? 0) {
      const child = slots[slotOf(node, code)] ?? 0;
      if (child || !node) return child;
    }
  }

  // Level by level, so that the shorter strings that a node falls back on are already there.
  let growing = words.map((word) => ({ word, node: 0 }));
  for (let depth = 0, nodes = 0; growing.length > 0; depth++) {
    growing = growing.filter(({ word }) => word.length > depth);
    for (const branch of growing) {
      const code = branch.word.charCodeAt(depth);
      const slot = slotOf(branch.node, code);
      if (!slots[slot]) {
        const shorter = depth > 0 ? step(fallback[branch.node] ?? 0, code) : 0;
        slots[slot] = ++nodes;
        parent[nodes] = branch.node;
        letter[nodes] = code;
        fallback[nodes] = shorter;
        longest[nodes] = longest[shorter] ?? 0;
      }
      branch.node = slots[slot] ?? 0;
      if (branch.word.length === depth + 1) longest[branch.node] = depth + 1;
    }
  }

  return (text) => {
    const spans: Span[] = [];
    for (let at = 0, node = 0; size > 1 && at < text.length; at++) {
      node = step(node, text.charCodeAt(at));
      const length = longest[node];
      if (!length) continue;
      const [start, last] = [at + 1 - length, spans.at(-1)];
      if (last && start < last[1]) [last[0], last[1]] = [Math.min(last[0], start), at + 1];
      else spans.push([start, at + 1]);
    }
    return spans;
  };
}
