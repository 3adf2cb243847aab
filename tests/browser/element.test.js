import assert from 'node:assert/strict';
import { BLANK_PAGE, backendTest, pageTest, SITE, screenshot, server, snapshot } from './support/harness.js';
import { difference, pixel, pngUrl, QUARTER_CARD, quarters } from './support/pictures.js';

const src = pngUrl(QUARTER_CARD);
const UPRIGHT = ['red', 'green', 'blue', 'yellow'];
const onScreen = async (page, index = 0) => quarters(await screenshot(page.locator('funhouse-cam').nth(index)));

backendTest('the sample moves, and repeats exactly under a frozen clock', {}, async (page) => {
  await page.evaluate(async () => {
    await make().rendered();
    await until(() => cam.stats.frames > 3);
    cam.time = 1;
  });
  const look = async (time) => {
    await page.evaluate((time) => Object.assign(cam, { time }).rendered(), time);
    return screenshot(page.locator('funhouse-cam'));
  };
  const [first, later, again] = [await look(1), await look(2), await look(1)];
  assert.ok(difference(first, later) > 3);
  assert.equal(difference(first, again), 0);
  assert.deepEqual(await page.evaluate(() => cam.picture), { width: 1280, height: 720, kind: 'sample' });
});

pageTest('with reduced motion the sample stands still', { reducedMotion: 'reduce' }, async (page) => {
  const drawn = await page.evaluate(async () => {
    await make({ filters: 'bump' }).rendered();
    const { frames } = cam.stats;
    await sleep(400);
    return cam.stats.frames - frames;
  });
  assert.equal(drawn, 0);
});

backendTest(
  'a still picture with a still chain asks for no frames, and a slider compiles nothing',
  {},
  async (page) => {
    const counts = await page.evaluate(async (src) => {
      const pipelines = count(GPUDevice, 'createShaderModule', WebGL2RenderingContext, 'linkProgram');
      await make({ src, filters: 'fisheye(0.1) mosaic(2)' }).rendered();
      const compiled = pipelines();
      await Object.assign(cam, { filters: 'fisheye(0.7) mosaic(5)' }).rendered();
      await sleep(200);
      const { frames } = cam.stats;
      let requests = 0;
      window.requestAnimationFrame = () => requests++;
      await sleep(300);
      return { compiled, recompiled: pipelines() - compiled, drawn: cam.stats.frames - frames, requests };
    }, src);
    assert.ok(counts.compiled >= 2);
    assert.deepEqual({ ...counts, compiled: 0 }, { compiled: 0, recompiled: 0, drawn: 0, requests: 0 });
  },
);

backendTest('a steady frame creates no texture, buffer or pipeline', {}, async (page) => {
  const created = await page.evaluate(async () => {
    const objects = ['createTexture', 'createBuffer'].flatMap((name) => [
      GPUDevice,
      name,
      WebGL2RenderingContext,
      name,
    ]);
    const pipelines = [GPUDevice, 'createRenderPipeline', GPUDevice, 'createRenderPipelineAsync'];
    const made = count(...objects, ...pipelines, WebGL2RenderingContext, 'linkProgram');
    await make({ filters: 'fisheye blur(3) trails', resolution: 'source' }).start();
    const after = async (frames, goal = cam.stats.frames + frames) => {
      await until(() => cam.stats.frames >= goal);
      return made();
    };
    return [await after(5), await after(10)];
  });
  assert.equal(created[1], created[0]);
});

backendTest('a bad chain is reported, and the last picture stays', {}, async (page) => {
  await page.evaluate((src) => make({ src, filters: 'mirror(0)' }).rendered(), src);
  const code = await page.evaluate(() =>
    Object.assign(cam, { filters: 'mirrer', quiet: true })
      .rendered()
      .catch((error) => error.code),
  );
  assert.equal(code, 'chain');
  assert.deepEqual(await onScreen(page), ['green', 'green', 'yellow', 'yellow']);
  const message = 'There is no filter “mirrer”. Did you mean “mirror”?';
  assert.deepEqual(await page.evaluate(() => errors), [{ code: 'chain', message }]);
  await page.evaluate(() => cam.removeAttribute('quiet'));
  assert.equal(await page.getByRole('alert').textContent(), message);
  await page.evaluate(() => Object.assign(cam, { filters: '' }).rendered());
  assert.equal(await page.getByRole('alert').count(), 0);
});

backendTest('it can be moved, put in a shadow root, removed and added again', {}, async (page) => {
  await page.evaluate(async () => {
    await make({ selfie: 'off' }).start();
    document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(cam);
    await cam.rendered();
  });
  assert.equal(await page.evaluate(() => liveCameras()), 1);
  assert.deepEqual(await onScreen(page), UPRIGHT);
  await page.evaluate(() => cam.remove());
  assert.equal(await page.evaluate(() => liveCameras()), 0);
  await page.evaluate((src) => document.body.appendChild(Object.assign(cam, { src })).rendered(), src);
  assert.deepEqual(await onScreen(page), UPRIGHT);
});

