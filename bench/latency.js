// How long people wait: for the first frame, beside PixiJS, and for the picture to follow a key in the editor.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { openRig, tabulate } from './rig.js';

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

/** Milliseconds from a key that changes the shader to the frame that shows it. */
async function keystroke(page, backend) {
  await page.setViewportSize({ width: 960, height: 540 });
  await page.evaluate(async (backend) => {
    const { defineFilter } = await import('/dist/funhouse.js');
    const settings = { backend, panels: 'edit', time: 0, filters: 'dim' };
    window.cam = Object.assign(document.createElement('funhouse-cam'), settings);
    await defineFilter('dim', 'fn shade(uv: vec2f) -> vec4f { return source(uv) * level; }\nconst level = 0.9;');
    document.body.append(cam);
  }, backend);
  await page.getByRole('textbox', { name: 'Code', exact: true }).press('ControlOrMeta+End');
  await page.keyboard.press('ArrowLeft');
  const follow = async () => {
    await new Promise((resolve) => addEventListener('keydown', resolve, { capture: true, once: true }));
    const started = performance.now();
    await new Promise((resolve) => cam.addEventListener('chainchange', resolve, { once: true }));
    await cam.rendered();
    return performance.now() - started;
  };
  let waited;
  // The first key also fetches the checker.
  for (const key of ['1', '2']) {
    await page.waitForTimeout(1000);
    await page.evaluate(`window.waited = (${follow})(); 0`);
    await page.keyboard.press(key);
    waited = await page.evaluate(() => window.waited);
  }
  return waited;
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

await tabulate(rig, {
  'Funhouse starts, ms': (page, api) => startUp(page, api, 'funhouse'),
  'PixiJS starts, ms': (page, api) => startUp(page, api, 'pixi'),
  'A key shows, ms': keystroke,
});
