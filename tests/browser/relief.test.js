// Normal maps, bump mapping and the mesh pass, against what geometry says.

import assert from 'node:assert/strict';
import { backendTest, snapshot } from './support/harness.js';
import { difference, paint, pixel, pngUrl, TEST_CARD } from './support/pictures.js';

const grey = (value) => [value, value, value];
const flat = (width, height) => pngUrl(paint(width, height, () => grey(150)));
const near = (found, expected, tolerance, what) =>
  assert.ok(
    expected.every((value, channel) => Math.abs(value - found[channel]) <= tolerance),
    `${what}: ${found} for ${expected}`,
  );

function stored(x, y) {
  return [x, y, 1].map((value) => (value / Math.hypot(x, y, 1) + 1) * 127.5);
}

backendTest('a normal map is exact on flat ground and on a ramp, under every kernel', {}, async (page) => {
  // Red rises by 9 a pixel to the right, and green by 5 a pixel downwards.
  const ramp = pngUrl(paint(25, 25, (x, y) => [9 * x, 5 * y, 77]));
  const [right, down] = [(0.3 * 9) / 255, (0.59 * 5) / 255];
  for (const kernel of ['central', 'sobel', 'sobel5', 'prewitt']) {
    const level = await snapshot(page, { src: flat(9, 7), filters: `normalmap(kernel=${kernel})` });
    assert.deepEqual(level.data, paint(9, 7, () => [128, 128, 255]).data, kernel);
    near(pixel(await snapshot(page, { src: ramp }), 12, 12), stored(-10 * right, 10 * down), 0.6, kernel);
    const directX = await snapshot(page, { filters: `normalmap(50, ${kernel}, green=down)` });
    near(pixel(directX, 12, 12), stored(-50 * right, -50 * down), 0.6, `${kernel}, green down`);
  }
  const edge = async (edges) => pixel(await snapshot(page, { filters: `normalmap(10, central, up, ${edges})` }), 0, 12);
  near(await edge('clamp'), stored(-5 * right, 10 * down), 0.6, 'clamped');
  near(await edge('wrap'), stored(115 * right, 10 * down), 0.6, 'wrapped');
});

backendTest('bump takes a height map or a normal map, and each term of its light', {}, async (page) => {
  const middle = async (args) => pixel(await snapshot(page, { filters: `bump(${args})` }), 32, 32);
  await snapshot(page, { src: flat(65, 65), time: 0 });
  const rising = pngUrl(paint(65, 65, (x) => grey(3 * x)));
  const [red, green] = await middle(`scale=4, height=url(${rising}), stage=normal`);
  assert.ok(red < 118 && Math.abs(green - 127.5) < 1.5, `${red}, ${green}`);

  // At time 0 the light is at (1, 1, 1).
  const normal = [0.6, 0, 0.8];
  const normals = `normals=url(${pngUrl(paint(4, 4, () => normal.map((value) => (value + 1) * 127.5)))})`;
  const lambert = (normal[0] + normal[2]) / Math.sqrt(3);
  const lit = await middle(`${normals}, colour=#f00, ambient=0.2, diffuse=0.5, specular=0`);
  near(lit, [150 * (0.2 + 0.5 * lambert), 30, 30], 2, 'ambient and diffuse');
  const mirrored = 2 * lambert * normal[2] - 1 / Math.sqrt(3);
  const shine = await middle(`${normals}, colour=#00f, ambient=0, diffuse=0, specular=1, shininess=2`);
  near(shine, [0, 0, 255 * mirrored ** 2], 3, 'specular');
});

const FACING = 'spin=0, orbit=0.5 0.5, background=transparent';

backendTest('the lit side of a bump faces the light after half a turn, but not in texture space', {}, async (page) => {
  const hill = paint(64, 64, (x, y) => grey(255 * Math.exp(-((x - 31.5) ** 2 + (y - 31.5) ** 2) / 120)));
  await snapshot(page, { src: flat(96, 96), time: 0 });
  /** How much brighter the hill's left is than its right, and its top than its bottom. */
  async function sides(args) {
    const lit = (scale) => `surface(${args}, scale=${scale}, height=url(${pngUrl(hill)}), stage=diffuse)`;
    const [bumped, plain] = [await snapshot(page, { filters: lit(4) }), await snapshot(page, { filters: lit(0) })];
    const gain = (x, y) => pixel(bumped, x, y)[0] - pixel(plain, x, y)[0];
    return [gain(39, 48) - gain(56, 48), gain(48, 39) - gain(48, 56)].map((more) => Math.sign(Math.trunc(more / 8)));
  }
  for (const shape of ['plane', 'cube', 'sphere']) {
    const scene = `${shape}, ${FACING}, light=0.1 0.1`;
    assert.deepEqual(await sides(scene), [1, 1], shape);
    assert.deepEqual(await sides(`${scene}, roll=180`), [1, 1], `${shape}, turned`);
    assert.deepEqual(await sides(`${scene}, roll=180, space=texture`), [-1, -1], `${shape}, with the fault`);
  }
  assert.deepEqual(await sides('sphere, spin=0, orbit=1 0.5, light=0.1 0.1'), [1, 1], 'the mirrored half');
  assert.deepEqual(await sides(`plane, ${FACING}, light=0.9 0.1, material=pbr, metalness=0`), [-1, 1], 'moved light');
});

backendTest('a mesh is upright, hides its far side, has smooth edges and does not shimmer', {}, async (page) => {
  const corners = paint(96, 96, (x, y) => [x < 48 ? 220 : 0, y < 48 ? 220 : 0, 0]);
  const cube = await snapshot(page, { src: pngUrl(corners), time: 0, filters: `surface(cube, ${FACING}, roll=10)` });
  const channels = (x, y) => pixel(cube, x, y).map((value) => value > 100);
  assert.deepEqual(channels(36, 36), [true, true, false, true]);
  assert.deepEqual(channels(60, 60), [false, false, false, true]);
  assert.equal(pixel(cube, 2, 2)[3], 0);
  const alphas = cube.data.filter((_, at) => at % 4 === 3);
  assert.ok(alphas.filter((alpha) => alpha > 20 && alpha < 235).length > 100, 'partly covered pixels');

  for (const shape of ['cylinder', 'torus']) {
    const normals = await snapshot(page, { filters: `surface(${shape}, ${FACING}, stage=flat)` });
    assert.ok(pixel(normals, 48, 56)[2] > 240, `${shape} shows its near side`);
  }

  // A checkerboard too fine to see must be as even as plain grey, at any slant.
  const checks = pngUrl(paint(96, 96, (x, y) => grey((x + y) % 2 ? 255 : 45)));
  const filters = 'surface(cube, spin=0, orbit=0.63 0.7)';
  const shimmer = difference(
    await snapshot(page, { src: checks, filters }),
    await snapshot(page, { src: flat(96, 96) }),
  );
  assert.ok(shimmer < 1, `${shimmer}`);

  const plain = await snapshot(page, { src: pngUrl(TEST_CARD), filters: 'surface(sphere)' });
  assert.ok(difference(plain, await snapshot(page, { filters: 'surface(sphere, overlay=frames)' })) > 0.3);
});
