// What each way of using Funhouse costs beside one plain element.

import { execFileSync } from 'node:child_process';
import { openRig, tabulate } from './rig.js';

const MOVIE = 'target/bench.mp4';

/** In the page. Leaves the global `frames`. */
async function setUp({ backend, way }) {
  await import('/dist/funhouse.js');
  const add = (width, resolution) => {
    const settings = {
      backend,
      resolution,
      filters: 'fisheye',
      src: 'camera',
      style: `width: ${width}px; float: left`,
    };
    return document.body.appendChild(Object.assign(document.createElement('funhouse-cam'), settings));
  };
  const cams = way === 'thirty thumbnails' ? Array.from({ length: 30 }, () => add(160, 'auto')) : [add(320, 'source')];
  await cams[0].start();
  window.frames = () => cams.at(-1).stats.frames;
  if (way === 'stream') {
    const track = cams[0].captureStream().getVideoTracks()[0];
    new MediaStreamTrackProcessor({ track }).readable.pipeTo(new WritableStream({ write: (frame) => frame.close() }));
  } else if (way === 'snapshot') {
    let taken = 0;
    cams[0].hidden = true;
    window.frames = () => taken;
    const next = () => cams[0].snapshot().then(() => next(taken++));
    next();
  }
}

const button = (page, name) => page.getByRole('button', { name });

/** What a visitor does on the site, once the camera is on. */
const ON_SITE = {
  site() {},
  gallery: (page) => page.getByRole('tab', { name: 'Gallery' }).click(),
  async recording(page) {
    await page.getByRole('radio', { name: 'Video' }).check();
    await button(page, 'Record a video').click();
  },
  async export(page) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]);
    await chooser.setFiles(MOVIE);
    await button(page, 'Filter the whole video').click();
    await page.waitForFunction(() => document.querySelector('dialog progress')?.value > 0);
    await page.evaluate(() => (window.frames = () => document.querySelector('body > funhouse-cam').stats.frames));
  },
};

async function cost(rig, page, backend, way) {
  if (way === 'thirty thumbnails' || way in ON_SITE) await page.setViewportSize({ width: 960, height: 540 });
  if (way === 'iframe' || way in ON_SITE) {
    await page.addInitScript('delete Navigator.prototype.serviceWorker');
    const file = way === 'iframe' ? 'embed.html' : 'index.html';
    await page.goto(`${rig.server.origin}/dist/${file}#filters=fisheye&backend=${backend}&resolution=source`);
    await page.evaluate(async () => {
      const cam = document.querySelector('funhouse-cam');
      await cam.start();
      window.frames = () => cam.stats.frames;
    });
    await ON_SITE[way]?.(page);
  } else await page.evaluate(setUp, { backend, way });
  return (await rig.measure(page)).cpu;
}

const rig = await openRig();
execFileSync('ffmpeg', [
  '-v',
  'error',
  '-y',
  '-stream_loop',
  '99',
  '-i',
  'target/bench.y4m',
  '-preset',
  'ultrafast',
  MOVIE,
]);
const ways = ['element', 'iframe', 'site', 'gallery', 'recording', 'export', 'thirty thumbnails', 'stream', 'snapshot'];
await tabulate(
  rig,
  Object.fromEntries(ways.map((way) => [`${way}, CPU ms`, (page, api) => cost(rig, page, api, way)])),
);
