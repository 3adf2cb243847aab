// A browser with a 720p camera, and the way to measure a page in it.

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { launchChromium } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function openRig() {
  const clip = resolve('target', 'bench.y4m');
  const picture = [
    '-loop',
    '1',
    '-i',
    'www/assets/sample.webp',
    '-vf',
    'scale=1280:-2,crop=1280:720,noise=alls=4:allf=t',
  ];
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

  /** Milliseconds for each frame that the page's global `frames()` counts, once it has settled. */
  async function measure(page, frames) {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const after = async (count) => {
      const drawn = await page.evaluate(async (count) => {
        const goal = window.frames() + count;
        while (window.frames() < goal) await new Promise((resolve) => setTimeout(resolve, 10));
        return window.frames();
      }, count);
      const [{ processInfo }, { metrics }] = await Promise.all([
        system.send('SystemInfo.getProcessInfo'),
        session.send('Performance.getMetrics'),
      ]);
      return { drawn, processInfo, main: metrics.find(({ name }) => name === 'TaskDuration').value };
    };
    const [from, to] = [await after(Math.max(frames / 4, 6)), await after(frames)];
    const spent = ({ id, cpuTime }) => cpuTime - (from.processInfo.find((old) => old.id === id)?.cpuTime ?? 0);
    const perFrame = 1000 / (to.drawn - from.drawn);
    const cpu = to.processInfo.reduce((sum, each) => sum + spent(each), 0);
    return { cpu: cpu * perFrame, main: (to.main - from.main) * perFrame };
  }

  const close = () => browser.close().then(server.close);
  return { server, withPage, measure, close };
}
