import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { BLANK_PAGE, pageTest, SITE, server, snapshot } from './support/harness.js';
import { decodePng, difference, encodePng, paint, pixel, quarters } from './support/pictures.js';
import { assertAccessible, button, QUARTERS_PNG } from './support/site.js';

const EVERY_KIND = `//! title: Kinds
//! number amount = 0.5 in 0..1
//! integer taps = 8 in 3..32
//! choice light = path in path pointer
//! point spot = 0.5 0.5 in 0..1 when light=pointer
//! numbers weights = 0 0 0 0 1 0 0 0 0 in -9..9
//! colour ink = #f80
//! image map
fn shade(uv: vec2f) -> vec4f { return select(ink, map_image(uv), map < 0); }`;

const options = { backend: 'webgl2', viewport: { width: 640, height: 480 }, reducedMotion: 'reduce' };

/** An element of 640×480 around a 16:9 picture, which so has a band of 60 above it and below. */
function show(page, filters, controls = '') {
  const add = async ([filters, controls, code]) => {
    await until(() => window.funhouse);
    make({ src: '/quarters.png', controls }).style.cssText = 'width: 640px; height: 480px';
    await funhouse.defineFilter('kinds', code);
    cam.filters = filters;
    window.inputs = [];
    document.addEventListener('input', ({ target }) => inputs.push(target.filters));
    await cam.rendered();
  };
  return page.evaluate(add, [filters, controls, EVERY_KIND]);
}

const filters = (page) => page.evaluate(() => cam.filters);

async function drag(page, [u0, v0], [u1, v1]) {
  await page.mouse.move(u0 * 640, 60 + v0 * 360);
  await page.mouse.down();
  await page.mouse.move(u1 * 640, 60 + v1 * 360, { steps: 2 });
  await page.mouse.up();
}

async function choose(page, name, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Map: open a file').click();
  await (await chooser).setFiles({ name, mimeType: '', buffer });
}

pageTest('each kind of parameter has a control that sets `filters` and fires `input`', options, async (page) => {
  await show(page, 'kinds(25%, ink=Teal)');
  assert.equal(await page.getByRole('slider', { name: 'Amount' }).inputValue(), '0.25');
  assert.equal(await page.getByLabel('Ink', { exact: true }).inputValue(), '#008080');
  await page.getByRole('slider', { name: 'Amount' }).press('ArrowRight');
  assert.deepEqual(await page.evaluate(() => inputs), ['kinds(amount=0.26, ink=Teal)']);

  await page.getByLabel('Taps, as a number').fill('99');
  await page.keyboard.press('Enter');
  await page.getByLabel('Weights, row 1, column 3').fill('-2.5');
  await page.getByLabel('Ink', { exact: true }).fill('#2040c0');
  assert.ok(await page.getByLabel('Spot, x').isHidden());
  await page.getByRole('radio', { name: 'Pointer' }).check();
  await page.getByLabel('Spot, x').press('ArrowUp');
  const chain = 'kinds(amount=0.26, taps=32, light=pointer, spot=0.51 0.5, weights=0 0 -2.5 0 1 0 0 0 0, ink=#2040c0)';
  assert.equal(await filters(page), chain);
  assert.deepEqual(pixel(await snapshot(page), 5, 5), [0x20, 0x40, 0xc0, 255]);
  const cells = await page.getByLabel(/^Weights/).evaluateAll((all) => all.map((cell) => cell.offsetTop));
  assert.deepEqual([cells.length, new Set(cells).size], [9, 3]);

  await button(page, 'Reset Kinds').click();
  assert.equal(await filters(page), 'kinds');
});

pageTest('points and rectangles are dragged on the picture, and moved by keys', options, async (page) => {
  await show(page, 'kinds');
  await button(page, 'Settings').click();
  await drag(page, [0.6, 0.6], [0.75, 0.25]);
  assert.equal(await filters(page), 'kinds(light=pointer, spot=0.75 0.25)');
  const handle = page.getByRole('button', { name: 'Kinds spot' });
  const { x, y, width, height } = await handle.boundingBox();
  assert.deepEqual([x + width / 2, y + height / 2].map(Math.round), [480, 150]);
  await handle.press('Shift+ArrowDown');
  assert.equal(await filters(page), 'kinds(light=pointer, spot=0.75 0.35)');

  await snapshot(page, { filters: 'crop(fit=stay)' });
  const area = () => page.evaluate(() => cam.rendered().then(() => cam.stages[0].args.area));
  await drag(page, [0.1, 0.1], [0.4, 0.5]);
  assert.equal(await area(), '0.1 0.1 0.3 0.4');
  await drag(page, [0.25, 0.25], [0.99, 0.35]);
  assert.equal(await area(), '0.7 0.2 0.3 0.4');
  await drag(page, [0.7, 0.6], [0.5, 0.9]);
  assert.equal(await area(), '0.5 0.2 0.5 0.7');
  await page.getByRole('button', { name: 'top left' }).press('ArrowUp');
  assert.equal(await area(), '0.5 0.19 0.5 0.71');
});

