import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fromDataUrl, SITE, screenshot, server } from './support/harness.js';
import { difference, quarters } from './support/pictures.js';
import { assertAccessible, button, chainIs, PHONE, QUARTERS_PNG, siteTest } from './support/site.js';

const LOOKS = JSON.parse(readFileSync('www/looks.json', 'utf8'));
const UPRIGHT = ['red', 'green', 'blue', 'yellow'];
const FLIPPED = ['green', 'red', 'yellow', 'blue'];

const onStage = async (page) => fromDataUrl(await page.evaluate(async () => toDataUrl(await stage.snapshot())));
const sourceIs = (page, kind) => page.waitForFunction((kind) => stage.picture.kind === kind, kind);
const thumbnail = (page, name) => page.locator('#strip').getByRole('button', { name, exact: true });

/** Drops or pastes a file. */
function bring(page, how, name, bytes) {
  const send = ([how, name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name));
    const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
    document.body.dispatchEvent(new (how === 'drop' ? DragEvent : ClipboardEvent)(how, options));
  };
  return page.evaluate(send, [how, name, [...bytes]]);
}

const requests = [];
siteTest(
  'the site opens on a filtered, moving picture, with no prompt and no other origin',
  {
    ...PHONE,
    url: SITE,
    reducedMotion: 'no-preference',
    before: (page) => page.on('request', (request) => requests.push(request.url())),
  },
  async (page) => {
    await page.locator('#rate', { hasText: /^WebGPU · .+ fps$/ }).waitFor();
    const first = await onStage(page);
    await page.waitForTimeout(300);
    assert.ok(difference(first, await onStage(page)) > 0.5);
    assert.ok(await page.evaluate(() => stage.stages.length > 0 && cameraTracks.length === 0));
    assert.equal(await button(page, 'Use my camera').count(), 1);
    assert.match(await page.locator('#credit').innerText(), /public domain/);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(SITE) && !/^(blob|data):/.test(url)),
      [],
    );
  },
);

siteTest(
  'the camera opens for a click only, feeds the thumbnails, outlasts Back and a bad file, and turns off',
  { fragment: 'filters&src=camera&autostart' },
  async (page) => {
    assert.equal(await page.evaluate(() => stage.rendered().then(() => cameraTracks.length)), 0);
    await thumbnail(page, 'Fisheye').click();
    await button(page, 'Use my camera').click();
    await sourceIs(page, 'camera');
    await page.goBack();
    await chainIs(page, '');
    assert.deepEqual(quarters(await onStage(page)), FLIPPED);
    const small = thumbnail(page, 'No filter').locator('funhouse-cam');
    await small.evaluate((element) => element.rendered());
    assert.deepEqual(quarters(await screenshot(small)), FLIPPED);

    await bring(page, 'drop', 'notes.png', Buffer.from('not a picture'));
    await page.getByRole('alert').getByText('“notes.png” is not in a format').waitFor();
    assert.deepEqual(await page.evaluate(() => [stage.picture.kind, liveCameras(), cameraTracks.length]), [
      'camera',
      1,
      1,
    ]);
    await assertAccessible(page);

    await button(page, 'Turn camera off').click();
    await sourceIs(page, 'sample');
    assert.equal(await page.evaluate(() => liveCameras()), 0);
    assert.ok(await button(page, 'Use my camera').isVisible());
  },
);

