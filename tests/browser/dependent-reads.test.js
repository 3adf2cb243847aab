// Spectral aberration, offset maps and torn edges.

import assert from 'node:assert/strict';
import { backendTest, snapshot } from './support/harness.js';
import { difference, paint, pixel, pngUrl, TEST_CARD } from './support/pictures.js';

const src = pngUrl(TEST_CARD);
const { width: W, height: H } = TEST_CARD;

backendTest('spectral keeps white white for 3 to 32 taps, and three are the plain split', {}, async (page) => {
  const white = paint(9, 7, () => [255, 255, 255]);
  for (let taps = 3; taps <= 32; taps++) {
    assert.deepEqual((await snapshot(page, { src: pngUrl(white), filters: `spectral(3, ${taps})` })).data, white.data);
  }
  // White could also be a sum that is too large, clamped.
  const grey = paint(9, 7, () => [120, 120, 120]);
  assert.deepEqual((await snapshot(page, { src: pngUrl(grey), filters: 'spectral(3, 7)' })).data, grey.data);
  const split = await snapshot(page, { src, filters: 'aberration' });
  assert.ok(difference(await snapshot(page, { filters: 'spectral(taps=3)' }), split) < 0.2);
});

backendTest('offset reads where its map points', {}, async (page) => {
  // Full red is 16 pixels to the right. No green is that part of the height upwards.
  const map = pngUrl(paint(2, 2, () => [255, 0, 0]));
  const square = paint(80, 80, (x, y) => pixel(TEST_CARD, x, y));
  const found = await snapshot(page, { src: pngUrl(square), filters: `offset(0.2, url(${map}))` });
  const expected = paint(80, 80, (x, y) => pixel(square, Math.min(x + 16, 79), Math.max(y - 16, 0)));
  assert.ok(difference(found, expected) < 0.2);
});

/** How many separate opaque regions there are. */
function islands({ width, data }) {
  const left = new Set(Array.from({ length: data.length / 4 }, (_, at) => at).filter((at) => data[at * 4 + 3] > 0));
  let count = 0;
  for (const start of left) {
    count++;
    const around = (at) => [-width, 0, width].flatMap((row) => [at + row - 1, at + row, at + row + 1]);
    for (const queue = [start]; queue.length; ) queue.push(...around(queue.pop()).filter((at) => left.delete(at)));
  }
  return count;
}

backendTest('a place tears the same way wherever the viewport came from', {}, async (page) => {
  const torn = (rect, more = '') => snapshot(page, { src, filters: `torn(${rect}, band=0.25, border=2${more})` });
  const first = await torn('0.1 0.2 0.6 0.6');
  await torn('0.3 0.1 0.5 0.5');
  assert.deepEqual((await torn('0.1 0.2 0.6 0.6')).data, first.data);
  // Slid sideways, the top edge crosses the same places.
  const topEdge = (picture) => paint(30, 40, (x, y) => pixel(picture, 65 + x, y));
  assert.ok(difference(topEdge(await torn('0.27 0.2 0.6 0.6')), topEdge(first)) < 0.1);
  const depths = Array.from({ length: 30 }, (_, x) => [...Array(40).keys()].find((y) => pixel(first, 65 + x, y)[3]));
  assert.ok(Math.max(...depths) - Math.min(...depths) > 3, 'the edge is not straight');

  assert.equal(pixel(first, W - 2, 2)[3], 0);
  assert.deepEqual(pixel(first, 64, 48), pixel(TEST_CARD, 64, 48));
  assert.equal(islands(first), 1);
  assert.ok(islands(await torn('0.1 0.2 0.6 0.6', ', scatter=1, size=0.04')) > 3);
});

backendTest("a torn edge's border is as wide as asked, however steep the tear", {}, async (page) => {
  const black = pngUrl(paint(W, H, () => [0, 0, 0]));
  const torn = await snapshot(page, { src: black, filters: 'torn(band=0.2, border=5, roughness=0.3, colour=#fff)' });
  const places = Array.from({ length: W * H }, (_, at) => [at % W, Math.floor(at / W)]);
  const outside = places.filter(([x, y]) => pixel(torn, x, y)[3] < 128);
  let inBorder = 0;
  for (const [x, y] of places.filter(([x, y]) => (x + y) % 3 === 0 && pixel(torn, x, y)[3] === 255)) {
    const distance = Math.sqrt(outside.reduce((least, [a, b]) => Math.min(least, (a - x) ** 2 + (b - y) ** 2), 1e9));
    const isBorder = pixel(torn, x, y)[0] > 128;
    assert.ok(isBorder ? distance < 6.5 : distance > 4, `${x}, ${y} is ${distance} from the edge`);
    inBorder += isBorder;
  }
  assert.ok(inBorder > 300);
});

backendTest('the pieces of a jigsaw fit, and a gap parts them', {}, async (page) => {
  for (const more of ['', ', scatter=1, band=0.7, rows=5']) {
    const whole = await snapshot(page, { src, filters: `jigsaw(gap=0, border=0${more})` });
    assert.ok(
      whole.data.every((value, at) => Math.abs(value - TEST_CARD.data[at]) <= 1),
      more,
    );
  }
  assert.equal(islands(await snapshot(page, { filters: 'jigsaw(gap=16, border=0, rows=2, band=0.15)' })), 6);
});
