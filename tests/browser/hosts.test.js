// The places where people put the element.

import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../scripts/serve.js';
import { backendTest, pageTest, SITE, screenshot, server } from './support/harness.js';
import { encodePng, QUARTER_CARD, quarters } from './support/pictures.js';

/** As GitHub Pages does, it lets any origin read its files. It also gets wasm's type wrong. */
const cdn = await serve({ '/lib/': 'dist' }, (path) => ({
  'access-control-allow-origin': '*',
  ...(path.endsWith('.wasm') && { 'content-type': 'text/plain' }),
}));
cdn.files.set('/card.png', encodePng(QUARTER_CARD));
const reveal = await serve({ '/reveal/': 'node_modules/reveal.js/dist', '/lib/': 'dist' });
after(cdn.close);
after(reveal.close);

const still = { url: null, reducedMotion: 'reduce' };
const EMBED = `${cdn.origin}/lib/embed.html#filters=mirror(0)&src=camera`;
const MIRRORED_SELFIE = ['red', 'red', 'blue', 'blue'];

async function host(page, html, headers) {
  server.files.set('/host.html', { body: `<!doctype html><link rel="icon" href="data:,">${html}`, headers });
  await page.goto(`${server.origin}/host.html`);
}

async function useCamera(scope) {
  await scope.getByRole('button', { name: 'Use my camera' }).first().click();
  const element = scope.locator('funhouse-cam').first();
  await element.evaluate((cam) => until(() => cam.picture?.kind === 'camera').then(() => cam.rendered()));
  return quarters(await screenshot(element));
}

const iframe = (attributes) => `<iframe src="${EMBED}" width="400" height="225" ${attributes}></iframe>`;

for (const attributes of ['allow="camera"', 'allow="camera" sandbox="allow-scripts allow-same-origin"']) {
  pageTest(`a cross-origin iframe with ${attributes} shows the camera`, still, async (page) => {
    await host(page, iframe(attributes));
    assert.deepEqual(await useCamera(page.frameLocator('iframe')), MIRRORED_SELFIE);
  });
}

for (const attributes of ['', 'allow="camera *" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"']) {
  pageTest(`an iframe with ${attributes || 'no allow'} shows the sample, and offers a new tab`, still, async (page) => {
    await host(page, iframe(attributes));
    const frame = page.frameLocator('iframe');
    await frame.locator('funhouse-cam').evaluate((cam) => cam.rendered());
    await frame.getByRole('button', { name: 'Use my camera' }).click();
    assert.match(await frame.getByRole('alert').textContent(), /blocks the camera.*allow="camera"/);
    const [tab] = await Promise.all([page.context().waitForEvent('page'), frame.getByRole('link').click()]);
    await tab.waitForLoadState();
    assert.equal(tab.url(), EMBED);
    assert.deepEqual(await useCamera(tab), MIRRORED_SELFIE);
  });
}

const element = (backend) => `<funhouse-cam src="camera" filters="mirror(0)" backend="${backend}"></funhouse-cam>`;

backendTest(
  "the script runs from another origin, whose server gets wasm's type wrong",
  still,
  async (page, backend) => {
    await host(page, `<script type="module" src="${cdn.origin}/lib/funhouse.js"></script>${element(backend)}`);
    assert.deepEqual(await useCamera(page), MIRRORED_SELFIE);
  },
);

const policy = (scripts) => ({
  'content-security-policy': `default-src 'none'; img-src data:; script-src ${scripts}; connect-src 'self'; require-trusted-types-for 'script'`,
});
const SCRIPT = '<script type="module" src="/funhouse/funhouse.js"></script>';

backendTest('it runs under a strict CSP, with controls and a stream', still, async (page, backend) => {
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective)),
  );
  await host(page, SCRIPT + element(backend), policy("'self' 'wasm-unsafe-eval'"));
  assert.deepEqual(await useCamera(page), MIRRORED_SELFIE);
  await page.locator('funhouse-cam').evaluate((cam) => cam.setAttribute('controls', ''));
  await page.locator('[part~=controls]').waitFor({ state: 'attached' });
  assert.deepEqual(await page.evaluate(() => errors), []);
  assert.ok(await page.locator('funhouse-cam').evaluate((cam) => cam.captureStream().active));
});

pageTest('a CSP that forbids wasm is named', still, async (page) => {
  await host(page, SCRIPT + element('auto'), policy("'self'"));
  assert.match(await page.getByRole('alert').textContent(), /'wasm-unsafe-eval'/);
});

