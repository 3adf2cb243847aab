import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { ffmpeg } from './support/ffmpeg.js';
import { backendTest, pageTest, screenshot, server, snapshot } from './support/harness.js';
import { difference, encodePng, paint, pixel, pngUrl, QUARTER_CARD, quarters, TEST_CARD } from './support/pictures.js';

const UPRIGHT = ['red', 'green', 'blue', 'yellow'];
const card = encodePng(QUARTER_CARD);
const video = (name, options = '') => ffmpeg(name, `-loop 1 -i - -t 1 -pix_fmt yuv420p ${options}`.trim(), card);
const glass = paint(64, 48, (x, y) => [x * 4, 200, y * 5, x < 8 ? 0 : x * 4]);

/** An MP4 whose track header asks for a quarter turn clockwise. */
function turned(mp4) {
  const matrix = mp4.indexOf('tkhd') + 44;
  for (const [index, value] of [0, 0x10000, 0, -0x10000, 0].entries()) mp4.writeInt32BE(value, matrix + index * 4);
  return mp4;
}

const FILES = {
  'card.png': card,
  'card.webp': ffmpeg('a.webp', '-i -', card),
  'card.avif': ffmpeg('a.avif', '-i - -cpu-used 8', card),
  'card.gif': ffmpeg('a.gif', '-i -', card),
  'card.svg':
    '\ufeff<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect width="20" height="30" fill="#c33"/></svg>',
  'glass.png': encodePng(glass),
  'blink.gif': ffmpeg('a.gif', '-f lavfi -i color=red:s=16x16:r=10:d=0.4,negate=enable=gte(t\\,0.2)'),
  'clip.webm': video('a.webm', '-deadline realtime'),
  'mislabelled.bin': video('a.mp4'),
  'turned.mp4': turned(video('a.mp4')),
  'wide.mp4': video('a.mp4', '-vf setsar=2'),
  'empty.png': Buffer.alloc(0),
  'cut.png': encodePng(TEST_CARD).subarray(0, 4000),
  'cut.jpg': readFileSync('tests/photos/coffee.jpg').subarray(0, 30_000),
  'cut.mp4': video('a.mp4').subarray(0, 600),
  'phone.heic': Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
  'notes.txt': 'hello',
};
for (const [name, body] of Object.entries(FILES)) server.files.set(`/${name}`, body);

const elsewhere = await serve({});
for (const name of ['card.png', 'clip.webm']) {
  elsewhere.files.set(`/${name}`, FILES[name]);
  elsewhere.files.set(`/cors/${name}`, { body: FILES[name], headers: { 'access-control-allow-origin': '*' } });
}
after(elsewhere.close);

/** In the page: how far each URL's snapshot is from an `<img>` of it, both on grey. */
async function differencesFromImg(urls) {
  const onGrey = (image, width, height) => {
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    context.fillStyle = '#888';
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  };
  const faults = [];
  make({ hidden: '' });
  for (const src of urls) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const ours = await createImageBitmap(await Object.assign(cam, { src }).snapshot());
    const [a, b] = [ours, image].map((each) => onGrey(each, each.width, each.height));
    const error = a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / (a.length * 0.75);
    if (ours.width !== image.width || ours.height !== image.height || error > 2) faults.push(`${src}: ${error}`);
  }
  return faults;
}

backendTest('WebP, AVIF, GIF, SVG and transparent PNG look as in an <img>', {}, async (page) => {
  const urls = ['card.webp', 'card.avif', 'card.gif', 'card.svg', 'glass.png'].map((name) => `/${name}`);
  assert.deepEqual(await page.evaluate(differencesFromImg, urls), []);
});

// Public test suites, such as PngSuite, are not ours to ship.
const folder = process.env.TEST_IMAGES;
if (folder && existsSync(folder)) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(png|jpe?g)$/.test(name));
  for (const name of names) server.files.set(`/suite/${name}`, readFileSync(join(folder, name)));
  backendTest(`the ${names.length} pictures in TEST_IMAGES look as in an <img>`, {}, async (page) => {
    assert.ok(names.length > 0);
    const urls = names.map((name) => `/suite/${name}`);
    assert.deepEqual(await page.evaluate(differencesFromImg, urls), []);
  });
} else console.log('TEST_IMAGES names no folder, so no outside pictures are compared with <img>.');

backendTest('transparency reaches the page through a chain', {}, async (page) => {
  await page.evaluate(() => {
    document.body.style.background = '#00f';
    return make({ src: '/glass.png', filters: 'mosaic(1)', style: 'width: 64px; height: 48px' }).rendered();
  });
  const onBlue = paint(64, 48, (x, y) => {
    const [r, g, b, a] = pixel(glass, x, y);
    return [(r * a) / 255, (g * a) / 255, (b * a) / 255 + 255 - a];
  });
  assert.ok(difference(await screenshot(page.locator('funhouse-cam')), onBlue) < 1);
});

backendTest('an animated GIF plays', {}, async (page) => {
  await page.evaluate(async () => {
    make({ src: '/blink.gif' });
    const seen = new Set();
    await until(async () => {
      const [red] = (await cam.snapshotCanvas()).getContext('2d').getImageData(8, 8, 1, 1).data;
      return seen.add(red > 128).size === 2;
    });
  });
  assert.deepEqual(await page.evaluate(() => errors), []);
});