backendTest('one that is never in the page still gives a snapshot, at the size of its source', {}, async (page) => {
  await page.evaluate((src) => void make({ src }, null), src);
  assert.equal(difference(await snapshot(page), QUARTER_CARD), 0);
  assert.equal(await page.evaluate(async () => (await cam.snapshot('image/jpeg')).type), 'image/jpeg');
});

backendTest('it draws no more pixels than it shows, unless told to', {}, async (page) => {
  const width = (resolution) =>
    page.evaluate(async (resolution) => {
      await Object.assign(window.cam ?? make({ time: 0 }), { resolution }).rendered();
      return cam.shadowRoot.querySelector('canvas').width;
    }, resolution);
  assert.deepEqual([await width('auto'), await width('source')], [160, 1280]);
});

pageTest("it keeps its box, is unharmed by the host's CSS, and takes styles through parts", {}, async (page) => {
  await page.addStyleTag({
    content: `body { font-size: 90px; text-transform: uppercase; letter-spacing: 1em; direction: rtl }
      canvas, button, div { display: none !important }
      funhouse-cam { --funhouse-accent: rgb(1, 2, 3); --funhouse-fit: cover }
      funhouse-cam::part(start) { border-radius: 0 }`,
  });
  const boxes = await page.evaluate(async () => {
    const box = () => [cam.offsetWidth, cam.offsetHeight];
    make({ src: 'camera', time: 0 });
    return [box(), await cam.rendered().then(box)];
  });
  assert.deepEqual(boxes.flat(), [160, 90, 160, 90]);
  const style = await page.getByRole('button').evaluate((button) => {
    const { fontSize, letterSpacing, backgroundColor, borderRadius } = getComputedStyle(button);
    return [fontSize, letterSpacing, backgroundColor, borderRadius];
  });
  assert.deepEqual(style, ['14px', 'normal', 'rgb(1, 2, 3)', '0px']);
  await page.evaluate((src) => Object.assign(cam, { src, style: 'width: 80px; height: 200px' }).rendered(), src);
  assert.deepEqual(pixel(await screenshot(page.locator('funhouse-cam')), 1, 1), pixel(QUARTER_CARD, 0, 0));
});

pageTest('attributes and properties reflect each other, however they are typed', { url: null }, async (page) => {
  server.files.set('/early.html', '<funhouse-cam src=" Camera " selfie="OFF" time="2.5"></funhouse-cam>');
  await page.goto(`${server.origin}/early.html`);
  const seen = await page.evaluate(async () => {
    const cam = document.querySelector('funhouse-cam');
    cam.filters = 'comic';
    await import('/funhouse/funhouse.js');
    cam.paused = true;
    const { src, selfie, time, resolution, autostart } = cam;
    return [src, selfie, time, resolution, autostart, cam.getAttribute('filters'), cam.getAttribute('paused')];
  });
  assert.deepEqual(seen, ['camera', 'off', 2.5, 'auto', false, 'comic', '']);
});

pageTest('loading the script twice is harmless', {}, async (page) => {
  const result = await page.evaluate(async (src) => {
    const second = await import('/funhouse/funhouse.js?again');
    await make({ src }).rendered();
    await second.defineFilter('black', 'fn shade(uv: vec2f) -> vec4f { return vec4f(0.0, 0.0, 0.0, 1.0); }');
    const cores = performance.getEntriesByType('resource').filter(({ name }) => /webg.*\.wasm$/.test(name));
    return cores.length;
  }, src);
  assert.equal(result, 1);
  assert.deepEqual(pixel(await snapshot(page, { filters: 'black' }), 5, 5), [0, 0, 0, 255]);
});

pageTest('listing the filters leaves the choice of backend to the first element', {}, async (page) => {
  const [fisheye, backend] = await page.evaluate(async () => {
    const filters = await funhouse.listFilters();
    await make({ backend: 'webgl2', time: 0 }).rendered();
    await make({ backend: 'webgpu', time: 0 }).rendered();
    return [filters.find(({ name }) => name === 'fisheye'), cam.stats.backend];
  });
  assert.deepEqual([fisheye.title, fisheye.category, fisheye.params[1].kind], ['Fisheye', 'Warp', 'point']);
  assert.equal(backend, 'webgl2');
});

