// A short loop, as a GIF.

import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { FunhouseCam } from '../funhouse';
import type { Take } from './capture';
import type { Crop } from './crop';
import { openTap, whenAborted } from './tap';

const LONGEST_SIDE = 480;
const FRAME_MS = 70;
const PALETTE_SAMPLES = 60_000;
/** A 4×4 Bayer matrix. It hides the bands of 256 colours and, unlike error diffusion, stands still between frames. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

interface Frame {
  pixels: Uint8ClampedArray;
  at: number;
}

/** One palette for all frames, or flat areas would flicker. */
function choosePalette(frames: readonly Frame[]): number[][] {
  const words = frames.map(({ pixels }) => new Uint32Array(pixels.buffer));
  const samples = Uint32Array.from({ length: PALETTE_SAMPLES }, (_, index) => {
    const frame = words[index % words.length] as Uint32Array;
    return frame[(index * 7919) % frame.length] as number;
  });
  return quantize(new Uint8Array(samples.buffer), 256);
}

function dither(pixels: Uint8ClampedArray, width: number): void {
  for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
    const offset = ((DITHER[(Math.floor(pixel / width) % 4) * 4 + ((pixel % width) % 4)] as number) - 7.5) * 0.6;
    for (let at = pixel * 4; at < pixel * 4 + 3; at++) pixels[at] = (pixels[at] as number) + offset;
  }
}

const breathe = (): Promise<void> => new Promise((resolve) => (document.hidden ? resolve() : setTimeout(resolve)));

async function encodeGif(frames: Frame[], end: number, canvas: HTMLCanvasElement, bounce: boolean): Promise<Take> {
  const palette = choosePalette(frames);
  const steps: { indices: Uint8Array; delay: number }[] = [];
  for (const [index, { pixels, at }] of frames.entries()) {
    await breathe();
    dither(pixels, canvas.width);
    // Delays are whole hundredths of a second, and browsers stretch one of under two to ten.
    const hundredths = Math.max(2, Math.round((frames[index + 1]?.at ?? end) / 10) - Math.round(at / 10));
    steps.push({ indices: applyPalette(pixels, palette), delay: hundredths * 10 });
  }
  if (bounce) steps.push(...steps.slice(1, -1).reverse());

  const encoder = GIFEncoder();
  for (const [index, { indices, delay }] of steps.entries()) {
    await breathe();
    encoder.writeFrame(indices, canvas.width, canvas.height, {
      palette: index ? undefined : palette,
      delay,
      repeat: 0,
    });
  }
  encoder.finish();
  const seconds = steps.reduce((sum, { delay }) => sum + delay, 0) / 1000;
  return { file: new Blob([encoder.bytes()], { type: 'image/gif' }), poster: canvas, seconds };
}

export interface GifOptions {
  crop: Crop;
  /** Plays forwards and then backwards, so that the loop has no jump. */
  bounce: boolean;
  stop: AbortSignal;
  onStart(): void;
}

export async function recordGif(cam: FunhouseCam, { crop, bounce, stop, onStart }: GifOptions): Promise<Take> {
  const tap = await openTap(cam, crop, LONGEST_SIDE, { willReadFrequently: true });
  const { canvas } = tap.context;
  const frames: Frame[] = [];
  const keep = (at: number): number =>
    frames.push({ pixels: tap.context.getImageData(0, 0, canvas.width, canvas.height).data, at });
  keep(performance.now());
  tap.follow(FRAME_MS, keep);
  onStart();
  await whenAborted(stop);
  tap.close();
  return encodeGif(frames, performance.now(), canvas, bounce);
}
