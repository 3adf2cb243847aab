// What the booth makes.

import { resized, type Size } from './crop';

export type Kind = 'photo' | 'strip' | 'video' | 'gif';

/** Stored as it is, so fields may be added but never changed. */
export interface Capture extends Size {
  version: 1;
  id: string;
  kind: Kind;
  /** Milliseconds since 1970. */
  taken: number;
  name: string;
  file: Blob;
  thumbnail: Blob;
  seconds?: number;
}

/** A file, and one frame of it at its full size. */
export interface Take {
  file: Blob;
  poster: HTMLCanvasElement;
  seconds?: number;
  /** Something that the visitor should know about it. */
  remark?: string;
}

const THUMBNAIL_SIDE = 240;

export function encode(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture is too large to save.')))),
  );
}

/** In local time, and sorting by name puts them in order. */
function stamp(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

export async function toCapture(kind: Kind, { file, poster, seconds }: Take): Promise<Capture> {
  const { width, height } = poster;
  const scale = Math.min(1, THUMBNAIL_SIDE / Math.sqrt(width * height));
  const thumbnail = await encode(
    resized(poster, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) }),
  );
  const date = new Date();
  return {
    version: 1,
    id: crypto.getRandomValues(new Uint32Array(3)).join('-'),
    kind,
    taken: date.getTime(),
    name: `funhouse-${stamp(date)}.${file.type.split(/[/;]/)[1]}`,
    file,
    thumbnail,
    width,
    height,
    seconds,
  };
}
