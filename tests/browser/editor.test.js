// Users' own filters: defineFilter, scripts, the editor, drafts, files and links.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { BLANK_PAGE, backendTest, pageTest, SITE, server, snapshot } from './support/harness.js';
import { difference, paint, pixel, TEST_CARD } from './support/pictures.js';
import { assertAccessible, flat, open, paste, ROOMY, shade, showing } from './support/workshop.js';

const { width: W, height: H } = TEST_CARD;
const card = (x, y) => pixel(TEST_CARD, Math.max(0, Math.min(x, W - 1)), y).slice(0, 3);
const SHARING = { ...ROOMY, url: null, permissions: ['clipboard-read', 'clipboard-write'] };

/** Gives the error, if there is one. */
function define(page, name, code) {
  const attempt = ([name, code]) => funhouse.defineFilter(name, code).catch(({ line, message }) => ({ line, message }));
  return page.evaluate(attempt, [name, code]);
}

/** The format of links, written with none of the product's code. */
const packed = (name, code) =>
  `1.${deflateSync(JSON.stringify([{ name, language: 'wgsl', code }])).toString('base64url')}`;

const siteUrl = (backend, rest) => `${SITE}#backend=${backend}&src=/card.png&time=0&${rest}`;
const drafts = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes('draft'))
      .sort()
      .map((key) => JSON.parse(localStorage[key]).code),
  );

backendTest("a filter whose names clash with the engine's works, twice in a chain", {}, async (page) => {
  const code = `//! number time = 1 in 0..99
    const PI = 1.0; var<private> fh_source = 2; struct Varyings { uv: vec2f }
    fn luma(uv: vec2f) -> vec2f { return uv + vec2f(time * PI, 0.0) / resolution; }
    fn fh_input(at: Varyings) -> vec4f { return source(luma(at.uv)); }
    ${shade('for (var budget0000_left = 0; budget0000_left < fh_source; budget0000_left++) {}\nreturn fh_input(Varyings(uv));')}`;
  await page.evaluate(() => void make());
  assert.equal(await define(page, 'clash', code), undefined);
  const result = await snapshot(page, { src: '/card.png', filters: 'clash(3) clash(time=7)' });
  const expected = paint(W, H, (x, y) => card(x + 10, y));
  assert.ok(difference(result, expected) < 0.5);
  assert.equal(await page.evaluate(async () => (await funhouse.listFilters()).at(-1).code), code);
});

backendTest("an error is in plain words on the author's line, with CRLF and non-ASCII text", {}, async (page) => {
  await page.evaluate(() => make().rendered());
  const head =
    '\ufeff//! title: Größe 🎪\r\n// 日本語の説明\r\n\r\nfn shade(uv: vec2f) -> vec4f {\r\n  let größe = 2.0; // é\r\n';
  for (const [rest, line, words] of [
    ['  return sauce(uv * größe);', 6, /^Nothing is called “sauce”/],
    ['  let a = 1.0\r\n\r\n  return source(uv);', 6, /^A “;” is missing/],
    ['\r\n  größe = 3.0;\r\n  return source(uv);', 7, /declare it with “var”/],
    ['  for (var i = 0; i < 2; i++) {}\r\n  return uv;', 7, /wrong type/],
    ['  let i = 1;\r\n  let b = größe * i;\r\n  return source(uv);', 7, /types?\b/],
    ['  let größe = 1;\r\n  return source(uv);', 6, /“größe” is declared twice/],
    ['  return source(uv.q);', 6, /^Invalid (vector swizzle|field accessor)[^\n]*$/],
  ]) {
    const error = await define(page, 'bad', `${head}${rest}\r\n}`);
    assert.match(error.message, words);
    assert.doesNotMatch(error.message, /_fh|│/);
    assert.equal(error.line, line, error.message);
  }
});

backendTest('an endless loop is refused or cut off, and the page goes on', ROOMY, async (page) => {
  await open(page, { filters: 'invert', panels: 'edit' });
  await paste(page, flat(10, 200, 30));
  await showing(page, [10, 200, 30]);
  await paste(page, shade('var x = uv.x;\nwhile x < 2.0 { x *= 0.5; }\nreturn vec4f(x);'));
  await page.getByRole('button', { name: /^Line 3: This loop does not end/ }).waitFor();
  assert.equal(await page.locator('.cm-lintRange-error').first().textContent(), 'while x < 2.0 { x *= 0.5; }');
  await showing(page, [10, 200, 30]);
  await assertAccessible(page, 'funhouse-cam');

  // The trial cannot see this one, which is endless only once its slider is at 0.
  const body = 'var n = 0.0; for (var x = 0.0; x < 1.0; x += pace) { n += 1.0; } return vec4f(n / 1e5, 0, 1, 1);';
  await paste(page, `//! number pace = 1 in 0..1\n${shade(body)}`);
  await page.getByRole('slider', { name: 'Pace' }).waitFor();
  await page.evaluate(async () =>
    Object.assign(cam, { srcObject: await createImageBitmap(new ImageData(8, 8)) }).rendered(),
  );
  await page.getByRole('slider', { name: 'Pace' }).fill('0');
  await showing(page, [51, 0, 255]);
  await paste(page, flat(1, 2, 3));
  await showing(page, [1, 2, 3]);
});

