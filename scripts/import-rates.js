// How many of a folder's shaders run unchanged in Chromium, on the build in dist/. docs/import.md has the method.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { decodePng, difference } from '../tests/browser/support/pictures.js';
import { launchChromium } from './chromium.js';
import { drawOnPlainWebGl2 } from './plain-webgl2.js';
import { serve } from './serve.js';

const BACKENDS = ['webgpu', 'webgl2'];
const [WIDTH, HEIGHT, TIME, TOLERANCE, PATIENCE] = [128, 72, 1.5, 4, 120_000];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { all: { type: 'boolean' }, pictures: { type: 'string' } },
});
const [folder] = positionals;
if (!folder || !existsSync(folder) || !existsSync('dist/funhouse.js')) {
  console.error('Usage, after a build: npm run rates -- <folder> [--all] [--pictures <folder>]');
  process.exit(2);
}

function shadertoy(code, json) {
  const passes = (json.Shader ?? json[0] ?? json).renderpass ?? [];
  const inputs = passes.flatMap((pass) => pass.inputs ?? []);
  const kinds = new Set(inputs.map((input) => input.ctype ?? input.type));
  kinds.delete('buffer');
  if (!values.all && [...kinds].join() !== 'webcam') return;
  const common = passes.find(({ type }) => type === 'common')?.code ?? '';
  const buffers = passes.filter(({ type }) => type === 'buffer').sort((a, b) => a.name.localeCompare(b.name));
  const channel = (input) => {
    const buffer = buffers.findIndex(({ outputs }) => outputs[0]?.id === input?.id);
    return { ...input?.sampler, ...((input?.ctype ?? input?.type) === 'buffer' && { buffer }) };
  };
  const tabs = [...buffers, ...passes.filter(({ type }) => type === 'image')].map((pass) => ({
    code: `${common}\n${pass.code}`,
    channels: [0, 1, 2, 3].map((number) => channel(pass.inputs?.find((input) => input.channel === number))),
  }));
  return { group: buffers.length ? 'Shadertoy, with buffers' : 'Shadertoy, one pass', code, tabs };
}

function read(file) {
  const path = join(folder, file);
  if (!/\.(fs|glsl|json)$/.test(file)) return;
  const code = readFileSync(path, 'utf8');
  if (file.endsWith('.glsl')) return { group: 'Shadertoy, as text', code, tabs: [{ code }] };
  if (file.endsWith('.fs')) {
    const vs = path.replace(/fs$/, 'vs');
    const vertex = existsSync(vs) ? readFileSync(vs, 'utf8') : undefined;
    return values.all || /"NAME"\s*:\s*"inputImage"/.test(code) ? { group: 'ISF', code, vertex } : undefined;
  }
  try {
    return shadertoy(code, JSON.parse(code));
  } catch {
    console.log(`${file}: not JSON, so not counted`);
  }
}

const shaders = readdirSync(folder).flatMap((file) =>
  [read(file)].filter(Boolean).map((found) => ({ file, ...found })),
);
const server = await serve({ '/funhouse/': 'dist', '/photos/': 'tests/photos' });
server.files.set(
  '/page.html',
  `<!doctype html><link rel="icon" href="data:,">
  <script type="module">import * as funhouse from '/funhouse/funhouse.js'; window.funhouse = funhouse;</script>`,
);

/** A browser for one backend. A shader that fails may have broken it, so it is then replaced. */
async function open(backend) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on(
    'console',
    (message) => /panicked|INVALID|Error|While \w+ing/.test(message.text()) && complaints.push(message.text()),
  );
  await page.goto(`${server.origin}/page.html`);
  const url = await page.evaluate(setUp, [backend, WIDTH, HEIGHT, TIME]);
  return { browser, page, complaints, url };
}

async function setUp([backend, width, height, time]) {
  const photo = await createImageBitmap(await (await fetch('/photos/chelsea.jpg')).blob());
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' }).drawImage(photo, 0, 0, width, height);
  const cam = Object.assign(document.createElement('funhouse-cam'), { backend, time, src: canvas.toDataURL() });
  cam.style = `width: ${width}px`;
  document.body.append(cam);
  await cam.rendered();
  if (cam.stats.backend !== backend) throw new Error(`Chromium has no ${backend}.`);
  cam.remove();
  window.settings = { backend, time, src: cam.src };
  return cam.src;
}

/** Draws at least three frames, so that feedback shows. */
async function run({ code, vertex, language }) {
  await funhouse.defineFilter('imported', code, { language, vertex });
  const cam = Object.assign(document.createElement('funhouse-cam'), settings, { filters: 'imported' });
  cam.style = 'width: 128px';
  document.body.append(cam);
  try {
    let canvas;
    while (!canvas || cam.stats.frames < 3) canvas = await cam.snapshotCanvas();
    return { url: canvas.toDataURL(), frames: cam.stats.frames };
  } finally {
    cam.remove();
  }
}

function patiently(work) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error('It took too long.')), PATIENCE);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

function keep(url, file, name) {
  const png = Buffer.from(url.split(',')[1], 'base64');
  if (values.pictures) writeFileSync(join(values.pictures, `${file}.${name}.png`), png);
  return decodePng(png);
}

const reason = (error) =>
  error.message
    .replace(/^page\.evaluate: (Error: )?/, '')
    .split(/\n\s+at /)[0]
    .replace(/\s+/g, ' ')
    .slice(0, 300);

if (values.pictures) mkdirSync(values.pictures, { recursive: true });
const rows = {};
for (const backend of BACKENDS) {
  let session = await open(backend);
  for (const shader of shaders) {
    const { file, group, code, vertex, tabs } = shader;
    const key = `${group}, ${backend}`;
    rows[key] ??= { shaders: 0, run: 0, ...(tabs && { agree: 0 }) };
    rows[key].shaders++;
    try {
      const language = tabs ? 'shadertoy' : 'isf';
      const { url, frames } = await patiently(session.page.evaluate(run, { code, vertex, language }));
      if (session.complaints.length) throw new Error(session.complaints[0]);
      const picture = keep(url, file, backend);
      rows[key].run++;
      if (!tabs) continue;
      const plain = { tabs, frames, url: session.url, time: TIME };
      if (shader.frames !== frames) {
        const expected = await patiently(session.page.evaluate(drawOnPlainWebGl2, plain)).catch((error) => {
          throw new Error(`It runs, but not on plain WebGL2: ${reason(error)}`);
        });
        Object.assign(shader, { frames, expected: keep(expected, file, 'plain') });
      }
      const off = difference(picture, shader.expected);
      if (off <= TOLERANCE) rows[key].agree++;
      else console.log(`${file}, ${backend}: differs by ${off.toFixed(1)}`);
    } catch (error) {
      console.log(`${file}, ${backend}: ${reason(error)}`);
      await session.browser.close();
      session = await open(backend);
    }
  }
  await session.browser.close();
}
server.close();
for (const row of Object.values(rows)) {
  for (const column of ['run', 'agree'].filter((name) => name in row)) {
    row[column] = `${row[column]} (${((100 * row[column]) / row.shaders).toFixed(1)}%)`;
  }
}
console.table(rows);
