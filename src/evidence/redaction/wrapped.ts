import { isMixedCase, isRandom, isWords } from './looks';
import { matchAt, QUOTES, regex } from './syntax';

/** A line break inside a token, with what a terminal, a shell or a mail program puts around it. */
export const BREAK = /(?:[=\\] ?| )?[\r\n][ \t>]{0,40}/g;

const BREAK_HERE = new RegExp(BREAK.source, 'y');
/** An `=` is base64's padding unless a value follows it. */
const PIECE = /[\w+/.~-]+(?:={1,2}(?![\w"'$\0/~%[{]|\.\/|-{1,2}\w))?/y;
/** After a header's name, a variable's, a user's or a function's. */
const STARTS_SOMETHING = /[:=@(\0]| +=|\p{L}/uy;
const ENDS_LINE = regex('y')` ?[\r\n]|[${QUOTES}\\]`;

/** Follows a token over the lines that mail or a terminal has wrapped it on, for as long as `belongs` agrees. */
export function followWrapped(text: string, from: number, belongs: (piece: string, alone: boolean) => boolean): number {
  let end = from;
  for (let gap = matchAt(BREAK_HERE, text, end); gap; gap = matchAt(BREAK_HERE, text, end)) {
    const piece = matchAt(PIECE, text, end + gap.length);
    const next = end + gap.length + piece.length;
    if (!piece || matchAt(STARTS_SOMETHING, text, next)) break;
    if (!belongs(piece, Boolean(matchAt(ENDS_LINE, text, next)) || next === text.length)) break;
    end = next;
  }
  return end;
}

/** Whether a piece at the start of a line is the rest of a token rather than a word, a number or a path. */
export function isTail(piece: string, alone: boolean): boolean {
  if (isWords(piece) || /^(?:[\d.-]+$|HTTP\/|[./-]|v?\d+\.\d|sha\d)|\.[a-z]{2,4}$/.test(piece)) return false;
  if (alone) return /\d/.test(piece) || isRandom(piece);
  return piece.length >= 6 && isRandom(piece) && (isMixedCase(piece) || piece.length >= 16);
}
