// Lessons, stages, the wipe, the probe, charts and histograms.

import assert from 'node:assert/strict';
import { backendTest, pageTest, screenshot, server, snapshot } from './support/harness.js';
import { pixel, TEST_CARD } from './support/pictures.js';
import { assertAccessible, open, ROOMY, shade } from './support/workshop.js';

const { width: W, height: H } = TEST_CARD;

/** Where the markers are on screen for a pixel, in pixels of the source. */
async function markers(page, x, y) {
  await page.getByLabel('Pixel x').fill(`${x}`);
  await page.getByLabel('Pixel y').fill(`${y}`);
  await page.locator(`.findings[data-pixel="${x} ${y}"]`).waitFor();
  const places = await page.locator('.read-marks').evaluate((layer) => {
    const { left, top, width, height } = layer.getBoundingClientRect();
    const boxes = Array.from(layer.children, (dot) => dot.getBoundingClientRect());
    return boxes.map((box) => [(box.x + box.width / 2 - left) / width, (box.y + box.height / 2 - top) / height]);
  });
  return places.map(([u, v]) => [u * W, v * H]);
}

function assertNear(found, expected) {
  const isNear = found.flat().every((at, index) => Math.abs(at - expected.flat()[index]) < 0.1);
  assert.ok(found.length === expected.length && isNear, `${found.join(' ')} is not ${expected.join(' ')}`);
}

async function change(page, filters) {
  const old = await page.locator('.probe').elementHandle();
  await page.evaluate((filters) => cam.setAttribute('filters', filters), filters);
  await old.waitForElementState('hidden');
}

backendTest("the probe's markers are where the formulas say", ROOMY, async (page) => {
  await open(page, { filters: 'fisheye', panels: 'probe' });
  const n = [(2 * 120.5) / W - 1, (2 * 20.5) / H - 1];
  const bent = n.map((value, axis) => (((value * Math.hypot(...n)) / Math.SQRT2 + 1) / 2) * [W, H][axis]);
  assertNear(await markers(page, 120, 20), [bent]);

  await change(page, 'mirror emboss');
  assertNear(await markers(page, 30, 60), [
    [29.5, 59.5],
    [30.5, 60.5],
  ]);
  const value = pixel(await snapshot(page), 30, 60).slice(0, 3);
  assert.equal(await page.locator('.probe-value').textContent(), value.join(' '));

  await change(page, 'mosaic');
  assertNear(await markers(page, 70, 40), [[64.5, 32.5]]);

  const loop = 'var c = vec4f(); for (var i = 1; i < 3; i++) { c += source(uv + vec2f(f32(i * 9), 0) / resolution); }';
  await page.evaluate((code) => funhouse.defineFilter('mine', code), shade(`${loop} return c;`));
  await change(page, 'mine');
  assertNear(await markers(page, 10, 10), [
    [19.5, 10.5],
    [28.5, 10.5],
  ]);
});

pageTest("the probe follows the pointer, and shows a kernel's arithmetic", ROOMY, async (page) => {
  await open(page, { filters: 'kernel(0 -1 0 -1 5 -1 0 -1 0)', panels: 'probe' });
  const aim = page.locator('.overlay .aim');
  const { width, height } = await aim.boundingBox();
  await aim.hover({ position: { x: (77.5 / W) * width, y: (35.5 / H) * height } });
  await page.locator('.findings[data-pixel="77 35"]').waitFor();
  const red = (dx, dy) => pixel(TEST_CARD, 77 + dx, 35 + dy)[0];
  const sum = 5 * red(0, 0) - red(-1, 0) - red(1, 0) - red(0, -1) - red(0, 1);
  const text = await page.locator('.sum').first().textContent();
  assert.ok(text.includes(`5×${red(0, 0)}`) && text.endsWith(`sum ${sum} → ${sum}`), text);
  await assertAccessible(page, 'funhouse-cam');
});

pageTest('a lesson has real maths, and its links and inner stages set the controls', ROOMY, async (page) => {
  await open(page, { filters: 'bump fisheye(centre=0 0)', panels: 'learn' });
  await page.locator('.formula math mfrac msqrt').waitFor();
  await page.getByRole('link', { name: 'Half strength' }).click();
  await page.waitForFunction(() => cam.filters === 'bump fisheye(strength=0.5)');
  await page.getByRole('button', { name: 'Bump' }).click();
  await page.locator('.inner-stages').getByRole('button', { name: 'Normal' }).click();
  await page.waitForFunction(() => cam.filters === 'bump(stage=normal) fisheye(strength=0.5)');
  const steps = await page.locator('.steps funhouse-cam').evaluateAll((cams) => cams.map(({ filters }) => filters));
  assert.deepEqual(steps, ['', 'bump(stage=normal)', 'bump(stage=normal) fisheye(strength=0.5)']);
  await assertAccessible(page, 'funhouse-cam');
});

