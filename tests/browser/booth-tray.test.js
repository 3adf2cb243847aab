import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { AXE, boothTest, button, checkView, closeTray, downloadShown, takePhoto, trayOf } from './support/booth.js';
import { decodePng, difference, encodePng, quarters, TEST_CARD } from './support/pictures.js';

const SELFIE = ['green', 'red', 'yellow', 'blue'];
const shownPicture = async (page) => decodePng(readFileSync(await downloadShown(page)));

boothTest('captures survive a reload, and so do a deletion and its undoing', {}, async (page) => {
  const first = await takePhoto(page, 1);
  await closeTray(page);
  await button(page, /^Crop/).click();
  await takePhoto(page, 2);
  await button(page, 'Delete all').click();
  await button(page, 'Undo').click();
  await button(page, 'Delete').click();
  await page.getByText('Deleted.').waitFor();

  await page.reload();
  await button(page, 'Tray: 1 capture').click();
  await trayOf(page).getByText('Captures stay on this device').waitFor();
  assert.equal(difference(await shownPicture(page), first), 0);
});

boothTest(
  'a capture in the first format opens, from a database of a later version too',
  { camera: false },
  async (page) => {
    await button(page, 'Tray: no captures').waitFor();
    await page.evaluate(
      async (bytes) => {
        const file = new Blob([Uint8Array.from(bytes)], { type: 'image/png' });
        const capture = {
          version: 1,
          id: 'a',
          kind: 'photo',
          taken: 0,
          name: 'a.png',
          file,
          thumbnail: file,
          width: 161,
          height: 97,
        };
        const request = indexedDB.open('funhouse.captures', 7);
        request.onupgradeneeded = () => request.transaction.objectStore('captures').put(capture);
        await new Promise((resolve) => (request.onsuccess = resolve));
      },
      [...encodePng(TEST_CARD)],
    );
    await button(page, /^Tray/).click();
    assert.equal(difference(await shownPicture(page), TEST_CARD), 0);
  },
);

const FAILURES = {
  full() {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  unavailable() {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  },
};

for (const [cause, fail] of Object.entries(FAILURES)) {
  boothTest(
    `a store that is ${cause} says so, and still gives the download`,
    { init: `({ ${fail} }).${cause}()` },
    async (page) => {
      await button(page, 'Take a photo').click();
      await trayOf(page).getByText(`storage is ${cause}`).waitFor();
      assert.deepEqual(quarters(await shownPicture(page)), SELFIE);
      await button(page, 'Delete').click();
      await trayOf(page).getByText('Nothing here yet').waitFor();
    },
  );
}

async function tabTo(page, locator) {
  for (let presses = 0; !(await locator.evaluate((target) => target === document.activeElement)); presses++) {
    assert.ok(presses < 40, `${locator} cannot be reached`);
    await page.keyboard.press('Tab');
  }
}

boothTest('the booth works by keyboard at 360 px, and passes axe', { camera: false, init: AXE }, async (page) => {
  const { keyboard } = page;
  await button(page, 'Take a photo').waitFor();
  await keyboard.press('Space');
  await button(page, 'Tray: 1 capture').waitFor();
  await checkView(page);

  await tabTo(page, page.getByRole('radio', { name: 'Photo' }));
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await tabTo(page, button(page, 'Record a video'));
  await keyboard.press('Enter');
  await page
    .getByRole('timer')
    .getByText(/0:0[1-9]/)
    .waitFor();
  await checkView(page);
  await keyboard.press('Enter');
  await trayOf(page).locator('video').waitFor();
  await checkView(page);

  await tabTo(page, trayOf(page).getByRole('radio', { name: /^Video/ }));
  await keyboard.press('ArrowRight');
  await trayOf(page)
    .getByRole('img', { name: /^Photo/ })
    .waitFor();
  await keyboard.press('Escape');
  await trayOf(page).waitFor({ state: 'detached' });
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Record a video');
});
