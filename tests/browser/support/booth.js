// Drives the site's capture bar as a visitor does, and reads the files that it gives with ffprobe and ffmpeg.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pageTest, SITE } from './harness.js';
import { decodePng } from './pictures.js';

const folder = mkdtempSync(join(tmpdir(), 'funhouse-'));
after(() => rmSync(folder, { recursive: true }));

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const trayOf = (page) => page.getByRole('dialog', { name: 'Tray' });
export const chooseMode = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** Thumbnails that are not displayed draw nothing, which leaves the software GPU to the stage. */
export function hideThumbnails() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.thumbnail { display: none }');
  document.adoptedStyleSheets.push(sheet);
}

/** A `pageTest` on the site. Options: `filters`, `camera` (on unless false), `init` (a script), and `pageTest`'s. */
export function boothTest(name, { filters = '', camera = true, init, backend = 'webgl2', ...options }, body) {
  const before = async (page) => {
    await page.addInitScript(hideThumbnails);
    if (init) await page.addInitScript(init);
  };
  const url = `${SITE}#filters=${encodeURIComponent(filters)}&backend=${backend}&time=0`;
  pageTest(
    name,
    { url, before, reducedMotion: 'reduce', viewport: { width: 360, height: 640 }, ...options },
    async (page) => {
      if (camera) await startCamera(page);
      await body(page);
    },
  );
}

export async function startCamera(page) {
  await button(page, 'Use my camera').click();
  await page.waitForFunction(() => stage.picture?.kind === 'camera');
}

/** Downloads what the tray shows, and gives its path. */
export async function downloadShown(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(trayOf(page), 'Download').click()]);
  const path = join(mkdtempSync(join(folder, 'download-')), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const closeTray = (page) => button(trayOf(page), 'Close').click();

/** Takes a photo, and opens the tray on it. */
export async function takePhoto(page, count = 1) {
  await button(page, 'Take a photo').click();
  await button(page, new RegExp(`^Tray: ${count} capture`)).click();
  return decodePng(readFileSync(await downloadShown(page)));
}

/** Runs ffmpeg with `options`, which are split at spaces, and gives the path of its output. */
export function ffmpeg(options, name) {
  const path = join(folder, name);
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...options.split(' '), path]);
  return path;
}

export function probe(path) {
  const options = '-v error -count_frames -show_streams -show_format -show_packets -of json'.split(' ');
  const { streams, format, packets } = JSON.parse(execFileSync('ffprobe', [...options, path]));
  const [video, audio] = ['video', 'audio'].map((type) => streams.find(({ codec_type }) => codec_type === type));
  const times = packets.filter(({ codec_type }) => codec_type === 'video').map(({ pts_time }) => Number(pts_time));
  const size = [video.width, video.height];
  const frames = Number(video.nb_read_frames);
  return {
    video,
    audio,
    size,
    frames,
    times: times.sort((a, b) => a - b),
    format: format.format_name,
    seconds: Number(format.duration),
  };
}

/** Every frame, as a picture. */
export function framesOf(path) {
  const [width, height] = probe(path).size;
  const options = [
    '-v',
    'error',
    '-i',
    path,
    ...'-vsync passthrough -enc_time_base 1:90000 -f rawvideo -pix_fmt rgba -'.split(' '),
  ];
  const bytes = execFileSync('ffmpeg', options, { maxBuffer: 2 ** 30 });
  const length = width * height * 4;
  return Array.from({ length: bytes.length / length }, (_, at) => ({
    width,
    height,
    data: bytes.subarray(at * length, (at + 1) * length),
  }));
}

/** When the sound first rises above a whisper, in seconds; negative if it never does. */
export function soundOnset(path) {
  const options = ['-v', 'error', '-i', path, ...'-af aresample=8000:first_pts=0 -ac 1 -f s8 -'.split(' ')];
  return new Int8Array(execFileSync('ffmpeg', options)).findIndex((sample) => Math.abs(sample) > 4) / 8000;
}
