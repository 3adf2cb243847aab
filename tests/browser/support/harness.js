// One Chromium and one server for a test file, and a fresh page for each test.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium } from '../../../scripts/chromium.js';
import { serve } from '../../../scripts/serve.js';
import { cameraClip, decodePng } from './pictures.js';

export const BACKENDS = ['webgpu', 'webgl2'];

/** dist/ is served from a sub-path, as on GitHub Pages. */
export const server = await serve({ '/funhouse/': 'dist', '/photos/': 'tests/photos' });
export const SITE = `${server.origin}/funhouse/`;

/** Loads the element, and puts the module's exports in the global `funhouse`. */
export const BLANK_PAGE = `${server.origin}/blank.html`;
server.files.set(
  '/blank.html',
  `<!doctype html><html lang="en"><title>Test</title><link rel="icon" href="data:,"><body style="margin: 0">
  <script type="module">import * as funhouse from '/funhouse/funhouse.js'; window.funhouse = funhouse;</script>`,
);

const browsers = new Map();

after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  server.close();
});

/** Shows up when the engine misuses the GPU, or panics. */
const ENGINE_COMPLAINT = /panicked|GL_INVALID|WebGL: INVALID|Validation Error|While (validating|calling|encoding)/;

/**
 * A test with its own page, which fails on an uncaught exception or a complaint from the GPU. Options: `backend`, `url`
 * (null for none), `launch` (for launchChromium), `before(page)`, and any of Playwright's for a context.
 */
export function pageTest(name, { backend = 'auto', url = BLANK_PAGE, launch = {}, before, ...options }, body) {
  test(name, { timeout: 300_000 }, async () => {
    // Without WebGPU's flags, pages are composited far more cheaply.
    const situation = backend === 'webgl2' || url?.includes('backend=webgl2') ? 'no adapter' : 'webgpu';
    const settings = { situation, ...launch };
    const key = JSON.stringify(settings);
    if (!browsers.has(key)) browsers.set(key, launchChromium({ clip: cameraClip(), ...settings }));
    const browser = await browsers.get(key);
    const context = await browser.newContext({ viewport: { width: 480, height: 320 }, ...options });
    context.setDefaultTimeout(60_000);
    try {
      await context.addInitScript({ path: new URL('in-page.js', import.meta.url).pathname });
      await context.addInitScript(`window.backend = '${backend}'`);
      // Unless a test allows it, the site must not download all of itself.
      if (!options.serviceWorkers) await context.addInitScript('delete Navigator.prototype.serviceWorker');
      const page = await context.newPage();
      const problems = [];
      page.on('pageerror', (error) => problems.push(error.stack || error.message));
      page.on('console', (message) => ENGINE_COMPLAINT.test(message.text()) && problems.push(message.text()));
      await before?.(page);
      if (url) await page.goto(url);
      await body(page, backend).catch((error) => {
        error.message += problems.map((problem) => `\nIn the page: ${problem}`).join('');
        throw error;
      });
      assert.deepEqual([...new Set(problems)], []);
    } finally {
      await context.close();
    }
  });
}

/** A `pageTest` on each backend, which also asserts that it was that backend's wasm that ran. */
export function backendTest(name, options, body) {
  for (const backend of BACKENDS) {
    pageTest(`${name} (${backend})`, { ...options, backend }, async (page) => {
      await body(page, backend);
      const element = page.locator('funhouse-cam').first();
      const ran = await page.evaluate(() => window.cam?.stats.backend);
      assert.equal(ran ?? (await element.evaluate((cam) => cam.stats.backend)), backend);
    });
  }
}

export const fromDataUrl = (url) => decodePng(Buffer.from(url.split(',')[1], 'base64'));

/** Sets properties of `cam`, which is made if there is none, and gives its snapshot as a picture. */
export async function snapshot(page, properties = {}) {
  const take = async (properties) => toDataUrl(await Object.assign(window.cam ?? make(), properties).snapshot());
  return fromDataUrl(await page.evaluate(take, properties));
}

/** What is on screen in a locator's box. */
export async function screenshot(locator) {
  return decodePng(await locator.screenshot());
}
