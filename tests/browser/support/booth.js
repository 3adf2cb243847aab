// Drives the site's capture bar as a visitor does, and reads the files that it gives with ffprobe and ffmpeg.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { ffmpeg } from './ffmpeg.js';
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

/** The path of a file that ffmpeg makes. */
export function clip(options, name) {
  const path = join(folder, name);
  writeFileSync(path, ffmpeg(name, options));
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

export const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** No violation in the booth, in light or dark, and none of its controls beyond the window or over another. */
export async function checkView(page) {
  const selector = (await page.locator('dialog[open]').count()) ? 'dialog[open]' : '#capture-bar, #overlay';
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate((selector) => axe.run(selector), selector);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
  const boxes = await page
    .locator(selector)
    .locator('button:visible, input:visible')
    .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
  for (const a of boxes) {
    assert.ok(a.left >= 0 && a.right <= 360 && a.width >= 24 && a.height >= 24, JSON.stringify(a));
    const overlaps = (b) =>
      b !== a && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    assert.ok(!boxes.some(overlaps), JSON.stringify(a));
  }
}
