// Painting a mask for `erase`.

import assert from 'node:assert/strict';
import { backendTest, fromDataUrl, pageTest, SITE, snapshot } from './support/harness.js';
import { paint, pixel, pngUrl } from './support/pictures.js';

const GREEN = [40, 160, 60, 255];
const RED = [255, 0, 0, 255];
/** A lawn with a red spot in the middle of each half. */
const src = pngUrl(paint(128, 72, (x, y) => (Math.hypot((x % 64) - 32, y - 24) < 3 ? RED : GREEN)));
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function stroke(page, u) {
  const { x, y, width, height } = await page.locator('.paint-mask').boundingBox();
  await page.mouse.move(x + width * (u - 0.05), y + height / 3);
  await page.mouse.down();
  await page.mouse.move(x + width * (u + 0.05), y + height / 3);
  await page.mouse.up();
}

backendTest('a painted mask erases what it covers, with undo, redo and a rubber', {}, async (page) => {
  await page.evaluate((src) => {
    make({ src, filters: 'erase(rect=0 0 0 0)', controls: '' }).style.width = '480px';
  }, src);
  const spots = async () => {
    const picture = await snapshot(page);
    return [pixel(picture, 32, 24), pixel(picture, 96, 24)];
  };
  await button(page, 'Mask: paint on the picture').click();
  await stroke(page, 0.25);
  assert.deepEqual(await spots(), [GREEN, RED]);
  await stroke(page, 0.75);
  assert.deepEqual(await spots(), [GREEN, GREEN]);
  await button(page, 'Undo').click();
  assert.deepEqual(await spots(), [GREEN, RED]);
  await page.keyboard.press('Control+z');
  assert.equal(await page.evaluate(() => cam.filters), 'erase(rect=0 0 0 0)');
  await page.keyboard.press('Control+Shift+z');
  await button(page, 'Redo').click();
  await button(page, 'Rub out').click();
  await stroke(page, 0.25);
  assert.deepEqual(await spots(), [RED, GREEN]);

  await button(page, 'Done').click();
  const filters = await page.evaluate(() => cam.filters);
  assert.ok(filters.length < 20_000, `${filters.length} characters`);
  await page.mouse.move(100, 30);
  await page.mouse.down();
  await page.mouse.move(200, 80);
  await page.mouse.up();
  assert.equal(await page.evaluate(() => cam.filters), filters, 'a stray drag must not discard the mask');
});

const desktop = { url: null, viewport: { width: 1000, height: 640 } };

pageTest('a mask outlives a reload, takes more paint from the keyboard, and follows Back', desktop, async (page) => {
  const painted = async () => {
    const filters = await page
      .locator('funhouse-cam')
      .first()
      .evaluate((cam) => cam.filters);
    const mask = fromDataUrl(filters.match(/data:[^)]*/)[0]);
    return [pixel(mask, mask.width / 4, mask.height / 3), pixel(mask, mask.width / 2, mask.height / 2)].map(
      ([, , , alpha]) => alpha,
    );
  };
  const open = async () => {
    await page.getByRole('tab', { name: 'Adjust' }).click();
    await button(page, 'Mask: paint on the picture').click();
    await page.locator('.paint-mask').waitFor();
  };
  await page.goto(`${SITE}#filters=erase&src=${encodeURIComponent(src)}&backend=webgl2`);
  await open();
  await stroke(page, 0.25);
  await page.waitForURL(/mask/);
  await page.reload();
  await open();
  await page.waitForFunction(
    () => document.querySelector('.paint-mask').getContext('2d').getImageData(200, 150, 1, 1).data[3],
  );
  await page.keyboard.press('Space');
  assert.deepEqual(await painted(), [255, 255]);
  await page.goBack();
  await page.waitForFunction(
    () => !document.querySelector('.paint-mask').getContext('2d').getImageData(400, 225, 1, 1).data[3],
  );
  assert.deepEqual(await painted(), [255, 0]);
});
