// What each way of using Funhouse costs beside one plain element, and how soon it starts beside PixiJS.

import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { median, openRig } from './rig.js';

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '3' } } });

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

const PAGES = { iframe: 'embed.html', site: 'index.html' };

async function cost(rig, page, backend, way) {
  if (way === 'thirty thumbnails' || way === 'site') await page.setViewportSize({ width: 960, height: 540 });
  if (way in PAGES) {
    await page.addInitScript('delete Navigator.prototype.serviceWorker');
    await page.goto(`${rig.server.origin}/dist/${PAGES[way]}#filters=fisheye&backend=${backend}&resolution=source`);
    await page.evaluate(async () => {
      const cam = document.querySelector('funhouse-cam');
      await cam.start();
      window.frames = () => cam.stats.frames;
    });
  } else await page.evaluate(setUp, { backend, way });
  return (await rig.measure(page, 10)).cpu;
}

/** Milliseconds from the first request to the first filtered frame, on a 10 Mbit/s link with 40 ms of latency. */
async function startUp(page, api, name) {
  const session = await page.context().newCDPSession(page);
  const link = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', link);
  const time = async ({ api, name }) => {
    const started = performance.now();
    const frames = await (await import(`/entrants/${name}.js`)).start(api, 'fisheye');
    while (!frames()) await new Promise((resolve) => setTimeout(resolve, 2));
    return performance.now() - started;
  };
  return page.evaluate(time, { api, name });
}

await build({
  input: ['bench/entrants/funhouse.js', 'bench/entrants/pixi.js'],
  external: ['/dist/funhouse.js'],
  makeAbsoluteExternalsRelative: false,
  output: { dir: 'target/bench', minify: true },
  logLevel: 'silent',
});
const rig = await openRig();
for (const [start, folder] of Object.entries({ '/dist/': 'dist', '/entrants/': 'target/bench' })) {
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|wasm)$/.test(name))) {
    const body = gzipSync(readFileSync(`${folder}/${name}`));
    rig.server.files.set(start + name, { body, headers: { 'content-encoding': 'gzip' } });
  }
}

const samples = {};
for (let round = 0; round < values.rounds; round++) {
  for (const backend of ['webgl2', 'webgpu']) {
    const note = async (row, measure) => {
      samples[row] ??= { webgl2: [], webgpu: [] };
      samples[row][backend].push(await rig.withPage(measure));
    };
    for (const way of ['element', 'iframe', 'site', 'thirty thumbnails', 'stream', 'snapshot']) {
      await note(`${way}: CPU ms`, (page) => cost(rig, page, backend, way));
    }
    for (const name of ['funhouse', 'pixi']) await note(`${name}: ms to start`, (page) => startUp(page, backend, name));
  }
}
await rig.close();
const middles = (row) => Object.fromEntries(Object.entries(row).map(([api, all]) => [api, Math.round(median(all))]));
console.table(Object.fromEntries(Object.entries(samples).map(([name, row]) => [name, middles(row)])));
