import { concatBytes } from '@noble/hashes/utils.js';

/** The platform's own zlib, which is several times quicker than one in JavaScript. */
export async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new CompressionStream('deflate'));
  // Not through a `Response`, for which Node would first load its whole HTTP client.
  const pieces: Uint8Array[] = [];
  await stream.pipeTo(new WritableStream({ write: (piece) => void pieces.push(piece) }));
  return concatBytes(...pieces);
}

/** Throws as soon as the data turns out to be of any other size, so that it cannot swell without end. */
export async function inflateExactly(bytes: Uint8Array, size: number): Promise<Uint8Array> {
  // Fed in small pieces, since a stream inflates a whole piece before it can be stopped.
  const PIECE = 16_384;
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (controller) => {
      if (fed < bytes.length) controller.enqueue(bytes.slice(fed, fed + PIECE));
      else controller.close();
      fed += PIECE;
    },
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
  const inflated = new Uint8Array(size);
  let filled = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (filled + read.value.length > size) {
      await reader.cancel();
      throw new RangeError('More data than declared');
    }
    inflated.set(read.value, filled);
    filled += read.value.length;
  }
  if (filled < size) throw new RangeError('Less data than declared');
  return inflated;
}
