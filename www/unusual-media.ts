// Files that are more than a plain picture, or less.

import { fault } from './fault';
import { type Listener, type Media, openVideo } from './media';
import type { FunhouseError } from './types';

const MAX_PICTURE_BYTES = 256 * 2 ** 20;

export function unfetchable(url: string, response: Response | undefined): FunhouseError {
  const name = `“${url.slice(0, 80)}”`;
  return response
    ? fault('source-unreadable', `The server answered ${response.status} for ${name}. Check the address.`)
    : fault('source-blocked', `${name} could not be fetched. Check the address; another site must allow it by CORS.`);
}

/** The first bytes, one character each. A file's name and type are often wrong. */
async function signature(file: Blob): Promise<string> {
  return String.fromCharCode(...new Uint8Array(await file.slice(0, 1024).arrayBuffer()));
}

const STILL_BRANDS = /^.{4}ftyp(avi[fs]|hei[cxms]|m[is]f1)/s;
const VIDEO_CONTAINERS = /^(.{4}(ftyp|moov|mdat|wide|free)|.Eß£|OggS|RIFF.{4}AVI )/s;
const ANIMATED_TYPES: [RegExp, string][] = [
  [/^GIF8/, 'image/gif'],
  [/^.PNG.*acTL/s, 'image/png'],
  [/^RIFF.{4}WEBP.*ANIM/s, 'image/webp'],
  [/^.{4}ftypavis/s, 'image/avif'],
];

/** Opens a video, or a picture that an `<img>` would animate. */
export async function openIfMoving(file: Blob, listener: Listener): Promise<Media | undefined> {
  const start = await signature(file).catch(() => {
    throw fault('source-unreadable', 'The file could not be read. Is it a folder, or has it moved?');
  });
  if (!STILL_BRANDS.test(start) && VIDEO_CONTAINERS.test(start)) {
    const url = URL.createObjectURL(file);
    const release = (): void => URL.revokeObjectURL(url);
    const media = await openVideo(url, listener).catch((error: unknown) => {
      release();
      throw error;
    });
    const { close } = media;
    media.close = () => {
      close();
      release();
    };
    return media;
  }
  if (file.size > MAX_PICTURE_BYTES) throw fault('limit', 'A picture file may be at most 256 MB.');
  const type = ANIMATED_TYPES.find(([pattern]) => pattern.test(start))?.[1];
  return type ? (await import('./animation')).openAnimation(file, type, listener) : undefined;
}

/** Decodes a colour table, or an SVG, which only an `<img>` can, or says why the content is no picture. */
export async function decode(content: ImageBitmapSource, options: ImageBitmapOptions): Promise<ImageBitmap> {
  const refuse = (message: string): FunhouseError => fault('source-unreadable', message);
  if (!(content instanceof Blob)) throw refuse('srcObject takes a MediaStream, a Blob or an ImageBitmap.');
  const name = content instanceof File ? `“${content.name}”` : 'The file';
  if (!content.size) throw refuse(`${name} is empty. Choose another.`);
  const start = await signature(content);
  if (/<svg[\s>]/.test(start) && !/<html/i.test(start)) {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([content], { type: 'image/svg+xml' }));
    try {
      await image.decode();
      const size = { resizeWidth: image.naturalWidth || 300, resizeHeight: image.naturalHeight || 150 };
      const canvas = new OffscreenCanvas(size.resizeWidth, size.resizeHeight);
      canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
      return await createImageBitmap(canvas, options);
    } catch {
      throw refuse(`${name} is an SVG with an error in it. Export it again.`);
    } finally {
      URL.revokeObjectURL(image.src);
    }
  }
  // Only an image parameter is decoded with options. A table may start with pages of comments.
  if (options.colorSpaceConversion && /^\s*LUT_[13]D_SIZE/im.test(await content.slice(0, 65536).text())) {
    return createImageBitmap(await (await import('./cube')).cubeImage(content), options);
  }
  if (STILL_BRANDS.test(start) && !start.includes('ftypavi')) {
    throw refuse(`${name} is a HEIC photo, which this browser cannot decode. Export it as JPEG.`);
  }
  throw refuse(
    /^(.PNG|ÿØ|GIF8|RIFF.{4}WEBP|.{4}ftypavi)/s.test(start)
      ? `${name} is cut off or damaged. Download or export it again.`
      : `${name} is not in a format that this browser can decode. Use JPEG, PNG, WebP, MP4 or WebM.`,
  );
}
