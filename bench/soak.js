// 2,000 changes of filter, source and size must leave the wasm heap and the count of GPU objects level.

import { launchChromium } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';
import { cameraClip } from '../tests/browser/support/pictures.js';

const [CHANGES, LAPS] = [2000, 5];

/** In the page: counts the GPU objects that are made and neither destroyed nor collected. */
function watch() {
  window.live = new Set();
  const refs = new WeakMap();
  const wrap = ({ prototype }, name, then) => {
    const real = prototype[name];
    prototype[name] = function (...args) {
      const result = real.apply(this, args);
      then(result ?? args[0] ?? this);
      return result;
    };
  };
  const born = (object) => live.add(refs.set(object, new WeakRef(object)).get(object));
  const died = (object) => live.delete(refs.get(object));
  for (const kind of ['Texture', 'Buffer', 'Program', 'Shader', 'Sampler', 'Framebuffer']) {
    wrap(WebGL2RenderingContext, `create${kind}`, born);
    wrap(WebGL2RenderingContext, `delete${kind}`, died);
  }
  wrap(WebGL2RenderingContext, 'fenceSync', born);
  wrap(WebGL2RenderingContext, 'deleteSync', died);
  for (const kind of ['Texture', 'Buffer', 'RenderPipeline']) wrap(GPUDevice, `create${kind}`, born);
  wrap(GPUDevice, 'createRenderPipelineAsync', (compiling) => compiling.then(born));
  for (const kind of [GPUTexture, GPUBuffer]) wrap(kind, 'destroy', died);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiateStreaming(...args);
    window.memory ??= Object.values(result.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return result;
  };
}

/** In the page. Every lap ends in the same state. */
async function lap({ backend, changes }) {
  await import('/funhouse.js');
  window.seed ??= 1;
  const random = (count) => {
    window.seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const pick = (list) => list[random(list.length)];
  const add = () =>
    document.body.appendChild(
      Object.assign(document.createElement('funhouse-cam'), { backend, time: 1, style: 'width: 96px' }),
    );
  window.cams ??= [add(), add()];
  const call = () => pick(['mirror', 'fisheye', 'comic', 'trails', `mosaic(${1 + random(30)})`, `blur(${random(20)})`]);
  const CHANGES = [
    (cam) => Object.assign(cam, { filters: `${call()} ${call()}` }),
    (cam) => Object.assign(cam, { src: pick(['sample', '/photos/chelsea.jpg', '/photos/brick.png']) }),
    (cam) => Object.assign(cam.style, { width: `${40 + random(100)}px` }),
    (cam) => random(4) || cam.start(),
    (cam, index) => random(4) || cams.splice(index, 1, add()).concat(cam.remove()),
  ];
  for (let done = 0; done < changes; done++) {
    const index = random(2);
    await pick(CHANGES)(cams[index], index);
    await cams[index].rendered();
  }
  for (const cam of cams) await Object.assign(cam, { src: 'sample', filters: 'mirror' }).rendered();
  // Spare textures go after a few idle seconds.
  await new Promise((resolve) => setTimeout(resolve, 6500));
  gc();
  return { 'heap KB': memory.buffer.byteLength / 1024, 'GPU objects': [...live].filter((ref) => ref.deref()).length };
}

const server = await serve({ '/photos/': 'tests/photos', '/': 'dist' });
server.files.set('/soak.html', '<!doctype html><body>');
const browser = await launchChromium({ clip: cameraClip(), args: ['--js-flags=--expose-gc'] });
for (const backend of ['webgpu', 'webgl2']) {
  const page = await browser.newPage({ viewport: { width: 200, height: 200 } });
  await page.addInitScript(watch);
  await page.goto(`${server.origin}/soak.html`);
  const laps = [];
  while (laps.length < LAPS) laps.push(await page.evaluate(lap, { backend, changes: CHANGES / LAPS }));
  console.log(backend);
  console.table(laps);
  // The pipeline cache fills during the first laps.
  const grew = Object.keys(laps[0]).filter((key) => laps.at(-1)[key] > laps[2][key] * 1.05);
  if (grew.length) {
    console.error(`Not level: ${grew.join(', ')}`);
    process.exitCode = 1;
  }
  await page.close();
}
await browser.close();
server.close();