pageTest('a drag orbits a mesh, moves its light, and carries a torn viewport', options, async (page) => {
  const dragged = async (from, to) => {
    const before = await snapshot(page);
    await drag(page, from, to);
    assert.ok(difference(await snapshot(page), before) > 0.5, 'the picture follows');
    return filters(page);
  };
  await show(page, 'surface');
  await button(page, 'Settings').click();
  assert.equal(await dragged([0.6, 0.5], [0.7, 0.3]), 'surface(orbit=0.7 0.3)');
  assert.equal(await dragged([0.25, 0.2], [0.85, 0.6]), 'surface(orbit=0.7 0.3, light=0.85 0.6)');
  await snapshot(page, { filters: 'torn(rect=0.1 0.1 0.4 0.4)' });
  assert.equal(await dragged([0.3, 0.3], [0.7, 0.6]), 'torn(rect=0.5 0.4 0.4 0.4)');
});

pageTest(
  'an image goes into the chain: whole if small, shrunk if large, and not at all if bad',
  options,
  async (page) => {
    await show(page, 'kinds');
    await choose(page, 'small.png', QUARTERS_PNG);
    await page.waitForFunction(() => inputs.length === 1);
    assert.ok((await filters(page)).includes(QUARTERS_PNG.toString('base64')));
    assert.deepEqual(quarters(await snapshot(page)), ['red', 'green', 'blue', 'yellow']);

    let seed = 1;
    const noise = () => {
      seed = (seed * 48271) % 2147483647;
      return seed % 32;
    };
    const large = encodePng(paint(700, 500, () => [184 + noise(), 24 + noise(), 24 + noise()]));
    assert.ok(large.length > 500_000);
    await choose(page, 'large.png', large);
    await page.waitForFunction(() => inputs.length === 2);
    const chain = await filters(page);
    assert.ok(chain.length < 330_000);
    assert.deepEqual(quarters(await snapshot(page)), ['red', 'red', 'red', 'red']);

    await choose(page, 'empty.png', Buffer.alloc(0));
    await page.getByRole('alert').getByText('“empty.png” is empty').waitFor();
    assert.equal(await filters(page), chain);

    const table = Buffer.from(
      'LUT_3D_SIZE 2\r\n0 0 0\r\n1 0 0\r\n0 1 0\r\n1 1 0\r\n0 0 1\r\n1 0 1\r\n0 1 1\r\n1 1 1\r\n',
    );
    await choose(page, 'Grade.CUBE', table);
    await page.waitForFunction(() => inputs.length === 3);
    assert.equal(await filters(page), `kinds(map=url(data:text/plain;base64,${table.toString('base64')}))`);
  },
);

pageTest('a .cube file is chosen as an image, however it was saved', options, async (page) => {
  await show(page, 'lut');
  const swapped = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => `${(corner >> 1) & 1} ${corner & 1} ${corner >> 2}`);
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /open a file/ }).click();
  const buffer = Buffer.from(`\ufeff${['LUT_3D_SIZE 2', ...swapped].join('\r\n')}`);
  await (await chooser).setFiles({ name: 'SWAP.CUBE', mimeType: '', buffer });
  await page.waitForFunction(() => inputs.length === 1);
  assert.deepEqual(quarters(await snapshot(page)), ['green', 'red', 'blue', 'yellow']);
});

pageTest('the attribute chooses the parts, and the buttons work', options, async (page) => {
  await show(page, 'fisheye(0)', 'Snapshot, camera');
  const download = page.waitForEvent('download');
  await button(page, 'Save a photo').click();
  const photo = decodePng(readFileSync(await (await download).path()));
  assert.deepEqual([photo.width, ...quarters(photo)], [160, 'red', 'green', 'blue', 'yellow']);
  assert.equal(await page.getByRole('slider').count(), 0);

  await button(page, 'Turn camera on').click();
  await button(page, 'Turn camera off').click();
  await page.waitForFunction(() => cam.picture.kind === 'image' && liveCameras() === 0);

  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotFoundError'));
  });
  await button(page, 'Turn camera on').click();
  await page.waitForFunction(() => errors.length && cam.src === '/quarters.png');
  await page.getByRole('alert').getByText('No camera was found').waitFor();

  await page.evaluate(() => (cam.controls = 'params'));
  await page.getByRole('slider').waitFor();
  assert.equal(await button(page, 'Save a photo').count(), 0);
  await page.evaluate(() => (cam.controls = false));
  assert.equal(await page.locator('[part=controls], .handles').count(), 0);
});

pageTest('the controls are styled under a strict CSP', { ...options, url: null }, async (page) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  server.files.set('/strict-controls.html', {
    body: `<!doctype html><script type="module" src="${SITE}funhouse.js"></script>
      <funhouse-cam backend="webgl2" src="/quarters.png" filters="fisheye" controls></funhouse-cam>`,
    headers: { 'content-security-policy': policy },
  });
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective }) => errors.push(violatedDirective)),
  );
  await page.goto(new URL('strict-controls.html', BLANK_PAGE).href);
  assert.equal((await button(page, 'Save a photo').boundingBox()).width, 32);
  assert.deepEqual(await page.evaluate(() => errors), []);
});

pageTest(
  'everything is within reach in a 320×180 iframe',
  {
    ...options,
    viewport: { width: 320, height: 180 },
    url: `${SITE}embed.html#filters=fisheye&src=camera&controls&backend=webgl2`,
  },
  async (page) => {
    const slider = page.getByRole('slider', { name: 'Strength' });
    const { y, height } = await slider.boundingBox();
    assert.ok(y > 100 && y + height <= 180);
    await slider.press('End');
    await page.waitForURL(/filters=fisheye\(strength=2\)/);
    for (const name of ['Use my camera', 'Turn camera on', 'Save a photo', 'Settings']) {
      await button(page, name).click({ trial: true });
    }
    await assertAccessible(page);
  },
);