backendTest('videos play from URLs and files, as a <video> would show them', {}, async (page) => {
  for (const [src, size, colours] of [
    ['/clip.webm', [160, 90], UPRIGHT],
    ['/mislabelled.bin', [160, 90], UPRIGHT],
    [`${elsewhere.origin}/cors/clip.webm`, [160, 90], UPRIGHT],
    ['/wide.mp4', [320, 90], UPRIGHT],
    ['/turned.mp4', [90, 160], ['blue', 'red', 'yellow', 'green']],
  ]) {
    const picture = await snapshot(page, { src });
    assert.deepEqual([[picture.width, picture.height], quarters(picture)], [size, colours], src);
  }
  await page.evaluate(async () => {
    await Object.assign(cam, { srcObject: await (await fetch('/clip.webm')).blob() }).rendered();
    const { frames } = cam.stats;
    await until(() => cam.stats.frames > frames + 3);
  });
  assert.equal(await page.evaluate(() => cam.picture.kind), 'video');
});

pageTest('a source that cannot be read names the cause, and the picture stays', {}, async (page) => {
  await page.evaluate(() => make({ src: '/card.png', quiet: '' }).rendered());
  for (const [src, expected] of [
    ['/empty.png', /^source-unreadable: .*is empty/],
    ['/cut.png', /^source-unreadable: .*cut off/],
    ['/cut.jpg', /^source-unreadable: .*cut off/],
    ['/cut.mp4', /^source-unreadable: .*cut off/],
    ['/phone.heic', /^source-unreadable: .*HEIC.*JPEG/],
    ['/notes.txt', /^source-unreadable: .*not in a format/],
    ['/absent.png', /^source-unreadable: .*404/],
    ['http://[', /^source-blocked: .*Check the address/],
    [`${elsewhere.origin}/card.png`, /^source-blocked: .*CORS/],
    [`${elsewhere.origin}/clip.webm`, /^source-blocked: .*CORS/],
  ]) {
    const attempt = (src) =>
      Object.assign(cam, { src })
        .rendered()
        .catch(({ code, message }) => `${code}: ${message}`);
    assert.match((await page.evaluate(attempt, src)) ?? `${src} was accepted`, expected);
  }
  assert.deepEqual(quarters(await screenshot(page.locator('funhouse-cam'))), UPRIGHT);
});

backendTest("a caller's stream is waited for, followed as it changes size, and never stopped", {}, async (page) => {
  const seen = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 32 });
    const stream = canvas.captureStream();
    const rendering = Object.assign(make(), { srcObject: stream }).rendered();
    const early = await Promise.race([rendering.then(() => 'drawn'), sleep(300).then(() => 'waiting')]);
    setInterval(() => canvas.getContext('2d').fillRect(0, 0, 99, 99), 30);
    await rendering;
    Object.assign(canvas, { width: 30, height: 50 });
    await until(() => cam.picture.height === 50);
    const { width, height } = await cam.snapshotCanvas();
    cam.stop();
    cam.remove();
    await sleep(50);
    return [early, width, height, stream.active, errors];
  });
  assert.deepEqual(seen, ['waiting', 30, 50, true, []]);
});

pageTest('a stream with only sound is reported', {}, async (page) => {
  const message = await page.evaluate(() => {
    make().srcObject = new AudioContext().createMediaStreamDestination().stream;
    return cam.rendered().catch((error) => error.message);
  });
  assert.match(message, /no video track/);
});

pageTest('video is inline and muted, and a refusal to play it shows a start button', {}, async (page) => {
  await page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      window.asked = [this.muted, this.playsInline];
      return window.tapped ? play.call(this) : Promise.reject(new DOMException('', 'NotAllowedError'));
    };
    addEventListener('pointerdown', () => Object.assign(window, { tapped: true }));
    make({ src: '/clip.webm', style: 'width: 400px' });
  });
  await page.getByRole('button', { name: 'Start' }).click();
  await page.waitForFunction(() => cam.picture?.kind === 'video');
  assert.deepEqual(await page.evaluate(() => [asked, errors[0].code]), [[true, true], 'playback-blocked']);
});

server.files.set('/huge.jpg', ffmpeg('a.jpg', '-i - -vf scale=8000:6000:flags=neighbor', card));

backendTest('a 48-megapixel photo, and one wider than a texture, open scaled to the limit', {}, async (page) => {
  await page.evaluate(() => make({ src: '/huge.jpg', style: 'width: 160px; height: 120px' }).rendered());
  assert.deepEqual(await page.evaluate(() => [cam.picture.width, cam.picture.height]), [6651, 4988]);
  assert.deepEqual(quarters(await screenshot(page.locator('funhouse-cam'))), UPRIGHT);
  const strip = await snapshot(page, { src: pngUrl(paint(20_000, 10, () => [40, 60, 200])) });
  assert.deepEqual([strip.width, strip.height, pixel(strip, 8191, 3)], [8192, 4, [40, 60, 200, 255]]);
});