pageTest('every built-in lesson renders, and each of its links is valid', ROOMY, async (page) => {
  const faults = await page.evaluate(async () => {
    const [faults, filters] = [[], await funhouse.listFilters()];
    for (const { name, lesson } of filters) {
      for (const [, args] of lesson.matchAll(/\]\(#([^)]*)\)/g)) {
        await funhouse.parseChain(`${name}(${args.replaceAll('+', ' ')})`).catch(({ message }) => faults.push(message));
      }
    }
    const comment = filters.flatMap(({ lesson }) => `${lesson}\n`.split('\n')).map((line) => `// ${line}\n`);
    await funhouse.defineFilter('all', `${comment.join('')}fn shade(uv: vec2f) -> vec4f { return source(uv); }`);
    return faults;
  });
  assert.deepEqual(faults, []);
  await open(page, { filters: 'all', panels: 'lesson' });
  await page.locator('.prose math').first().waitFor();
  assert.deepEqual(await page.locator('.bad-tex').allTextContents(), []);
  assert.doesNotMatch(await page.locator('.prose').textContent(), /.{20}(\$|\]\(#).{20}/s);
});

backendTest('markup in a title, a help text or a lesson stays text', ROOMY, async (page) => {
  const markup = '<img src="/seen.png" onerror="window.ran = true">';
  const lesson = `${markup} ![a](/seen.png) [b](javascript:window.ran=true) $\\text{${markup}} \\href{/seen.png}{c}$`;
  const code = `//! title: ${markup}\n//! number a = 0 in 0..1 : ${markup}\n// ${lesson}\n${shade('return source(uv);')}`;
  await page.evaluate((code) => funhouse.defineFilter('marked', code), code);
  await open(page, { filters: 'marked', panels: 'learn' });
  assert.equal(await page.locator('h2').textContent(), markup);
  assert.ok((await page.locator('.prose').textContent()).startsWith(markup));
  assert.equal(await page.locator('img, [href^="javascript"], math [href]').count(), 0);
  assert.ok(!(await page.evaluate(() => window.ran)) && !server.requests.includes('/seen.png'));
});

backendTest('the wipe shows the source on its left, and a chart is a source', ROOMY, async (page) => {
  await open(page, { filters: 'invert', src: 'chart:bars', panels: 'wipe' });
  await page.getByRole('slider').fill('20');
  await page.locator('.wipe funhouse-cam').evaluate((before) => before.rendered());
  const shown = await screenshot(page.locator('.overlay'));
  const bar = (index) => pixel(shown, (shown.width * (index + 0.3)) / 8, shown.height / 4).slice(0, 3);
  assert.deepEqual(`${bar(1)} ${bar(2)}`, '255,255,0 255,0,0');
});

pageTest('the histogram follows the chart that is picked', ROOMY, async (page) => {
  await open(page, { filters: 'invert', panels: 'histogram charts' });
  await page.getByLabel('Test chart').selectOption('Colour bars');
  // Each channel is on in half the bars: at 255 in the top half, and 191 below.
  await page.locator('.histogram', { hasText: /Before Invert.*112, 112, 112/ }).waitFor();
  await page.locator('.histogram', { hasText: /After Invert.*144, 144, 144/ }).waitFor();
  await assertAccessible(page, 'funhouse-cam');
  await page.getByLabel('Test chart').selectOption('No test chart');
  await page.waitForFunction(() => cam.picture.width === 161);
});

pageTest('no panel is downloaded until it is used', ROOMY, async (page) => {
  const loaded = async (attributes) => {
    await open(page, attributes);
    await page.evaluate(() => cam.rendered());
    if (attributes.panels) await page.locator('.prose').waitFor();
    return (await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))).join();
  };
  assert.doesNotMatch(await loaded({ filters: 'fisheye' }), /attach|tools|define|lesson|prose|editor/);
  const withLesson = await loaded({ filters: 'fisheye', panels: 'lesson' });
  assert.ok(/lesson/.test(withLesson) && !/tools_bg|editor|probe|import_bg/.test(withLesson), withLesson);
});

pageTest('the panels work under a strict CSP', { ...ROOMY, url: null }, async (page) => {
  const policy = `default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'`;
  server.files.set('/strict.html', {
    body: '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/funhouse/funhouse.js"></script><body>',
    headers: { 'content-security-policy': `${policy}; require-trusted-types-for 'script'` },
  });
  await page.addInitScript(() => addEventListener('securitypolicyviolation', ({ sample }) => errors.push(sample)));
  await page.goto(`${server.origin}/strict.html`);
  await open(page, { filters: 'emboss', panels: 'lesson edit' });
  await page.locator('.formula math').waitFor();
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  assert.equal(
    await page
      .locator('.cm-scroller')
      .first()
      .evaluate((node) => getComputedStyle(node).display),
    'flex',
  );
  assert.deepEqual(await page.evaluate(() => errors), []);
});
