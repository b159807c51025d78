import { kindOf } from '../case/evidence';
import { readJpeg } from './images/jpeg';
import { damaged, type ImageFacts, type ImageParts } from './images/parts';
import { readPng } from './images/png';

function takeApart(bytes: Uint8Array): ImageParts {
  const kind = kindOf(bytes);
  if (kind === 'png') return readPng(bytes);
  if (kind === 'jpeg') return readJpeg(bytes);
  throw damaged();
}

/** Refuses a damaged or oversized picture before anything spends memory on its pixels. */
export function inspectImage(bytes: Uint8Array): ImageFacts {
  const { width, height, orientation } = takeApart(bytes);
  return { width, height, orientation };
}

/** The same pixels, the same way up, without location, device, dates, comments or thumbnails. */
export function stripMetadata(bytes: Uint8Array): Uint8Array {
  const parts = takeApart(bytes).bare();
  const stripped = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    stripped.set(part, at);
    at += part.length;
  }
  return stripped;
}
