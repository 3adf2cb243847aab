// Every filter and look, on both backends. tests/engine/catalogue.rs checks what they draw.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { BACKENDS, BLANK_PAGE, backendTest, fromDataUrl, pageTest, snapshot } from './support/harness.js';
import { difference, paint, pixel, pngUrl, TEST_CARD } from './support/pictures.js';

const FILTERS = readdirSync('shaders', { recursive: true }).flatMap(
  (path) => path.match(/[/\\](.+)\.wgsl$/)?.[1] ?? [],
);
const LOOKS = JSON.parse(readFileSync('www/looks.json', 'utf8'));

/** Runs in the page: two frames of a picture that moves, so that filters with a memory have something to show. */
async function play({ filters, picture }) {
  window.still ??= await createImageBitmap(await (await fetch(picture)).blob());
  Object.assign(window.cam ?? make({ hidden: '' }), { filters });
  const frame = (shift) => createImageBitmap(still, shift, 0, still.width - 8, still.height);
  await cam.filterFrame(await frame(0), 3.1);
  return { url: (await cam.filterFrame(await frame(8), 3.3)).toDataURL(), backend: cam.stats.backend, errors };
}

async function compare(first, chains) {
  const second = await first.context().newPage();
  await second.goto(BLANK_PAGE);
  await second.evaluate((backend) => Object.assign(window, { backend }).backend, BACKENDS[1]);
  const picture = pngUrl(paint(81, 49, (x, y) => pixel(TEST_CARD, 2 * x, 2 * y)));
  const faults = [];
  for (const filters of chains) {
    const results = await Promise.all([first, second].map((page) => page.evaluate(play, { filters, picture })));
    const ran = results.flatMap(({ backend, errors }) => [backend, ...errors]);
    assert.deepEqual(ran, BACKENDS, filters);
    const [a, b] = results.map(({ url }) => fromDataUrl(url));
    const error = difference(a, b);
    if (error > 2) faults.push(`${filters} differs by ${error.toFixed(1)}`);
    const flat = paint(a.width, a.height, () => pixel(a, 0, 0));
    if (difference(a, flat) < 1) faults.push(`${filters} is blank`);
  }
  assert.deepEqual(faults, []);
}

// In parts, so that each ends well within a test's time limit on a busy machine.
const PART = 50;
const CHAINS = [...new Set([...FILTERS, ...LOOKS.map(({ chain }) => chain)])];
for (let start = 0; start < CHAINS.length; start += PART) {
  const name = `WebGPU and WebGL2 agree within 2/255 on every filter and look, part ${start / PART + 1}`;
  pageTest(name, { backend: BACKENDS[0] }, (page) => compare(page, CHAINS.slice(start, start + PART)));
}

backendTest('lut grades by a .cube file, and names the fault in a broken one', {}, async (page) => {
  const rows = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => `${index >> 2} ${index & 1} ${(index >> 1) & 1}`);
  const chain = (lines) =>
    `lut(url(data:text/plain;base64,${btoa(['# Swap', 'LUT_3D_SIZE 2', ...lines].join('\r\n'))}))`;
  const expected = paint(TEST_CARD.width, TEST_CARD.height, (x, y) => {
    const [r, g, b] = pixel(TEST_CARD, x, y);
    return [b, r, g];
  });
  assert.ok(difference(await snapshot(page, { src: pngUrl(TEST_CARD), filters: chain(rows) }), expected) < 0.6);
  await assert.rejects(snapshot(page, { filters: chain(rows.slice(1)) }), /8 rows of colours, but it has 7/);
});
