// The npm package, installed outside the checkout.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { build, createServer } from 'vite';
import { serve } from '../../scripts/serve.js';
import { backendTest, pageTest, snapshot } from './support/harness.js';
import { quarters } from './support/pictures.js';

const root = mkdtempSync(join(tmpdir(), 'funhouse-'));
after(() => rmSync(root, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: 'utf8' });
const write = (name, text) => writeFileSync(join(root, name), text);

// PACKAGE may name a git URL, which takes a whole build to install.
const packed = () => run('npm', 'pack', '--silent', '--ignore-scripts', resolve('.')).trim();
write('package.json', '{ "type": "module" }');
run('npm', 'install', '--silent', '--no-audit', process.env.PACKAGE ?? `./${packed()}`);
write('index.html', '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.ts"></script>');
write(
  'main.ts',
  `import { type FunhouseCam, listFilters } from 'funhouse-cam';
  export async function typed(): Promise<[MediaStream, string]> {
    const cam: FunhouseCam = document.createElement('funhouse-cam');
    // @ts-expect-error: a chain is text.
    cam.filters = 3;
    return [cam.captureStream(), (await listFilters())[0].params[0].kind];
  }`,
);

await build({ root, logLevel: 'error' });
const built = await serve({ '/': join(root, 'dist') });
after(built.close);

test('importing it on a server does not throw', () => {
  const code = "console.log(Object.keys(await import('funhouse-cam')).includes('listFilters'))";
  assert.equal(run(process.execPath, '--input-type=module', '-e', code).trim(), 'true');
});

test('its types hold', () => {
  const options = ['--strict', '--noEmit', '--target', 'es2022', '--module', 'nodenext'];
  assert.equal(run(resolve('node_modules/.bin/tsc'), ...options, 'main.ts'), '');
});

async function filtersTheCamera(page, url) {
  await page.goto(url);
  await page.evaluate(() => customElements.whenDefined('funhouse-cam').then(() => make().rendered()));
  await page.evaluate(() => cam.start());
  assert.deepEqual(quarters(await snapshot(page, { filters: 'mirror(0)' })), ['red', 'red', 'blue', 'blue']);
}

backendTest('it runs in a Vite build', { url: null }, (page) => filtersTheCamera(page, built.origin));

pageTest("it runs on Vite's development server", { url: null }, async (page) => {
  const vite = await (await createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } })).listen();
  try {
    await filtersTheCamera(page, vite.resolvedUrls.local[0]);
  } finally {
    await vite.close();
  }
});
