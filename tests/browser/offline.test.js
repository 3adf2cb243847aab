import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { writeServiceWorker } from '../../scripts/offline.js';
import { serve } from '../../scripts/serve.js';
import { button, chooseMode, downloadShown, hideThumbnails, probe, startCamera } from './support/booth.js';
import { pageTest } from './support/harness.js';

const root = mkdtempSync(join(tmpdir(), 'funhouse-'));
after(() => rmSync(root, { recursive: true }));

/** A copy of dist/ whose page and script each say which release they are. */
async function release(name, { isRelease = true, page = '' } = {}) {
  const folder = join(root, name);
  cpSync('dist', folder, { recursive: true });
  appendFileSync(join(folder, 'index.html'), `<meta name="release" content="${name}">${page}`);
  appendFileSync(join(folder, 'site.js'), `\nwindow.release = '${name}';`);
  await writeServiceWorker(folder, isRelease);
  return folder;
}

const [one, two] = [await release('one'), await release('two')];

/** `host.folders` says which release is on the server. */
function offlineTest(name, body) {
  const options = {
    url: null,
    serviceWorkers: 'allow',
    reducedMotion: 'reduce',
    viewport: { width: 360, height: 640 },
  };
  pageTest(name, options, async (page) => {
    const folders = { '/my site/': one };
    const host = await serve(folders);
    const site = `${host.origin}/my%20site/`;
    await page.context().addInitScript(hideThumbnails);
    try {
      await body(page, {
        ...host,
        site,
        url: `${site}#filters=&backend=webgl2`,
        publish: (folder) => (folders['/my site/'] = folder),
      });
    } finally {
      host.close();
    }
  });
}

const installed = (page) => page.evaluate(() => until(() => navigator.serviceWorker.controller?.state === 'activated'));
const releases = async (page) => {
  await page.waitForFunction(() => window.release);
  return page.evaluate(() => [document.querySelector('[name=release]').content, window.release]);
};

/** Has the browser look for a new worker, and gives the state that it ends in. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing } = await registration.update();
    await until(() => installing.state !== 'installing');
    return installing.state;
  });

offlineTest('it installs after the first frame, and then all works with no server', async (page, host) => {
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (url) => {
      window.framesBefore = stage.stats.frames;
      return register(url);
    };
  });
  await page.route('**/*.wasm', (route) => setTimeout(() => route.continue(), 1500), { times: 1 });
  await page.goto(host.url);
  await installed(page);
  assert.ok((await page.evaluate(() => framesBefore)) > 0);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  const { errors, data } = await session.send('Page.getAppManifest');
  assert.deepEqual([errors, JSON.parse(data).name], [[], 'Funhouse']);

  host.close();
  await page.goto(`${host.site}?from=home#filters=sepia&backend=webgl2`);
  await startCamera(page);
  await chooseMode(page, 'GIF');
  await button(page, 'Record a GIF').click();
  assert.deepEqual(probe(await downloadShown(page)).size, [160, 90]);
});

offlineTest('an update never mixes old and new files', async (page, host) => {
  await page.goto(host.url);
  await installed(page);

  // Halfway through an upload.
  host.publish(two);
  host.files.set('/my site/site.js', readFileSync(join(one, 'site.js')));
  assert.equal(await lookForUpdate(page), 'redundant');
  host.files.clear();
  assert.equal(await lookForUpdate(page), 'installed');

  const other = await page.context().newPage();
  await other.goto(host.url);
  assert.deepEqual(await releases(other), ['one', 'one']);
  await button(page, 'Update').click();
  await page.getByText('Close the other Funhouse tabs first.').waitFor();
  await other.close();
  await page.evaluate(() => sleep(300));
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  assert.deepEqual(await releases(page), ['two', 'two']);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);

  // The cache is lost, and the server has another release by now.
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  host.publish(one);
  await page.reload();
  assert.deepEqual(await releases(page), ['one', 'one']);
});

offlineTest('a developer’s build removes the worker', async (page, host) => {
  const debug = await release('debug', { isRelease: false });
  const served = await release('served', { page: '<!-- .well-known/trunk/ws -->' });
  for (const folder of [debug, served])
    assert.doesNotMatch(readFileSync(join(folder, 'service-worker.js'), 'utf8'), /site\.js/);
  await page.goto(host.url);
  await installed(page);
  host.publish(served);
  await page.reload();
  await page.waitForFunction(() => window.release === 'served');
  assert.deepEqual(await releases(page), ['served', 'served']);
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
});

offlineTest('an embedded element installs nothing', async (page, host) => {
  await page.goto(`${host.site}embed.html#backend=webgl2`);
  await page.locator('funhouse-cam').evaluate((cam) => cam.rendered().then(() => sleep(1500)));
  assert.deepEqual(
    host.requests.filter((path) => /service-worker|manifest/.test(path)),
    [],
  );
});
