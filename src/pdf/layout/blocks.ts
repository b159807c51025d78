import type { Block, Heading, Text } from '../../report/document';
import type { Tone } from '../../report/shapes';
import { setDrawing, setImage } from './figures';
import { divide, type Frame, inset } from './frame';
import { decorated, drawAll, gap, heightOf, holdEnds, type Strip, sideBySide } from './strips';
import { setListing, setTable } from './tables';
import { addTag } from './tags';
import { setText } from './text';
import { HEADINGS, INKS, LEADING, SIZES, TINTS } from './theme';

const STATUS_WIDTH = 122;
/** The room at the left of the signature block for the field's own seal. */
export const SEAL_WIDTH = 72;

function setHeading({ rank, text, status }: Heading, frame: Frame): Strip[] {
  const { size, ink, level: usual } = HEADINGS[rank];
  const level = Math.min(usual, frame.outline.level + 1);
  if (rank !== 'item') frame.outline.level = level;
  const tag = addTag(frame.parent, `H${level}`);
  const words = setText(text, { size, ink, bold: true }, inset(frame, 0, status ? STATUS_WIDTH : 0), tag);
  const result = status && [
    gap(((size - SIZES.body) * LEADING * frame.scale) / 1.6),
    ...setText(
      status.text,
      { size: SIZES.body, ink: status.tone, tone: status.tone, bold: true, alignRight: true },
      inset(frame, frame.width - STATUS_WIDTH),
      addTag(frame.parent, 'P'),
    ),
  ];
  const bookmark: Strip = {
    height: 0,
    draw: (canvas, y) => {
      // The title stands beside the chapters, so that they are not all folded under it.
      const entry = { level: Math.max(level, 2), title: frame.typeface.printable(text), page: canvas.page, y };
      if (rank !== 'label') canvas.bookmarks.push(entry);
      if (rank === 'item') canvas.rule(frame.x, y - 5, frame.width);
    },
  };
  const underline: Strip = { height: 4, draw: (canvas, y) => canvas.rule(frame.x, y + 3, frame.width, 'accent', 1) };
  const strips = [bookmark, ...sideBySide([words, result ?? []]), ...(rank === 'chapter' ? [underline] : [])];
  return strips.map((strip) => ({ ...strip, keep: true }));
}

function setList(items: Text[], frame: Frame): Strip[] {
  const list = addTag(frame.parent, 'L', { attributes: { O: 'List', ListNumbering: 'Disc' } });
  return items.flatMap((text, index) => {
    const item = addTag(list, 'LI');
    const bullet = setText('•', { size: SIZES.body, ink: 'muted' }, frame, addTag(item, 'Lbl'));
    const body = setText(text, { size: SIZES.body }, inset(frame, 10), addTag(item, 'LBody'));
    return [gap(index > 0 ? 1.5 * frame.scale : 0), ...sideBySide([bullet, body])];
  });
}

function setPanel(tone: Tone, blocks: Block[], frame: Frame): Strip[] {
  const padding = gap(7 * frame.scale ** 2);
  const strips = holdEnds([padding, ...setBlocks(blocks, inset(frame, 15, 12), 2), padding], 45);
  return decorated(strips, (canvas, y, height) => {
    canvas.background({ x: frame.x, y, width: frame.width, height }, TINTS[tone]);
    canvas.background({ x: frame.x, y, width: 3, height }, INKS[tone]);
  });
}

function setSignature(name: string, blocks: Block[], frame: Frame): Strip[] {
  const strips = [gap(11), ...setBlocks(blocks, inset(frame, SEAL_WIDTH, 12), 2), gap(11)];
  const height = heightOf(strips);
  const tag = addTag(frame.parent, 'Form', { alt: frame.typeface.printable(name) });
  const draw: Strip['draw'] = (canvas, y) => {
    drawAll(strips, canvas, y);
    canvas.spots.push({
      kind: 'signature',
      box: { x: frame.x, y, width: frame.width, height },
      tag,
      name: tag.alt ?? '',
    });
  };
  return [{ height, draw }];
}

function setBlock(block: Block, frame: Frame): Strip[] {
  switch (block.kind) {
    case 'heading':
      return setHeading(block, frame);
    case 'paragraph':
      return setText(
        block.text,
        { size: SIZES[block.size ?? 'body'], tone: block.tone, alignRight: block.alignRight },
        frame,
        addTag(frame.parent, 'P'),
      );
    case 'list':
      return setList(block.items, frame);
    case 'table':
      return setTable(block, frame, (blocks, cell) => setBlocks(blocks, cell, 0));
    case 'listing':
      return setListing(block, frame);
    case 'image':
      return setImage(block, frame);
    case 'drawing':
      return setDrawing(block.drawing, frame);
    case 'columns':
      return sideBySide(
        divide(frame, block.widths, 20).map((column, at) => setBlocks(block.columns[at] ?? [], column, 2)),
      );
    case 'panel':
      return setPanel(block.tone, block.blocks, frame);
    case 'signature':
      return setSignature(block.name, block.blocks, frame);
  }
}

function spaceBetween(above: Block, below: Block, usual: number): number {
  if (below.kind === 'heading') return HEADINGS[below.rank].before - (above.kind === 'heading' ? 4 : 0);
  if (above.kind === 'heading') return HEADINGS[above.rank].after;
  if (below.kind === 'columns') return HEADINGS.label.before;
  return [above, below].some(({ kind }) => kind === 'panel' || kind === 'signature' || kind === 'drawing')
    ? usual + 3
    : usual;
}

/** How much of what follows a heading has to be on the heading's page. */
const UNDER_HEADING = 52;

export function setBlocks(blocks: readonly Block[], frame: Frame, spacing = 4): Strip[] {
  let sinceHeading = Number.POSITIVE_INFINITY;
  return blocks.flatMap((block, index) => {
    const above = blocks[index - 1];
    const space = above ? [gap(spaceBetween(above, block, spacing) * frame.scale ** 3)] : [];
    const strips = setBlock(block, frame);
    if (block.kind === 'heading') sinceHeading = 0;
    else {
      const next = blocks[index + 1];
      // A short item may end a page; a row's or a chapter's opening words may not.
      const ends = next?.kind === 'heading' && (next.rank !== 'item' || sinceHeading > 0 || block.kind !== 'paragraph');
      for (const strip of strips) {
        sinceHeading += strip.height;
        if (sinceHeading < UNDER_HEADING && !(ends && strip === strips.at(-1))) strip.keep = true;
      }
    }
    return [...space, ...strips];
  });
}