backendTest("a page's scripts define filters, and one with an error says where", { url: null }, async (page) => {
  server.files.set(
    '/scripts.html',
    `${server.files.get('/blank.html')}<script type="text/wgsl" data-name="Teal">\n${flat(0, 128, 128)}</script>
    <script type="text/wgsl" data-name="bad">\n${shade('return nothing;')}</script>`,
  );
  await page.goto(`${server.origin}/scripts.html`);
  assert.deepEqual(pixel(await snapshot(page, { src: '/card.png', filters: 'teal' }), 5, 5), [0, 128, 128, 255]);
  assert.deepEqual(await page.evaluate(() => errors), []);
  await page.evaluate(() => void make({ filters: 'teal bad' }));
  await page.getByText('The filter “bad” cannot run. Line 2: Nothing is called “nothing”').waitFor();
  await page.evaluate(() => Object.assign(cam, { src: '/card.png', filters: 'teal' }).rendered());
});

backendTest("the tutorial's code does what it says", {}, async (page) => {
  const blocks = [...readFileSync('docs/tutorial.md', 'utf8').matchAll(/```wgsl\n(.*?)```/gs)].map(([, code]) => code);
  const blend = (y, taps) => [0, 1, 2].map((c) => taps.reduce((sum, [x, weight]) => sum + card(x, y)[c] * weight, 0));
  const expected = [
    card,
    (x, y) => card(x, y).map((level) => 255 - level),
    (x, y) => card(x, H - 1 - y),
    (x, y) => {
      const at = x + 0.03 * W * Math.sin((20 * (y + 0.5)) / H + 2);
      const taps = [Math.floor(at), Math.floor(at) + 1].map((tap) => [tap, 1 - Math.abs(at - tap)]);
      return blend(y, taps);
    },
    (x, y) =>
      blend(
        y,
        Array.from({ length: 17 }, (_, i) => [x + i - 8, 1 / 17]),
      ),
  ];
  assert.equal(blocks.length, expected.length);
  await page.evaluate(() => void make({ src: '/card.png', time: 1 }));
  for (const [step, code] of blocks.entries()) {
    assert.equal(await define(page, 'first', code), undefined);
    const error = difference(await snapshot(page, { filters: 'first' }), paint(W, H, expected[step]));
    assert.ok(error < 1, `step ${step + 1}: ${error}`);
  }
});

backendTest('a link round-trips code and parameters, and runs only on a click', SHARING, async (page, backend) => {
  const code = `//! number red = 0 in 0..1\n// 100% & more + “é” 🎪 #\t\\\n${shade('return vec4f(red, 1, 0, 1);')}`;
  await page.goto(siteUrl(backend, 'filters=mirror(0.25)+invert&tab=edit'));
  await paste(page, code);
  await page.getByLabel('Red, as a number').fill('0.123457');
  await showing(page, [31, 255, 0]);
  await page.getByRole('button', { name: 'Copy a link with the code' }).click();
  await page.getByText('Link copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  // As someone else, who has a draft of the same name.
  await paste(page, flat(9, 9, 9));
  await showing(page, [9, 9, 9]);
  await page.goto(BLANK_PAGE);
  await page.goto(`${link}&backend=${backend}&src=/card.png&autorun&autostart`);
  await page.getByText('This came in a link').waitFor();
  await showing(page, pixel(await snapshotOfMirror(page), W / 2, H / 2).slice(0, 3));
  await page.locator('.gate').getByRole('button', { name: 'Run it' }).click();
  await showing(page, [31, 255, 0]);
  assert.equal(await page.locator('#stage').getAttribute('filters'), 'mirror(shift=0.25) my-invert(red=0.123457)');
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByLabel('Download the file').click()]);
  assert.equal(readFileSync(await file.path(), 'utf8'), code);
  await paste(page, flat(7, 7, 7));
  await showing(page, [7, 7, 7]);
  assert.deepEqual(await drafts(page), [flat(9, 9, 9), flat(7, 7, 7)]);
  assert.equal(await page.evaluate(() => cameraTracks.length), 0);
});

