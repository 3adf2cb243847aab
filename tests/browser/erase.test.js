// Content-aware fill, on photos with a blot.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { backendTest, fromDataUrl, snapshot } from './support/harness.js';
import { decodePng, difference, paint, pixel, pngUrl } from './support/pictures.js';

const range = (length) => [...Array(length).keys()];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const photo = (name) => decodePng(readFileSync(`tests/photos/${name}.png`));

/** The middle quarter of each side. */
const filters = 'erase(rect=0.375 0.375 0.25 0.25)';
const ends = ({ width }) => [width * 0.375, width * 0.625];
const part = (picture, start) =>
  paint(picture.width / 4, picture.width / 4, (x, y) => pixel(picture, start + x, start + y));
const hole = (picture) => part(picture, ends(picture)[0]);

function blotted(picture) {
  const [start, end] = ends(picture);
  const inHole = (x, y) => Math.min(x, y) >= start && Math.max(x, y) < end;
  return paint(picture.width, picture.width, (x, y) => (inHole(x, y) ? [255, 0, 255] : pixel(picture, x, y)));
}

/** The mean standard deviation of 8×8 blocks. */
function contrast(picture) {
  const corners = range(picture.width / 8).map((at) => at * 8);
  const deviation = (x, y) => {
    const values = range(64).map((at) => pixel(picture, x + (at % 8), y + (at >> 3))[1]);
    return Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);
  };
  return mean(corners.flatMap((x) => corners.map((y) => deviation(x, y))));
}

/** The mean step across the hole's outline. */
function seam(picture) {
  const green = (x, y) => pixel(picture, x, y)[1];
  const steps = (at, edge) => [green(at, edge) - green(at, edge - 1), green(edge, at) - green(edge - 1, at)];
  const along = range(picture.width / 4).map((at) => ends(picture)[0] + at);
  return mean(along.flatMap((at) => ends(picture).flatMap((edge) => steps(at, edge).map(Math.abs))));
}

backendTest('erase fills a blot with texture and no seam, and reports its progress', {}, async (page) => {
  await page.evaluate(() => {
    window.progress = [];
    make().addEventListener('progress', ({ detail }) => progress.push(detail));
  });
  for (const name of ['brick', 'grass']) {
    const original = photo(name);
    const filled = await snapshot(page, { src: pngUrl(blotted(original)), filters });
    assert.deepEqual(blotted(filled).data, blotted(original).data, `${name} is unchanged outside the hole`);
    assert.ok(
      filled.data.every((value, at) => at % 4 || value === filled.data[at + 1]),
      `${name} has no blot`,
    );
    const [kept, step] = [contrast(hole(filled)) / contrast(hole(original)), seam(filled) - seam(original)];
    assert.ok(kept > 0.75 && step < 1, `${name}: contrast ${kept}, seam ${step}/255 more`);
    assert.deepEqual((await snapshot(page)).data, filled.data, 'the first snapshot was the finished one');
  }
  const progress = await page.evaluate(() => progress);
  assert.ok(progress.some((done) => done > 0 && done < 1) && progress.at(-1) === 1, `${progress}`);
});

backendTest('erase keeps its fill from one frame of a file to the next', {}, async (page) => {
  const grass = part(photo('grass'), 0);
  await page.evaluate((filters) => make({ filters }), filters);
  const filterFrame = async ([url, seconds]) =>
    (await cam.filterFrame(await (await fetch(url)).blob(), seconds)).toDataURL();
  const shots = [];
  for (const frame of range(4)) {
    // Each frame has its own pattern of grain, of up to 6/255 either way.
    const grain = (x, y) => ((x * x * 7 + y * y * 11 + x * y * (frame + 1)) % 13) - 6;
    const grainy = paint(grass.width, grass.width, (x, y) =>
      Array(3).fill(Math.max(0, pixel(grass, x, y)[1] + grain(x, y))),
    );
    shots.push(fromDataUrl(await page.evaluate(filterFrame, [pngUrl(blotted(grainy)), frame / 30])));
  }
  for (const shot of shots.slice(1)) assert.ok(difference(hole(shot), hole(shots[0])) < 5);
});

backendTest('erase does not flicker on a still scene with sensor noise', {}, async (page) => {
  const film = async ([scene, filters]) => {
    const bitmap = await createImageBitmap(await (await fetch(scene)).blob());
    const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    const expose = () => {
      context.drawImage(bitmap, 0, 0);
      const image = context.getImageData(0, 0, canvas.width, canvas.height);
      image.data.set(image.data.map((value, at) => (at % 4 < 3 ? value + (Math.random() - 0.5) * 12 : 255)));
      context.putImageData(image, 0, 0);
    };
    expose();
    make({ filters }).srcObject = canvas.captureStream();
    setInterval(expose, 30);
    await cam.rendered();
    const shots = [];
    // Past three of the moments at which the fill could be replaced.
    for (const { frames } = cam.stats; shots.length < 4; shots.push(await toDataUrl(await cam.snapshot()))) {
      await until(() => cam.stats.frames >= frames + shots.length * 11);
    }
    return shots;
  };
  const grass = part(photo('grass'), 0);
  const shots = (await page.evaluate(film, [pngUrl(blotted(grass)), filters])).map(fromDataUrl);
  const corner = (picture) => part(picture, 0);
  for (const shot of shots.slice(1)) {
    const [inside, outside] = [hole, corner].map((crop) => difference(crop(shot), crop(shots[0])));
    assert.ok(outside > 1 && inside < 1.2 * outside, `${inside} in the hole, ${outside} outside`);
  }
});
