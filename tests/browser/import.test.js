// Shadertoy and ISF shaders in a real browser. tests/engine/import*.rs go through their meanings in detail.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { drawOnPlainWebGl2 } from '../../scripts/plain-webgl2.js';
import { backendTest, fromDataUrl, pageTest, server, snapshot } from './support/harness.js';
import { difference, paint, pixel, pngUrl, TEST_CARD } from './support/pictures.js';

const mainImage = (body) => `void mainImage(out vec4 O, in vec2 U) { ${body} }\n`;
const small = paint(16, 8, (x, y) => [x * 16, y * 32, 77]);

async function draw(page, code, { picture = small, chain = 'it', ...options } = {}) {
  await page.evaluate(
    async ([code, options, src]) => {
      if (!window.cam) await make({ src, time: 1.5 }).rendered();
      cam.filters = '';
      await funhouse.defineFilter('it', code, options);
    },
    [code, options, pngUrl(picture)],
  );
  return snapshot(page, { filters: chain, src: pngUrl(picture) });
}

backendTest('each kind of fault is closed', {}, async (page) => {
  const cases = readFileSync('tests/import/faults.glsl', 'utf8').split('// case:').slice(1);
  const wrong = [];
  for (const code of cases) {
    const shader = `float one = iResolution.z; //${code}\n${mainImage('O = ok() ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);')}`;
    const result = await draw(page, shader).then((picture) => `${pixel(picture, 5, 3)}`, String);
    if (result !== '0,255,0,255') wrong.push(`${code.split('\n')[0]}: ${result}`);
  }
  assert.ok(cases.length > 20);
  assert.deepEqual(wrong, []);
});

backendTest('a Shadertoy shader draws what plain WebGL2 draws', {}, async (page) => {
  const picture = paint(128, 64, (x, y) => pixel(TEST_CARD, x, y));
  const code = mainImage(`
    vec2 uv = U / iResolution.xy;
    if (uv.x < .25) O = texture(iChannel0, uv + .05 * sin(iTime + uv.yx * 9.));
    else if (uv.x < .5) O = texelFetch(iChannel0, ivec2(U) / 2, 0);
    else if (uv.x < .75) O = textureLod(iChannel1, uv, 2.5);
    else O = vec4(.5 + dFdx(U.x * U.y) / 150., .5 + dFdy(U.x * U.y) / 300., mod(-U.y, 16.) / 16., 0);`);
  const plain = { tabs: [{ code, channels: [{}, { filter: 'mipmap' }] }], url: pngUrl(picture), time: 1.5 };
  const expected = fromDataUrl(await page.evaluate(drawOnPlainWebGl2, plain));
  assert.ok(difference(await draw(page, code, { picture, language: 'shadertoy' }), expected) < 1);
});

backendTest('float buffers feed back from frame to frame', {}, async (page) => {
  const read = 'texelFetch(iChannel0, ivec2(U), 0)';
  await draw(
    page,
    `//! iChannel0: Buffer A\n//! Buffer A\n${mainImage(`O = min(${read} + 1e3, 3e3) + vec4(0, U.y, 0, 0);`)}
    //! Image\n${mainImage(`O = vec4(${read}.x / 15e3, (${read}.y - 3e3) * 2. / 255., 0, 1);`)}`,
  );
  await page.evaluate(() => {
    const start = cam.stats.frames;
    cam.removeAttribute('time');
    return until(() => cam.stats.frames > start + 4);
  });
  assert.deepEqual(pixel(await snapshot(page), 3, 0), [51, 15, 0, 255]);
});

backendTest('an ISF shader has controls, passes and a vertex shader', {}, async (page) => {
  const header = {
    INPUTS: [
      { NAME: 'inputImage', TYPE: 'image' },
      { NAME: 'blueLevel', TYPE: 'float', DEFAULT: 0.5, MIN: 0, MAX: 1 },
    ],
    PASSES: [{ TARGET: 'big', FLOAT: true }, {}],
  };
  const code = `/*${JSON.stringify(header)}*/ varying vec2 turned;
    void main() {
      gl_FragColor = PASSINDEX == 0 ? IMG_NORM_PIXEL(inputImage, turned) * 100.0
        : vec4(IMG_THIS_PIXEL(big).rg / 100.0, blueLevel, 1.0);
    }`;
  const vertex = 'varying vec2 turned; void main() { isf_vertShaderInit(); turned = 1.0 - isf_FragNormCoord; }';
  const expected = paint(16, 8, (x, y) => [(15 - x) * 16, (7 - y) * 32, 51]);
  assert.ok(difference(await draw(page, code, { vertex, chain: 'it(blueLevel=0.2)' }), expected) < 0.5);
});

pageTest('the translator is fetched only for GLSL, and its errors are on the author’s line', {}, async (page) => {
  const define = (code) =>
    page.evaluate(
      (code) => funhouse.defineFilter('it', code).catch(({ code, line, message }) => ({ code, line, message })),
      code,
    );
  const before = server.requests.length;
  const fetched = () => server.requests.slice(before).filter((path) => /import.*\.wasm$/.test(path)).length;
  assert.equal(await define('// Not mainImage.\nfn shade(uv: vec2f) -> vec4f { return source(uv); }'), undefined);
  assert.equal(fetched(), 0);
  const expected = { code: 'filter', line: 3, message: 'Expected vec4 here, not vec2.' };
  assert.deepEqual(await define(`\r\n${mainImage('\r\nO = U;')}`), expected);
  assert.equal((await define(mainImage('('.repeat(5000)))).code, 'limit');
  const deepest = `O.x = ${'sin('.repeat(90)}U.x${')'.repeat(90)}; ${'if (U.x < 1.) O.y++; else '.repeat(200)};`;
  assert.equal(await define(mainImage(deepest)), undefined);
  assert.equal(fetched(), 1);
});
