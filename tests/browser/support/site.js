// The site, as its tests open it.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { pageTest, SITE, server } from './harness.js';
import { encodePng, paint, quarterAt } from './pictures.js';

/** The fake camera's four colours, as a still. */
export const QUARTERS_PNG = encodePng(paint(160, 90, (x, y) => quarterAt(x / 160, y / 90)));
server.files.set('/quarters.png', QUARTERS_PNG);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** A `pageTest` on the site, with a still clock. `fragment` is added to the URL's. */
export function siteTest(name, { fragment = '', ...options }, body) {
  const defaults = { viewport: { width: 720, height: 480 }, reducedMotion: 'reduce', serviceWorkers: 'block' };
  pageTest(
    name,
    { ...defaults, url: `${SITE}#backend=webgl2${fragment && '&'}${fragment}`, ...options },
    async (page) => {
      await page.waitForFunction(() => document.getElementById('stage').picture);
      await body(page);
    },
  );
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Waits until the stage and the URL both have this chain. */
export async function chainIs(page, chain) {
  const read = () => [stage.filters, new URLSearchParams(location.hash.slice(1)).get('filters')];
  const agree = `(${read})().every((found) => found === ${JSON.stringify(chain)})`;
  await page.waitForFunction(agree, null, { timeout: 20_000 }).catch(() => {});
  assert.deepEqual(await page.evaluate(read), [chain, chain]);
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => window.axe))) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  }
  const { violations, passes } = await page.evaluate(() => axe.run());
  const describe = ({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`);
  assert.deepEqual(violations.flatMap(describe), []);
  assert.ok(passes.length > 10);
}
