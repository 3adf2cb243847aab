// Exercises, and the page that a student hands in.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BLANK_PAGE, backendTest, fromDataUrl, pageTest, SITE } from './support/harness.js';
import { quarters } from './support/pictures.js';
import { assertAccessible, open, paste, ROOMY, shade, showing } from './support/workshop.js';

/** As a student would write them from the tasks, and not as the built-in filters are written. */
const SOLUTIONS = {
  mirror: 'return source(vec2f(0.4 + abs(uv.x - 0.5), uv.y));',
  emboss: 'return vec4f(0.5 + source(uv).rgb - source(uv - 1.0 / resolution).rgb, 1.0);',
  comic: 'return vec4f(1.0 + 10.0 * (source(uv) - source((uv * resolution - 1.0) / resolution)).rgb, 1.0);',
  mosaic: 'return source((floor(uv * resolution / 32.0) * 32.0 + 0.5) / resolution);',
  aberration: `let p = (uv - 0.5) / 1.09;
    return vec4f(source(0.5 + p * 1.09).r, source(0.5 + p * 1.06).g, source(0.5 + p * 1.03).b, 1.0);`,
  fisheye: 'let n = 2.0 * uv - 1.0; return source(0.5 + 0.5 * n * length(n) / sqrt(2.0));',
};

const score = async (page) => Number(await page.locator('.score[data-score]').getAttribute('data-score'));
const fullMarks = (page) => page.getByText('100 / 100. A match!').waitFor();
const brightest = (canvas) =>
  canvas
    .getContext('2d')
    .getImageData(0, 0, 480, 270)
    .data.reduce((most, level, at) => (at % 4 < 3 ? Math.max(most, level) : most), 0);

backendTest("each exercise's solution scores 100, and its starter does not", ROOMY, async (page) => {
  await open(page, { exercise: 'mirror' });
  for (const [exercise, solution] of Object.entries(SOLUTIONS)) {
    await page.evaluate((exercise) => cam.setAttribute('exercise', exercise), exercise);
    await page.getByRole('heading', { name: exercise }).waitFor();
    assert.ok((await score(page)) < 75, `${exercise} starts at ${await score(page)}`);
    assert.ok((await page.locator('canvas.difference').evaluate(brightest)) > 200);
    await paste(page, shade(solution));
    await fullMarks(page);
  }
  assert.equal(await page.locator('canvas.difference').evaluate(brightest), 0);
  await assertAccessible(page, 'funhouse-cam');

  await page.reload();
  await open(page, { exercise: 'mirror' });
  await fullMarks(page);
  await page.getByLabel('Start again').click();
  await page.locator('.score:not([data-score="100"])').waitFor();
});

pageTest('a page can set an exercise whose starter has an error, where nothing can be saved', ROOMY, async (page) => {
  await page.evaluate((text) => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    const script = Object.assign(document.createElement('script'), { type: 'text/wgsl', text });
    script.dataset.name = 'begin';
    document.body.append(script);
  }, shade('return your_answer;'));
  await open(page, { exercise: 'Negative', starter: 'begin', target: 'invert', task: 'Take $c$ from 1.' });
  await page.getByRole('button', { name: /^Line 2: Nothing is called “your_answer”/ }).waitFor();
  await page.getByText('There is no score until the code runs.').waitFor();
  await paste(page, shade('return vec4f(1.0 - source(uv).rgb, 1.0);'));
  await fullMarks(page);
  await page.getByText('would not save your draft').waitFor();
});

const SHARING = { ...ROOMY, url: null, permissions: ['clipboard-read', 'clipboard-write'] };

pageTest("a teacher's own exercise travels as a link, and takes an answer in GLSL", SHARING, async (page) => {
  await page.goto(`${SITE}#src=/card.png&filters=invert&tab=edit`);
  await paste(page, shade('return source(uv).bgra;'));
  await page.waitForURL(/filters=my-invert/);
  await page.getByText('Make an exercise of this').click();
  await page.getByLabel('Title').fill('<b>Swap</b>');
  await page.getByLabel(/^Task/).fill('Swap $r$ & $b$. <script>');
  await assertAccessible(page, '#panel');
  await page.getByRole('button', { name: 'Copy the exercise' }).click();
  await page.getByText('Link copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto(BLANK_PAGE);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${link}&src=/card.png`);
  await page.getByText("Run the link's code to begin.").waitFor();
  assert.equal(await page.locator('#panel h2').textContent(), '<b>Swap</b>');
  assert.match(await page.locator('.prose').textContent(), /^Swap r & b\. <script>/);
  await page.locator('#panel').getByRole('button', { name: 'Run it' }).click();
  assert.ok((await score(page)) < 75);
  await paste(page, 'void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iResolution.xy).bgra; }');
  await fullMarks(page);
  await page.getByLabel('All exercises').click();
  await page.getByRole('button', { name: /6\. Fisheye/ }).waitFor();
  await assertAccessible(page, '#panel');
});

backendTest('the downloaded page runs from file://, on the sample or the camera', ROOMY, async (page, backend) => {
  const code = `// </script></pre><!-- é\n${shade('return select(source(uv.yx), vec4f(1, 0, 1, 1), resolution.x > 999);')}`;
  await open(page, { src: 'camera', autostart: '', filters: 'invert', panels: 'edit' });
  await paste(page, code);
  await page.waitForFunction(() => cam.filters === 'my-invert' && cam.picture.kind === 'camera');
  await page.getByText('Download as a page').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download the page').click()]);
  const folder = mkdtempSync(join(tmpdir(), 'funhouse-'));
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  try {
    const requests = [];
    page.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
    // The page leaves the choice to the browser.
    if (backend === 'webgl2') await page.addInitScript(() => delete Navigator.prototype.gpu);
    await page.goto(pathToFileURL(path).href);
    await showing(page, [255, 0, 255]);
    assert.equal(await page.locator('pre').textContent(), code);
    assert.equal(await page.getByRole('img', { name: /The sample/ }).evaluate((still) => still.naturalWidth), 1280);
    await page.locator('[part="start"]').click();
    const live = async (cam) => {
      await until(() => cam.picture.kind === 'camera');
      return toDataUrl(await Object.assign(cam, { selfie: 'off' }).snapshot());
    };
    const turned = fromDataUrl(await page.locator('funhouse-cam').evaluate(live));
    assert.deepEqual(quarters(turned), ['red', 'blue', 'green', 'yellow']);
    assert.deepEqual(requests, [pathToFileURL(path).href]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
