// Pictures as `{ width, height, data }`, with straight RGBA bytes.

import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { PNG } from 'pngjs';

export function paint(width, height, colour) {
  const data = Buffer.alloc(width * height * 4, 255);
  for (let index = 0; index < width * height; index++) {
    const channels = colour(index % width, Math.floor(index / width));
    data.set(Uint8ClampedArray.from(channels), index * 4);
  }
  return { width, height, data };
}

export const encodePng = (picture) => PNG.sync.write(picture);
export const decodePng = (bytes) => PNG.sync.read(bytes);
export const pngUrl = (picture) => `data:image/png;base64,${encodePng(picture).toString('base64')}`;

export function pixel({ width, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(at, at + 4)];
}

/** The mean over red, green and blue as they show on grey, out of 255. */
export function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height) {
    throw new Error(`${a.width}×${a.height} is not ${b.width}×${b.height}`);
  }
  const shown = (data, at) => 128 + ((data[at] - 128) * data[at | 3]) / 255;
  let sum = 0;
  for (let at = 0; at < a.data.length; at++) if (at % 4 < 3) sum += Math.abs(shown(a.data, at) - shown(b.data, at));
  return sum / (a.width * a.height * 3);
}

/** Odd-sized, with gradients, waves and hard edges, and no symmetry. */
export const TEST_CARD = paint(161, 97, (x, y) => [
  40 + x + 40 * Math.sin(y / 5),
  Math.hypot(x - 55, y - 35) < 22 ? 230 : 30 + 1.5 * y,
  (Math.floor(x / 13) + Math.floor(y / 9)) % 2 ? 200 : 90 + 50 * Math.cos((x + 2 * y) / 7),
]);

/** The fake camera's quarters, in reading order. */
export const QUARTERS = { red: [200, 40, 40], green: [40, 180, 60], blue: [40, 60, 200], yellow: [220, 200, 50] };

/** The name of the colour in the middle of each quarter. */
export function quarters(picture) {
  return [0, 1, 2, 3].map((index) => {
    const found = pixel(picture, picture.width * (0.25 + (index % 2) / 2), picture.height * (index < 2 ? 0.25 : 0.75));
    const matches = (rgb) => rgb.every((value, channel) => Math.abs(value - found[channel]) < 24);
    return Object.keys(QUARTERS).find((name) => matches(QUARTERS[name])) ?? `rgba(${found})`;
  });
}

export const quarterAt = (u, v) => Object.values(QUARTERS)[(v < 0.5 ? 0 : 2) + (u < 0.5 ? 0 : 1)];

/** Writes the fake camera's clip: the quarters at 160×90, with a white bar that runs along the top. */
export function cameraClip() {
  const [width, height, frames] = [160, 90, 30];
  const plane = (frame, step, [offset, ...weights]) =>
    Uint8Array.from({ length: (width * height) / step ** 2 }, (_, index) => {
      const [u, v] = [((index * step) % width) / width, (Math.floor((index * step) / width) * step) / height];
      const rgb = v < 0.1 && Math.abs(u - frame / frames) < 0.05 ? [255, 255, 255] : quarterAt(u, v);
      return Math.round(offset + rgb.reduce((sum, value, channel) => sum + value * weights[channel], 0));
    });
  const parts = [Buffer.from(`YUV4MPEG2 W${width} H${height} F30:1 Ip A1:1 C420jpeg\n`)];
  for (let frame = 0; frame < frames; frame++) {
    parts.push(Buffer.from('FRAME\n'), plane(frame, 1, [16, 0.257, 0.504, 0.098]));
    parts.push(plane(frame, 2, [128, -0.148, -0.291, 0.439]), plane(frame, 2, [128, 0.439, -0.368, -0.071]));
  }
  const path = resolve('target', 'camera.y4m');
  mkdirSync('target', { recursive: true });
  // Another test's browser may be reading the last one.
  writeFileSync(`${path}.${process.pid}`, Buffer.concat(parts));
  renameSync(`${path}.${process.pid}`, path);
  return path;
}

export const QUARTER_CARD = paint(160, 90, (x, y) => quarterAt(x / 160, y / 90));
