import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { boothTest, button, chooseMode, clip, closeTray, downloadShown, takePhoto, trayOf } from './support/booth.js';
import { BACKENDS, fromDataUrl } from './support/harness.js';
import { decodePng, difference, paint, pixel, quarters } from './support/pictures.js';

/** The fake camera, as a mirror shows it. */
const SELFIE = ['green', 'red', 'yellow', 'blue'];
const sizeOf = ({ width, height }) => [width, height];

for (const backend of BACKENDS) {
  boothTest(
    `a photo has the look, in each crop (${backend})`,
    { backend, filters: 'mirror(shift=0)' },
    async (page) => {
      const sizes = [
        [160, 90],
        [90, 90],
        [68, 90],
        [51, 90],
      ].slice(0, backend === 'webgl2' ? 4 : 1);
      for (const [at, size] of sizes.entries()) {
        const photo = await takePhoto(page, at + 1);
        assert.deepEqual(sizeOf(photo), size);
        assert.deepEqual(quarters(photo), ['red', 'red', 'blue', 'blue']);
        await closeTray(page);
        await button(page, /^Crop/).click();
      }
      assert.equal(await page.evaluate(() => stage.stats.backend), backend);
    },
  );
}

const largeClip = clip('-f lavfi -i color=c=red:s=2048x1152:r=1:d=1 -pix_fmt yuv420p', 'large.y4m');

boothTest("a photo has the camera's full resolution", { launch: { clip: largeClip } }, async (page) => {
  await page.waitForFunction(() => stage.picture.width === 2048);
  assert.deepEqual(sizeOf(await takePhoto(page)), [2048, 1152]);
  await closeTray(page);
  await button(page, 'Max').click();
  await page.waitForFunction(() => stage.track.getConstraints().width === 1920);
});

boothTest('a frozen frame stays, and takes another look', {}, async (page) => {
  await button(page, 'Freeze').click();
  const first = await takePhoto(page);
  assert.deepEqual(quarters(first), SELFIE);
  await closeTray(page);
  await page.evaluate(() => (stage.filters = 'invert'));
  const inverse = paint(160, 90, (x, y) =>
    pixel(first, x, y)
      .slice(0, 3)
      .map((value) => 255 - value),
  );
  assert.ok(difference(await takePhoto(page, 2), inverse) < 0.5);
});

function watchViewfinder() {
  window.seen = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.className === 'booth-count' && addedNodes.length) seen.push(addedNodes[0].textContent);
      if (addedNodes[0]?.className === 'booth-blink') seen.push('shot');
    }
  }).observe(document, { subtree: true, childList: true });
  addEventListener('beforetoggle', ({ target, newState }) => target.popover && seen.push(`flash ${newState}`), true);
}

boothTest('the timer counts down to a flash, and Escape calls it off', { init: watchViewfinder }, async (page) => {
  await button(page, 'Timer: Off').click();
  await button(page, 'Flash').click();
  await page.evaluate(() => {
    document.querySelector('.booth-shutter').click();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
  });
  assert.deepEqual(quarters(await takePhoto(page, 1)), SELFIE);
  assert.equal(await page.evaluate(() => seen.join()), '3,3,2,1,flash open,flash closed,shot');
});

/** Runs the countdowns ten times as fast, and changes the look after each shot. */
function hurryStrip() {
  const real = setTimeout;
  window.setTimeout = (run, delay, ...rest) => real(run, delay === 1000 ? 100 : delay, ...rest);
  new MutationObserver(([{ target }]) => {
    if (target.id !== 'overlay' && target.className !== 'booth-shots') return;
    stage.selfie = document.querySelector('.booth-shots').children.length % 2 ? 'off' : 'on';
  }).observe(document, { subtree: true, childList: true });
}

boothTest('a strip has four separate shots, in order', { init: hurryStrip }, async (page) => {
  await chooseMode(page, 'Strip');
  await button(page, 'Take a strip of four').click();
  const path = await downloadShown(page);
  assert.match(basename(path), /^funhouse-\d{4}-\d\d-\d\d-\d{6}\.png$/);
  const strip = decodePng(readFileSync(path));
  const shot = (at) => paint(480, 270, (x, y) => pixel(strip, 24 + x, 24 + at * 294 + y));
  const plain = ['red', 'green', 'blue', 'yellow'];
  assert.deepEqual(
    [0, 1, 2, 3].map((at) => quarters(shot(at))),
    [SELFIE, plain, SELFIE, plain],
  );
});

/** A phone: two cameras, of which the back one has a lamp, and a share sheet. */
function imitatePhone() {
  const { mediaDevices } = navigator;
  const open = mediaDevices.getUserMedia;
  window.lamp = [];
  mediaDevices.enumerateDevices = async () => ['front', 'back'].map((deviceId) => ({ kind: 'videoinput', deviceId }));
  mediaDevices.getUserMedia = async ({ video: { facingMode = 'user' } }) => {
    const stream = await open({ video: true });
    const [track] = stream.getTracks();
    const settings = { ...track.getSettings(), facingMode };
    track.getSettings = () => settings;
    track.getCapabilities = () => ({ torch: facingMode === 'environment' });
    track.applyConstraints = async ({ advanced }) => lamp.push(advanced[0].torch);
    return stream;
  };
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => (window.shared = files);
}

const phone = { init: imitatePhone, permissions: ['clipboard-read', 'clipboard-write'] };

boothTest('a phone flips to its back camera, lights its lamp, shares and copies', phone, async (page) => {
  await button(page, 'Flip').click();
  await page.waitForFunction(() => stage.track?.getSettings().facingMode === 'environment');
  await button(page, 'Flash').click();
  const photo = await takePhoto(page);
  assert.deepEqual(quarters(photo), ['red', 'green', 'blue', 'yellow']);
  assert.deepEqual(await page.evaluate(() => [lamp, liveCameras()]), [[true, false], 1]);

  await button(trayOf(page), 'Share').click();
  await button(trayOf(page), 'Copy').click();
  await page.getByText('Copied.').waitFor();
  const urls = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all([shared[0], await item.getType('image/png')].map(toDataUrl));
  });
  for (const url of urls) assert.equal(difference(fromDataUrl(url), photo), 0);
});