const snapshotOfMirror = (page) => snapshot(page, { src: '/card.png', filters: 'mirror(0.25)', hidden: true });

pageTest('only a page that embeds a link can have it run at once', ROOMY, async (page) => {
  const code = packed('green', flat(0, 200, 0));
  const url = `${SITE}embed.html#filters=green&src=/card.png&autorun&code=`;
  await page.evaluate(
    (src) => document.body.append(Object.assign(document.createElement('iframe'), { src })),
    url + code,
  );
  await showing(page.frameLocator('iframe'), [0, 200, 0]);
  await page.goto(url + code);
  await page.getByRole('button', { name: 'Run it' }).waitFor();
  await showing(page, card(80, 48));
  await assertAccessible(page, 'funhouse-cam');
  for (const [bad, words] of [
    [code.slice(0, -9), 'cut off or damaged'],
    [code.replace('1.', '2.'), 'newer Funhouse'],
    [packed('green', ' '.repeat(5e6)), '4 MB'],
    [packed('Fisheye', flat(0, 0, 0)), 'would replace the built-in'],
  ]) {
    await page.goto(url + bad);
    await page.locator('.gate', { hasText: words }).waitFor();
  }
});

pageTest('drafts survive a reload, with an error too, and two open tabs', { ...ROOMY, url: null }, async (page) => {
  await page.goto(siteUrl('auto', 'filters=invert&tab=edit'));
  await paste(page, flat(1, 2, 3));
  await page.waitForURL(/filters=my-invert.*code=1\./);
  await assertAccessible(page, '#panel');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await showing(other, [1, 2, 3]);
  await other.getByText('Saved as my-invert.').waitFor();

  await paste(page, shade('return oops;'));
  await page.reload();
  await page.getByRole('button', { name: /^Line 2: Nothing is called “oops”/ }).waitFor();
  await showing(page, [1, 2, 3]);
  await paste(other, flat(4, 5, 6));
  await showing(other, [4, 5, 6]);
  assert.deepEqual(await drafts(page), [shade('return oops;'), flat(4, 5, 6)]);
});

pageTest('a built-in opens as its real source, with completion for the helpers', ROOMY, async (page) => {
  await open(page, { filters: 'fisheye(0.5)', panels: 'edit' });
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByLabel('Download the file').click()]);
  assert.equal(readFileSync(await file.path(), 'utf8'), readFileSync('shaders/warp/fisheye.wgsl', 'utf8'));
  assert.equal(await page.locator('.tok-keyword').first().textContent(), 'fn');
  await page.getByRole('textbox', { name: 'Code', exact: true }).press('ControlOrMeta+End');
  await page.keyboard.type('\n');
  await page.waitForFunction(() => cam.filters === 'my-fisheye(strength=0.5)');
  await page.keyboard.type('to_sq');
  await page.getByRole('option', { name: /to_square.*centre: vec2f/ }).waitFor();
});

pageTest('Shadertoy and ISF come by paste and by drop', { ...ROOMY, url: null }, async (page) => {
  await page.goto(siteUrl('auto', 'filters=invert'));
  const drop = (files) =>
    page.locator('#stage').evaluate((stage, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      stage.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  await showing(
    page,
    card(80, 48).map((level) => 255 - level),
  );
  await drop({
    'Tint.vs': 'varying vec3 tint;\nvoid main() { isf_vertShaderInit(); tint = vec3(0.2, 0.4, 0.6); }',
    'Tint.FS': '/*{ "INPUTS": [] }*/\r\nvarying vec3 tint;\r\nvoid main() { gl_FragColor = vec4(tint, 1.0); }',
  });
  await showing(page, [51, 102, 153]);
  await page.getByText('Saved as my-tint.').waitFor();

  const toy = (colour) => `// A toy\nvoid mainImage(out vec4 c, in vec2 p) {\n  c = vec4(${colour}, 0);\n}`;
  await paste(page, toy('1, 0, 1'));
  await showing(page, [255, 0, 255]);
  assert.equal(await page.getByLabel('Language').inputValue(), 'shadertoy');
  await page.getByText('Translated WGSL').click();
  assert.match(await page.getByRole('textbox', { name: 'Translated WGSL' }).textContent(), /fn /);
  await paste(page, toy('oops'));
  await page.getByRole('button', { name: /^Line 3: .*oops/ }).waitFor();

  await drop({ 'toy.json': JSON.stringify({ renderpass: [{ type: 'image', inputs: [], code: toy('0, 1, 1') }] }) });
  await showing(page, [0, 255, 255]);
  await drop({ 'empty.wgsl': '' });
  await page.getByText('empty.wgsl holds no shader').waitFor();
});
