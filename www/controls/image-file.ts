// A visitor's file as an image parameter. It goes into the chain as a data: URL, so that links carry it.

import { fault } from '../fault';
import { openMedia } from '../media';
import type { Chain, Slot } from './chain';
import { h } from './dom';

/** A chain may have a million characters, so it has room for three pictures or one table. */
const MAX_PICTURE_BYTES = 240_000;
const MAX_TABLE_BYTES = 720_000;
const MAX_SIDE = 1280;

function dataUrl(content: Blob, type: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(fault('source-unreadable', 'The file could not be read. Has it moved?'));
    reader.readAsDataURL(new Blob([content], { type }));
  });
}

/** Encodes without loss if that fits, since the picture may be heights or normals. */
async function shrink(bitmap: ImageBitmap): Promise<Blob> {
  for (let scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height)); ; scale *= 0.75) {
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
    const canvas = h('canvas', { width, height });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    for (const type of ['image/png', 'image/webp']) {
      const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.9));
      if (blob && blob.size <= MAX_PICTURE_BYTES) return blob;
    }
  }
}

async function toUrl(file: File): Promise<string> {
  if (/\.cube$/i.test(file.name)) {
    // The usual table of 33 points is a megabyte of text, and a fraction of that as a picture.
    const table = await (await import('../cube')).cubeImage(file);
    const canvas = new OffscreenCanvas(table.width, table.height);
    canvas.getContext('2d')?.putImageData(table, 0, 0);
    const png = await canvas.convertToBlob();
    if (file.size < png.size) return dataUrl(file, 'text/plain');
    if (png.size <= MAX_TABLE_BYTES) return dataUrl(png, png.type);
    throw fault('limit', `“${file.name}” is too irregular to fit in a link. Put it on your site and use url(…).`);
  }
  const media = await openMedia(file, true, 8192, () => {});
  try {
    const small = file.size <= MAX_PICTURE_BYTES ? file : await shrink(media.pixels as ImageBitmap);
    return await dataUrl(small, small.type);
  } finally {
    media.close();
  }
}

export async function useImageFile(chain: Chain, slot: Slot, file: File): Promise<void> {
  const name = chain.stages[slot.index]?.filter.name;
  try {
    const url = await toUrl(file);
    await chain.checkRoom(slot, url);
    if (chain.stages[slot.index]?.filter.name === name) chain.setImage(slot, url);
  } catch (error) {
    chain.complain(error as Error);
  }
}
