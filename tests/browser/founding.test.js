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

const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));

/** A grey hill, on the plane from -1 to 1 with y up. */
const hill = (x, y) => 0.25 + 0.6 * Math.exp(-8 * (((x * W) / H) ** 2 + y ** 2));
const onPlane = (x, y) => [(2 * x + 1) / W - 1, 1 - (2 * y + 1) / H];

/** The hill under a light at (1, 1, z), with the constants of bump's defaults. */
function litHill(z) {
  return paint(W, H, (column, row) => {
    const [x, y] = onPlane(column, row);
    // Slopes are in height for each height of the frame.
    const rise = (dx, dy) => (hill(x + (2e-4 * dx * H) / W, y + 2e-4 * dy) - hill(x, y)) / 1e-4;
    const normal = unit([-4 * 0.036 * rise(1, 0), -4 * 0.036 * rise(0, 1), 1]);
    const light = unit([1 - x, 1 - y, z]);
    const lambert = Math.max(dot(normal, light), 0);
    const mirrored = normal.map((value, axis) => 2 * lambert * value - light[axis]);
    const shine = Math.max(dot(mirrored, unit([-x, -y, 2])), 0) ** 64;
    return [255, 246, 232].map((tint) => hill(x, y) * (0.28 * 255 + 0.8 * lambert * tint) + 0.7 * shine * tint);
  });
}

backendTest('bump matches its formula, lights the slope that faces the light, and moves it', {}, async (page) => {
  const src = pngUrl(paint(W, H, (x, y) => Array(3).fill(255 * hill(...onPlane(x, y)))));
  const at = (time) => snapshot(page, { src, time, filters: 'bump(scale=4)' });
  const [low, high, lowAgain] = [await at(0), await at(3), await at(6)];
  assert.ok(difference(low, litHill(1)) < 1.5, `${difference(low, litHill(1))}`);
  assert.ok(difference(high, litHill(9)) < 1.5, `${difference(high, litHill(9))}`);
  assert.ok(pixel(low, 80 + 9, 48 - 9)[0] > pixel(low, 80 - 9, 48 + 9)[0] + 30);
  assert.ok(difference(low, high) > 10);
  assert.equal(difference(low, lowAgain), 0);
});
