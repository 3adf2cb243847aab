// Compares a student's filter with the target, on fixed pictures at a fixed time.

import { chartImage } from '../learn/charts';
import { tools } from '../learn/tools';
import { anyEngine } from '../loader';
import { drawOnce } from '../offscreen';
import { SAMPLE_URL } from '../sample';

export interface Mark {
  result: ImageData;
  target: ImageData;
  difference: ImageData;
  score: number;
}

export const PICTURES = ['Photo', 'Grid', 'Zone plate'];
const [WIDTH, HEIGHT] = [480, 270];
const TIME = 1;

let pictures: Promise<ImageBitmap[]> | undefined;

async function makePictures(): Promise<ImageBitmap[]> {
  const photo = await createImageBitmap(await (await fetch(SAMPLE_URL)).blob());
  const height = Math.min(Math.round((photo.width * HEIGHT) / WIDTH), photo.height);
  const size: ImageBitmapOptions = { resizeWidth: WIDTH, resizeHeight: HEIGHT, resizeQuality: 'high' };
  const small = await createImageBitmap(photo, 0, (photo.height - height) >> 1, photo.width, height, size);
  photo.close();
  const chart = async (url: string): Promise<ImageBitmap> => createImageBitmap(await chartImage(url, WIDTH, HEIGHT));
  return [small, await chart('chart:grid'), await chart('chart:zoneplate')];
}

/** A chain's output on each of `PICTURES`. */
export async function outputs(filters: string): Promise<ImageData[]> {
  pictures ??= makePictures().catch((error: unknown) => {
    pictures = undefined;
    throw error;
  });
  const [engine, sources] = await Promise.all([anyEngine(), pictures]);
  return Promise.all(sources.map((source) => drawOnce(engine, { filters, source, time: TIME })));
}

export async function mark(results: ImageData[], targets: ImageData[]): Promise<Mark[]> {
  const { matchScore, heatMap } = await tools();
  return results.map((result, at) => {
    const target = targets[at] as ImageData;
    const difference = new ImageData(new Uint8ClampedArray(heatMap(result.data, target.data)), result.width);
    return { result, target, difference, score: matchScore(result.data, target.data) };
  });
}

/** 100 only if every picture scores that. */
export function overall(marks: Mark[]): number {
  return Math.floor(marks.reduce((sum, { score }) => sum + score, 0) / marks.length);
}
