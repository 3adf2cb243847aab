// The founding filters against their formulas, worked out here with no code of the engine's.

import assert from 'node:assert/strict';
import { backendTest, snapshot } from './support/harness.js';
import { difference, paint, pixel, pngUrl, TEST_CARD } from './support/pictures.js';

const { width: W, height: H } = TEST_CARD;
const mix = (a, b, t) => a.map((value, channel) => value + (b[channel] - value) * t);

/** Bilinear and clamped, from 0 to 1. */
function C(u, v) {
  const [x, y] = [u * W - 0.5, v * H - 0.5];
  const clamp = (value, size) => Math.max(0, Math.min(size - 1, Math.floor(value)));
  const at = (dx, dy) => pixel(TEST_CARD, clamp(x + dx, W), clamp(y + dy, H));
  const row = (dy) => mix(at(0, dy), at(1, dy), x - Math.floor(x));
  return mix(row(0), row(1), y - Math.floor(y)).map((value) => value / 255);
}

const D = (u, v) => C(u, v).map((value, channel) => value - C(u - 1 / W, v - 1 / H)[channel]);
const corner = (position, size) => (Math.floor((position * size) / 32) * 32 + 0.5) / size;
const fringe = (centre) => (u, v) =>
  [1.09, 1.06, 1.03].map((k, c) => C(centre + ((u - centre) * k) / 1.09, centre + ((v - centre) * k) / 1.09)[c]);

const FORMULAS = {
  '': C,
  mirror: (u, v) => C(0.5 + Math.abs(u - 0.5) - 0.1, v),
  'mirror(0, top)': (u, v) => C(u, 0.5 - Math.abs(v - 0.5)),
  mosaic: (u, v) => C(corner(u, W), corner(v, H)),
  emboss: (u, v) => D(u, v).map((d) => 0.5 + d),
  comic: (u, v) => D(u, v).map((d) => 1 + 10 * d),
  'comic(edges=both)': (u, v) => D(u, v).map((d) => 1 - 10 * Math.abs(d)),
  aberration: fringe(0.5),
  'aberration(centre=0 0)': fringe(0),
  fisheye(u, v) {
    const n = [2 * u - 1, 2 * v - 1];
    return C(...n.map((value) => ((value * Math.hypot(...n)) / Math.SQRT2 + 1) / 2));
  },
};

backendTest('each matches its formula within 1.5/255 on an odd-sized picture', {}, async (page) => {
  for (const [filters, formula] of Object.entries(FORMULAS)) {
    const colour = (x, y) => formula((x + 0.5) / W, (y + 0.5) / H).slice(0, 3);
    const expected = paint(W, H, (x, y) => colour(x, y).map((value) => value * 255));
    const error = difference(await snapshot(page, { src: pngUrl(TEST_CARD), filters }), expected);
    assert.ok(error < 1.5, `${filters}: ${error}`);
  }
});