backendTest('thirty elements share one instance, device, camera and upload', {}, async (page, backend) => {
  const seen = await page.evaluate(async () => {
    document.body.style = 'display: grid; grid-template-columns: repeat(6, 80px); margin: 0';
    const uploads = count(GPUDevice, 'importExternalTexture', WebGL2RenderingContext, 'texImage2D');
    const contexts = new Set();
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      if (kind === 'webgl2') contexts.add(this);
      return getContext.call(this, kind, options);
    };
    const all = Array.from({ length: 30 }, (_, index) =>
      make({ src: 'camera', selfie: 'off', filters: index % 2 ? 'mirror(0)' : '', style: 'width: 80px' }),
    );
    await Promise.all(all.map((each) => each.start()));
    const [before, frames] = [uploads(), all.map((each) => each.stats.frames)];
    await until(() => all.every((each, index) => each.stats.frames >= frames[index] + 5));
    const perFrame = (uploads() - before) / (cam.stats.frames - frames.at(-1));
    const wasm = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.wasm')).length;
    return { perFrame, wasm, requests: cameraTracks.length, contexts: contexts.size };
  });
  // WebGPU asks for the frame twice, and gets the same one.
  assert.ok(seen.perFrame <= (backend === 'webgpu' ? 2 : 1), `${seen.perFrame} uploads a frame`);
  assert.deepEqual([seen.wasm, seen.requests, seen.contexts], [1, 1, backend === 'webgl2' ? 1 : 0]);
  const sheet = await screenshot(page.locator('body'));
  for (let index = 0; index < 30; index++) {
    const [red, green] = pixel(sheet, (index % 6) * 80 + 20, Math.floor(index / 6) * 45 + 15);
    assert.equal(green > red, index % 2 === 1, `element ${index}`);
  }
  const live = await page.evaluate(() =>
    Array.from(document.querySelectorAll('funhouse-cam'), (each) => each.stop() ?? liveCameras()),
  );
  assert.deepEqual(live, [...Array(29).fill(1), 0]);
});

backendTest('a lone element keeps its picture when another comes and goes', {}, async (page) => {
  await page.evaluate(async (src) => {
    await make({ src }).rendered();
    await make({ src, filters: 'mirror(0)' }).rendered();
  }, src);
  assert.deepEqual(
    [await onScreen(page, 0), await onScreen(page, 1)],
    [UPRIGHT, ['green', 'green', 'yellow', 'yellow']],
  );
  await page.evaluate(async () => {
    cam.remove();
    await Object.assign(document.querySelector('funhouse-cam'), { selfie: 'on' }).rendered();
  });
  assert.deepEqual(await onScreen(page), ['green', 'red', 'yellow', 'blue']);
});

backendTest('off screen it loads nothing and draws nothing', {}, async (page) => {
  const seen = await page.evaluate(async () => {
    make({ style: 'width: 160px; margin: 3000px 0' });
    await sleep(300);
    const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
    cam.scrollIntoView();
    await until(() => cam.stats.frames > 1);
    scrollTo(0, 0);
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(cam));
    await sleep(100);
    const { frames } = cam.stats;
    await sleep(300);
    return { fetched, drawn: cam.stats.frames - frames };
  });
  assert.deepEqual(seen, { fetched: [`${SITE}funhouse.js`], drawn: 0 });
});

backendTest('a lost device is rebuilt, with the same settings', { url: null }, async (page) => {
  await page.addInitScript(() => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (options) {
      const device = await requestDevice.call(this, options);
      window.lose = () => device.destroy();
      return device;
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (kind === 'webgl2') window.lose = () => context.getExtension('WEBGL_lose_context').loseContext();
      return context;
    };
  });
  await page.goto(BLANK_PAGE);
  await page.evaluate((src) => make({ src, filters: 'mosaic(2) mirror(0)' }).rendered(), src);
  for (const next of [() => cam.start(), () => {}]) {
    await page.evaluate(async () => {
      const old = lose;
      lose();
      await until(() => lose !== old);
      await Object.assign(cam, { selfie: 'off' }).rendered();
    });
    assert.deepEqual(await onScreen(page), ['green', 'green', 'yellow', 'yellow']);
    await page.evaluate(next);
  }
  assert.deepEqual(await page.evaluate(() => errors), []);
});

const refuseDevices = (page) =>
  page.addInitScript(() => {
    GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error('no'));
  });

pageTest('a refused WebGPU device falls back to WebGL2', { before: refuseDevices }, async (page) => {
  assert.equal(difference(await snapshot(page, { src }), QUARTER_CARD), 0);
  assert.equal(await page.evaluate(() => cam.stats.backend), 'webgl2');
});

pageTest('with neither API, it says so and shows its children', { before: refuseDevices }, async (page) => {
  const code = await page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
    make().append(Object.assign(document.createElement('p'), { textContent: 'A raccoon' }));
    return cam.rendered().catch((error) => error.code);
  });
  assert.equal(code, 'unsupported');
  assert.match(await page.getByRole('alert').textContent(), /WebGPU or WebGL2/);
  assert.ok(await page.getByText('A raccoon').isVisible());
});
