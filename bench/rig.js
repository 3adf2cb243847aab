// A browser with a 720p camera, and the way to measure a page in it.

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In the page. Returns just after a frame, once both that many seconds and that many frames have passed. */
async function countFrames({ seconds, frames }) {
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const least = window.frames() + frames;
  await sleep(seconds * 1000);
  const goal = Math.max(least, window.frames() + 1);
  while (window.frames() < goal) await sleep(5);
  return window.frames();
}

export async function openRig([width, height] = [1280, 720]) {
  const clip = resolve('target', 'bench.y4m');
  const scene = `scale=${width}:-2,crop=${width}:${height},noise=alls=4:allf=t`;
  const picture = ['-loop', '1', '-i', 'www/assets/sample.webp', '-vf', scene];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...picture, '-r', '30', '-frames:v', '8', '-pix_fmt', 'yuv420p', clip]);
  const server = await serve({ '/dist/': 'dist', '/entrants/': 'target/bench' });
  server.files.set('/index.html', '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">');
  const browser = await launchChromium({ clip });
  const system = await browser.newBrowserCDPSession();

  async function withPage(use) {
    const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
    try {
      await page.goto(server.origin);
      return await use(page);
    } finally {
      await page.close();
    }
  }

  /**
   * Milliseconds for each frame that the page's global `frames()` counts. The warm-up lets the JIT finish, and lets
   * the queue fill of a page that does not wait for the GPU.
   */
  async function measure(page, { seconds = 3, frames = 12, warmUp = { seconds, frames } } = {}) {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const after = async (span) => {
      const drawn = await page.evaluate(countFrames, span);
      const [{ processInfo }, { metrics }] = await Promise.all([
        system.send('SystemInfo.getProcessInfo'),
        session.send('Performance.getMetrics'),
      ]);
      return { drawn, processInfo, main: metrics.find(({ name }) => name === 'TaskDuration').value };
    };
    const [from, to] = [await after(warmUp), await after({ seconds, frames })];
    const spent = ({ id, cpuTime }) => cpuTime - (from.processInfo.find((old) => old.id === id)?.cpuTime ?? 0);
    const perFrame = 1000 / (to.drawn - from.drawn);
    const cpu = to.processInfo.reduce((sum, each) => sum + spent(each), 0);
    return { cpu: cpu * perFrame, main: (to.main - from.main) * perFrame };
  }

  const close = () => browser.close().then(server.close);
  return { server, withPage, measure, close };
}

/** Prints the median of each row's measure on each backend, over `--rounds` interleaved rounds, and closes the rig. */
export async function tabulate(rig, rows) {
  const options = { rounds: { type: 'string', default: '3' }, only: { type: 'string', default: '' } };
  const { values } = parseArgs({ options });
  const names = Object.keys(rows).filter((name) => new RegExp(values.only).test(name));
  const samples = names.map(() => ({ webgl2: [], webgpu: [] }));
  for (let round = 0; round < values.rounds; round++) {
    for (const backend of ['webgl2', 'webgpu']) {
      for (const [at, name] of names.entries()) {
        samples[at][backend].push(await rig.withPage((page) => rows[name](page, backend)));
      }
    }
  }
  await rig.close();
  const middles = ({ webgl2, webgpu }) => ({ WebGL2: Math.round(median(webgl2)), WebGPU: Math.round(median(webgpu)) });
  console.table(Object.fromEntries(names.map((name, at) => [name, middles(samples[at])])));
}