siteTest(
  'the picker names the camera in use, and switches it',
  {
    ...PHONE,
    fragment: 'filters',
    launch: { clip: undefined, args: ['--use-fake-device-for-media-stream=device-count=2'] },
  },
  async (page) => {
    await button(page, 'Use my camera').click();
    const picker = page.getByRole('combobox', { name: 'Camera' });
    const inUse = () => page.evaluate(() => cameraTracks.at(-1).getSettings().deviceId);
    assert.equal(await picker.inputValue(), await inUse());
    const [second] = await picker.selectOption({ index: 1 });
    await page.waitForFunction((id) => stage.deviceId === id, second);
    assert.equal(await inUse(), second);
    assert.equal(await page.evaluate(() => liveCameras()), 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);

siteTest(
  'a file is picked, dropped or pasted, and outlasts a refused camera',
  { fragment: 'filters' },
  async (page) => {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Open a file').click();
    await (await chooser).setFiles({ name: 'a.png', mimeType: 'image/png', buffer: QUARTERS_PNG });
    for (const how of ['drop', 'paste', undefined]) {
      await sourceIs(page, 'image');
      assert.deepEqual(quarters(await onStage(page)), UPRIGHT);
      if (!how) break;
      await button(page, 'Close file').click();
      await sourceIs(page, 'sample');
      await bring(page, how, 'b.png', QUARTERS_PNG);
    }
    await page.evaluate(() => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    await button(page, 'Use my camera').click();
    await page.getByRole('alert').getByText('Allow it in the address bar').waitFor();
    assert.deepEqual(quarters(await onStage(page)), UPRIGHT);
    assert.ok(await page.getByRole('alert').isVisible());
  },
);

siteTest(
  'the chain is built by keyboard, and Back undoes it',
  { fragment: 'filters=mirror&src=/quarters.png' },
  async (page) => {
    await page.getByText('Add a filter', { exact: true }).press('Enter');
    await page.getByRole('searchbox', { name: 'Find a filter' }).fill(' INVERT');
    await page.locator('.adder-list button').waitFor();
    await page.keyboard.press('Enter');
    await chainIs(page, 'mirror invert');
    await button(page, 'Move Invert earlier').press('Enter');
    await chainIs(page, 'invert mirror');
    await page.locator('[aria-label="Move Invert later"]:focus').waitFor();
    await button(page, 'Remove Invert').press('Enter');
    await chainIs(page, 'mirror');

    const steps = await page.evaluate(() => history.length);
    await page.getByRole('slider', { name: 'Shift' }).evaluate((slider) => {
      for (slider.value = 0.15; slider.valueAsNumber < 0.3; slider.dispatchEvent(new Event('input'))) slider.stepUp();
    });
    await chainIs(page, 'mirror(shift=0.3)');
    assert.equal(await page.evaluate(() => history.length), steps + 1);
    await page.goBack();
    await chainIs(page, 'mirror');
    assert.equal(await page.getByRole('slider', { name: 'Shift' }).inputValue(), '0.1');

    const text = page.getByRole('textbox', { name: 'The chain as text' });
    const before = await screenshot(page.locator('#stage'));
    await text.fill('fishey');
    await text.press('Enter');
    await page.getByRole('alert').getByText('“fisheye”').waitFor();
    await button(page, 'Dismiss').click();
    assert.deepEqual(quarters(await screenshot(page.locator('#stage'))), quarters(before));
    await text.fill('fisheye(9)');
    await text.press('Enter');
    await page.getByRole('alert').getByText('from -1 to 2').waitFor();
    await text.fill('Fisheye(50%)');
    await text.press('Enter');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    assert.equal(await page.getByRole('slider', { name: 'Strength' }).inputValue(), '0.5');

    const { x, y, width, height } = await page.locator('#stage').boundingBox();
    await page.mouse.click(x + width * 0.25, y + height * 0.4);
    await chainIs(page, 'fisheye(strength=50%, centre=0.25 0.4)');
  },
);

siteTest(
  'the strip, the arrows, the overview and full screen',
  { fragment: 'filters=fisheye&src=/quarters.png' },
  async (page) => {
    await page.keyboard.press('ArrowRight');
    await chainIs(page, LOOKS.find(({ name }) => name === 'Pop art').chain);
    assert.equal(await thumbnail(page, 'Pop art').getAttribute('aria-pressed'), 'true');
    await button(page, 'Previous look').click();
    await chainIs(page, 'fisheye');
    assert.equal(
      await page
        .locator('#strip funhouse-cam')
        .last()
        .evaluate(({ stats }) => stats.frames),
      0,
    );

    await button(page, 'The six classics side by side').click();
    const six = page.locator('#overview funhouse-cam');
    const drawn = await six.evaluateAll((all) => Promise.all(all.map((one) => one.rendered().then(() => one.filters))));
    assert.deepEqual(drawn.sort(), ['aberration', 'bump', 'comic', 'fisheye', 'mirror', 'mosaic']);
    await assertAccessible(page);
    await page.locator('#overview').getByRole('button', { name: 'Comic' }).press('Enter');
    await chainIs(page, 'comic');
    assert.ok(await page.locator('#overview').isHidden());

    await button(page, 'Full screen').click();
    await page.waitForFunction(() => document.fullscreenElement?.contains(stage));
  },
);

const elsewhere = server.origin.replace('localhost', '127.0.0.1');
siteTest('a link cannot add markup, or fetch from another origin unasked', { fragment: 'filters' }, async (page) => {
  await page.evaluate(() => (location.hash = 'filters=<img src=x id=injected>&tab=<b>&view=<b>'));
  await page.getByRole('alert').getByText('<img').waitFor();
  assert.equal(await page.locator('#injected').count(), 0);
  await page.evaluate((origin) => (location.hash = `filters&src=${origin}/unasked.png`), elsewhere);
  await page.getByRole('dialog').waitFor();
  await assertAccessible(page);
  await button(page, 'Not now').click();
  await page.getByRole('alert').getByText('Nothing was loaded').waitFor();
  assert.ok(!server.requests.includes('/unasked.png'));
  assert.equal(await page.getByRole('dialog').count(), 0);
});

const tileNames = (page) => page.locator('.tile .look').allInnerTexts();
const pageIs = (page, number) => page.getByRole('status').getByText(`Page ${number} of`).waitFor();

siteTest(
  'the gallery pages, searches, shuffles and keeps favourites',
  { ...PHONE, fragment: 'filters&tab=gallery&src=/quarters.png' },
  async (page) => {
    await page.getByRole('radio', { name: 'Filters' }).check();
    await page.getByRole('radio', { name: 'Colour' }).check();
    const first = await tileNames(page);
    assert.equal(first.length, 12);
    await page.locator('.tile .look').first().press('ArrowRight');
    await pageIs(page, 2);
    assert.ok((await tileNames(page)).every((name) => !first.includes(name)));
    await page.locator('.tiles').evaluate((target) => {
      const at = (clientX) => [new Touch({ identifier: 1, target, clientX })];
      target.dispatchEvent(new TouchEvent('touchstart', { touches: at(40) }));
      target.dispatchEvent(new TouchEvent('touchend', { changedTouches: at(200) }));
    });
    await pageIs(page, 1);

    const search = page.getByRole('searchbox', { name: 'Search the gallery' });
    await search.fill(' GRAYSCALE ');
    await page.locator('.categories').waitFor({ state: 'hidden' });
    assert.equal((await tileNames(page))[0], 'Greyscale');
    const grey = page.locator('.tile:not(.waiting) funhouse-cam').first();
    await grey.evaluate((element) => element.rendered());
    const { data } = fromDataUrl(await grey.evaluate(async (element) => toDataUrl(await element.snapshot())));
    assert.ok(data[0] > 40 && data[0] === data[1] && data[1] === data[2]);
    await button(page, 'Favourite: Greyscale').click();
    await button(page, 'Add Greyscale to the chain').click();
    await chainIs(page, 'greyscale');

    await page.reload();
    await page.getByRole('radio', { name: 'Favourites' }).check();
    assert.deepEqual(await tileNames(page), ['Greyscale']);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await button(page, 'Favourite: Greyscale').click();
    await page.getByText('storage is full or switched off').waitFor();
    await page.getByRole('radio', { name: 'Looks' }).check();
    await button(page, 'Shuffle these').click();
    const shuffled = await page.evaluate(() => stage.filters);
    assert.ok(LOOKS.some(({ chain }) => chain === shuffled));
    assert.equal(await page.locator('.tile .look[aria-pressed=true]').count(), 1);
  },
);

const AWKWARD = 'offset(map=url("/quarters.png?a=<b>&amp;c"))';
siteTest(
  'the Embed tab gives snippets that work on another page',
  { fragment: `tab=embed&src=/quarters.png&filters=${encodeURIComponent(AWKWARD)}` },
  async (page) => {
    const snippet = () => page.getByRole('textbox', { name: 'Snippet' }).inputValue();
    assert.match(await snippet(), / allow="camera"/);
    await page.getByRole('checkbox', { name: 'Camera' }).uncheck();
    await page.locator('.embed-preview[controls="params snapshot"]').waitFor();
    const iframe = await snippet();
    assert.doesNotMatch(iframe, /allow=/);
    await page.getByRole('radio', { name: 'Element' }).check();
    const element = await snippet();
    await page.getByRole('radio', { name: 'Iframe' }).check();
    await page.getByRole('radio', { name: 'Their screen' }).check();
    assert.match(await snippet(), / allow="display-capture"/);
    await bring(page, 'drop', 'a.png', QUARTERS_PNG);
    await page.getByText('Your file is on this device only').waitFor();
    const expected = await onStage(page);

    server.files.set('/host.html', `<!doctype html>${element}${iframe}`);
    await page.goto(`${server.origin}/host.html`);
    for (const host of [page, page.frameLocator('iframe')]) {
      const read = async (cam) => [cam.filters, cam.getAttribute('controls'), await toDataUrl(await cam.snapshot())];
      const [filters, controls, picture] = await host.locator('funhouse-cam').evaluate(read);
      assert.deepEqual([filters, controls], [AWKWARD, 'params snapshot']);
      assert.ok(difference(fromDataUrl(picture), expected) < 2);
    }
  },
);

for (const [name, options] of [
  ['a phone, in light', { ...PHONE, colorScheme: 'light' }],
  ['a desktop, in dark', { viewport: { width: 900, height: 600 }, colorScheme: 'dark' }],
]) {
  siteTest(
    `the tabs pass axe and fit on ${name}`,
    { ...options, fragment: 'filters=kernel+chromakey+crop&src=/quarters.png' },
    async (page) => {
      await page.getByText('Add a filter', { exact: true }).click();
      for (const [tab, content] of [
        ['Adjust', '.adder-list button'],
        ['Gallery', '.tile'],
        ['Embed', '.embed-preview .sheet input'],
      ]) {
        await page.getByRole('tab', { name: tab }).press('Enter');
        await page.locator(content).first().waitFor();
        await assertAccessible(page);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
      }
    },
  );
}
