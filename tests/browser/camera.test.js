import assert from 'node:assert/strict';
import { backendTest, pageTest, screenshot, snapshot } from './support/harness.js';
import { difference, quarters } from './support/pictures.js';

for (const [situation, backend] of [
  ['webgpu', 'webgpu'],
  ['no adapter', 'webgl2'],
  ['no video import', 'webgl2'],
]) {
  pageTest(`the filtered camera is on screen, upright: ${situation}`, { launch: { situation } }, async (page) => {
    await page.evaluate(() => make({ src: 'camera', selfie: 'off' }).rendered());
    assert.equal(await page.evaluate(() => cameraTracks.length), 0);
    await page.getByRole('button', { name: 'Use my camera' }).click();
    await page.waitForFunction(() => cam.picture.kind === 'camera');
    const show = async (properties) => {
      await page.evaluate((properties) => Object.assign(cam, properties).rendered(), properties);
      return screenshot(page.locator('funhouse-cam'));
    };
    assert.deepEqual(quarters(await show({})), ['red', 'green', 'blue', 'yellow']);
    assert.deepEqual(quarters(await show({ selfie: 'auto' })), ['green', 'red', 'yellow', 'blue']);
    assert.deepEqual(quarters(await show({ filters: 'mirror(0) fisheye mirror' })), ['red', 'red', 'blue', 'blue']);
    const stats = await page.evaluate(() => cam.stats);
    assert.deepEqual([stats.backend, stats.passes], [backend, 1]);
    assert.deepEqual(quarters(await show({ filters: 'mosaic(4) mirror(0, top)' })), ['green', 'red', 'green', 'red']);
  });
}

backendTest('each camera frame is drawn at most once, even by an animated chain', {}, async (page) => {
  const { drawn, delivered } = await page.evaluate(async () => {
    await make({ filters: 'bump' }).start();
    const [before, started] = [cam.stats.frames, performance.now()];
    await until(() => cam.stats.frames >= before + 20);
    return { drawn: cam.stats.frames - before, delivered: ((performance.now() - started) * 30) / 1000 };
  });
  assert.ok(drawn <= delivered + 3, `${drawn} draws for ${delivered} frames`);
});

backendTest('a paused camera holds its picture, takes new filters, and gives a snapshot', {}, async (page) => {
  await page.evaluate(() => make().start());
  const first = await snapshot(page, { paused: true });
  await page.evaluate(() => sleep(200));
  assert.equal(difference(await snapshot(page), first), 0);
  assert.deepEqual(quarters(first), ['green', 'red', 'yellow', 'blue']);
  assert.deepEqual(quarters(await snapshot(page, { filters: 'mirror' })), ['red', 'red', 'blue', 'blue']);
});
