import { findEscaped } from './escapes';
import { findJwts } from './jwt';
import { findNamed } from './named';
import { findOpaque } from './opaque';
import { findPatterns } from './patterns';
import { findInProse } from './prose';
import { before, HIDDEN, merge, type Span } from './span';
import { findInTables } from './table';
import { followWrapped, isTail } from './wrapped';

function findPlain(text: string, found: Span[]): void {
  findNamed(text, found);
  findPatterns(text, found);
  findOpaque(text, found);
}

/** Every stretch that some rule takes for a secret, in order. */
export function findSecrets(text: string): Span[] {
  const found: Span[] = [];
  findJwts(text, found);
  const jwtEnds = new Set(found.map(([, end]) => end));
  findPlain(text, found);
  findInProse(text, found);
  findInTables(text, found);
  findEscaped(text, found, findPlain);

  const spans = merge(found);
  let followed = 0;
  for (const span of spans) {
    const [start, end] = span;
    if (end <= followed || jwtEnds.has(end) || text[end - 1] === HIDDEN || end - start < 8) continue;
    // Only a long line can have been wrapped so as to leave a few characters over.
    const shortest = /\n/.test(before(text, end, 30)) || end < 30 ? 8 : 1;
    followed = followWrapped(
      text,
      end,
      (piece, alone) => piece.length >= shortest && !piece.startsWith('eyJ') && isTail(piece, alone),
    );
    span[1] = followed;
  }
  return merge(spans);
}
