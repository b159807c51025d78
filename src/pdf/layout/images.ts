import { JpegEmbedder, type PDFDocument, type PDFRef } from 'pdf-lib';
import { kindOf } from '../../case/evidence';
import { inspectImage, stripMetadata } from '../../evidence/image';
import type { Block } from '../../report/document';
import type { EmbeddedImage } from './frame';
import { embedPng } from './png';

function picturesIn(blocks: readonly Block[]): Uint8Array[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'columns') return picturesIn(block.columns.flat());
    return block.kind === 'image' ? [block.bytes] : [];
  });
}

async function embedJpeg(pdf: PDFDocument, bytes: Uint8Array): Promise<PDFRef> {
  const jpeg = await JpegEmbedder.for(stripMetadata(bytes));
  if (jpeg.colorSpace === 'DeviceCMYK' || jpeg.bitsPerComponent !== 8)
    throw new RangeError('Not allowed in this PDF/A');
  return jpeg.embedIntoContext(pdf.context);
}

async function embedImage(pdf: PDFDocument, bytes: Uint8Array): Promise<EmbeddedImage> {
  const { width, height, orientation } = inspectImage(bytes);
  const ref = kindOf(bytes) === 'png' ? await embedPng(pdf, bytes, width, height) : await embedJpeg(pdf, bytes);
  const onItsSide = orientation >= 5;
  return { ref, orientation, width: onItsSide ? height : width, height: onItsSide ? width : height };
}

/** An image that cannot be embedded is left out of the result, and the report says so in its place. */
export async function embedImages(
  pdf: PDFDocument,
  blocks: readonly Block[],
  onProgress: (fraction: number) => void,
): Promise<Map<Uint8Array, EmbeddedImage>> {
  const pictures = [...new Set(picturesIn(blocks))];
  const images = new Map<Uint8Array, EmbeddedImage>();
  for (const [index, bytes] of pictures.entries()) {
    const image = await embedImage(pdf, bytes).catch(() => undefined);
    if (image) images.set(bytes, image);
    onProgress((index + 1) / pictures.length);
  }
  return images;
}
