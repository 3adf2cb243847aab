// What an element does when the GPU or its compiler is slow.

import assert from 'node:assert/strict';
import { backendTest, screenshot, snapshot } from './support/harness.js';
import { quarters } from './support/pictures.js';

function slowGpu() {
  const done = GPUQueue.prototype.onSubmittedWorkDone;
  GPUQueue.prototype.onSubmittedWorkDone = function () {
    return done.call(this).then(() => sleep(200));
  };
  const { fenceSync, getSyncParameter } = WebGL2RenderingContext.prototype;
  Object.assign(WebGL2RenderingContext.prototype, {
    fenceSync(...args) {
      return Object.assign(fenceSync.apply(this, args), { due: performance.now() + 200 });
    },
    getSyncParameter(sync, name) {
      return performance.now() < sync.due ? this.UNSIGNALED : getSyncParameter.call(this, sync, name);
    },
  });
}

backendTest('on a slow GPU it skips frames and draws smaller, but its snapshots are whole', {}, async (page) => {
  await page.evaluate(slowGpu);
  const { widths, rate } = await page.evaluate(async () => {
    make().style.width = '480px';
    await cam.rendered();
    const [widths, started, { frames }] = [new Set(), performance.now(), cam.stats];
    await until(() => widths.add(cam.shadowRoot.querySelector('canvas').width).size === 3);
    return { widths: [...widths], rate: ((cam.stats.frames - frames) * 1000) / (performance.now() - started) };
  });
  assert.deepEqual(widths, [480, 408, 347]);
  assert.ok(rate < 12, `${rate} frames a second, where two are in flight for 200 ms`);
  assert.equal((await snapshot(page)).width, 1280);
});

/** Holds compiling up until `release()`. */
function slowCompiler() {
  const gate = Promise.withResolvers();
  window.release = gate.resolve;
  const compile = GPUDevice.prototype.createRenderPipelineAsync;
  GPUDevice.prototype.createRenderPipelineAsync = function (descriptor) {
    window.compiling = true;
    return gate.promise.then(() => compile.call(this, descriptor));
  };
  // On WebGL2 the page gets a turn after a slow link. Stopping the clock makes that turn last.
  let stoppedAt;
  const [now, link] = [performance.now.bind(performance), WebGL2RenderingContext.prototype.linkProgram];
  performance.now = () => stoppedAt ?? now();
  gate.promise.then(() => (stoppedAt = undefined));
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    if (!window.compiling) stoppedAt = now() + 100;
    window.compiling = true;
    link.call(this, program);
  };
}

backendTest('the old chain goes on drawing while a new one compiles', {}, async (page) => {
  await page.evaluate(() => make({ src: 'camera', filters: 'mirror(shift=0)' }).start());
  await page.evaluate(slowCompiler);
  await page.evaluate(async () => {
    cam.filters = 'mosaic(2)';
    window.rendering = cam.rendered().then(() => (window.isRendered = true));
    await until(() => window.compiling);
    const { frames } = cam.stats;
    await until(() => cam.stats.frames > frames + 3);
  });
  const shown = async () => quarters(await screenshot(page.locator('funhouse-cam')));
  assert.equal(await page.evaluate(() => window.isRendered), undefined);
  assert.deepEqual(await shown(), ['red', 'red', 'blue', 'blue']);
  await page.evaluate(() => release() ?? rendering);
  assert.deepEqual(await shown(), ['green', 'red', 'yellow', 'blue']);
});

backendTest('a stream that opens with a new chain gets no frame of the old one', {}, async (page) => {
  await page.evaluate(() => make({ src: 'camera' }).start());
  await page.evaluate(slowCompiler);
  const drawnMeanwhile = await page.evaluate(async () => {
    const { frames } = cam.stats;
    cam.filters = 'mosaic(2)';
    cam.captureStream();
    await until(() => window.compiling);
    await sleep(300);
    const drawn = cam.stats.frames - frames;
    release();
    await cam.rendered();
    return drawn;
  });
  assert.equal(drawnMeanwhile, 0);
});