backendTest('the standalone script runs from file://', still, async (page, backend) => {
  const folder = mkdtempSync(join(tmpdir(), 'funhouse-'));
  after(() => rmSync(folder, { recursive: true }));
  copyFileSync('dist/funhouse.standalone.js', join(folder, 'f.js'));
  writeFileSync(join(folder, 'page.html'), `<script src="f.js"></script>${element(backend)}`);
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await page.locator('funhouse-cam').evaluate((cam) => cam.rendered());
  assert.deepEqual(await useCamera(page), MIRRORED_SELFIE);
});

pageTest('in reveal.js, leaving the slide releases the camera', still, async (page) => {
  reveal.files.set(
    '/index.html',
    `<!doctype html><link rel="stylesheet" href="/reveal/reveal.css"><script type="module" src="/lib/funhouse.js"></script>
    <div class="reveal"><div class="slides">
      <section>${iframe('allow="camera"')}</section><section>${element('auto')}</section><section>The end</section>
    </div></div><script src="/reveal/reveal.js"></script>
    <script>Reveal.initialize({ transition: 'none', view: null, scrollActivationWidth: null })</script>`,
  );
  await page.goto(reveal.origin);
  await useCamera(page.frameLocator('iframe'));
  const frame = page.frames()[1];
  const go = async (slide, scope, cameras) => {
    await page.evaluate((slide) => Reveal.slide(slide), slide);
    await scope.evaluate((cameras) => until(() => liveCameras() === cameras), cameras);
  };
  await go(1, frame, 0);
  assert.deepEqual(await useCamera(page), MIRRORED_SELFIE);
  await go(2, page, 0);
  await go(0, frame, 1);
});

for (const name of ['embed.html', 'index.html']) {
  pageTest(`a hostile link to ${name} gets no markup, camera or fetch`, still, async (page) => {
    const markup = encodeURIComponent('<img src=x onerror="window.hacked=1">');
    await page.goto(`${SITE}${name}#src=camera&autostart&filters=${markup}&onclick=hack()&style=display:none`);
    await page.getByText('<img src=x').first().waitFor();
    const seen = () => [window.hacked, cameraTracks.length, document.querySelectorAll('[onclick], [autostart]').length];
    assert.deepEqual(await page.evaluate(seen), [undefined, 0, 0]);

    const url = `${cdn.origin}/card.png`;
    for (const fragment of [`filters=bump(height=url(${url}))`, `src=${url.replace('http:', '')}`]) {
      cdn.requests.length = 0;
      await page.goto('about:blank');
      await page.goto(`${SITE}${name}#${fragment}`);
      await page.getByRole('button', { name: 'Load it' }).waitFor();
      assert.deepEqual(cdn.requests, []);
    }
    await page.getByRole('button', { name: 'Load it' }).click();
    await page.waitForFunction(() => document.querySelector('funhouse-cam').picture?.kind === 'image');
  });
}

pageTest('a link or chain past the limits is refused', still, async (page) => {
  await page.goto(`${SITE}embed.html#filters=${'mirror+'.repeat(65)}`);
  assert.match(await page.getByRole('alert').textContent(), /at most 64 filters/);
  await page.evaluate(() => Object.assign(location, { hash: `filters=${'x'.repeat(2_000_001)}` }) && 0);
  await page.getByText('at most two million characters').waitFor();
});

for (const path of ['', 'embed.html#src=camera&controls&filters=bump', 'examples/lecture.html', 'examples/call.html']) {
  pageTest(`/${path} makes no request to another origin`, still, async (page) => {
    const origins = new Set();
    page
      .context()
      .on('request', (request) => /^(http|ws)/.test(request.url()) && origins.add(new URL(request.url()).origin));
    await page.goto(SITE + path);
    await page.getByRole('button', { name: 'Use my camera' }).first().click();
    await page.waitForFunction(() => document.querySelector('funhouse-cam').picture?.kind === 'camera');
    if (path.includes('call')) await page.waitForFunction(() => document.querySelector('video').videoWidth === 160);
    assert.deepEqual([...origins], [server.origin]);
  });
}

pageTest('the benchmark page measures each chain', still, async (page) => {
  await page.goto(`${SITE}examples/benchmark.html#webgl2`);
  await page.getByLabel('Size').selectOption('480p');
  await page.getByRole('button', { name: 'Measure' }).click();
  await page.getByText('Measured on webgl2').waitFor();
  assert.deepEqual(await page.locator('td:nth-child(2)').allTextContents(), ['1', '1', '1', '2', '4']);
});
