// Real Firefox, in a window: headless, it has no WebGL2. What is checked is the X server's own screen.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../scripts/programs.js';
import { serve } from '../../scripts/serve.js';
import { ffmpeg } from './support/ffmpeg.js';
import { decodePng, pixel } from './support/pictures.js';

const PAGE = `<!doctype html><body style="margin: 0"><script type="module">
  import '/lib/funhouse.js';
  const report = (result) => fetch('/result/' + encodeURIComponent(JSON.stringify(result)));
  try {
    const cams = ['', 'fisheye invert', 'emboss'].map((filters) =>
      document.body.appendChild(Object.assign(document.createElement('funhouse-cam'), {
        filters, style: 'position: fixed; width: 33vw; height: 100vh; --funhouse-fit: fill',
      })),
    );
    cams.forEach((cam, index) => { cam.style.left = index * 33 + 'vw'; });
    await Promise.all(cams.map((cam) => cam.start()));
    while (cams[2].stats.frames < 10) await new Promise((resolve) => setTimeout(resolve, 50));
    const adapter = await navigator.gpu?.requestAdapter();
    report({ backend: cams[0].stats.backend, kind: cams[0].picture.kind, adapter: !!adapter });
  } catch (error) {
    report({ error: error.message });
  }
</script>`;

const SITUATIONS = {
  'without WebGPU': { 'dom.webgpu.enabled': false },
  'with a WebGPU that cannot take video': { 'dom.webgpu.enabled': true, 'gfx.webgpu.ignore-blocklist': true },
};

function preferences(port, situation) {
  const all = {
    'media.navigator.streams.fake': true,
    'media.navigator.permission.disabled': true,
    'webgl.force-enabled': true,
    'browser.aboutwelcome.enabled': false,
    'browser.preonboarding.enabled': false,
    'browser.shell.checkDefaultBrowser': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    // Firefox's own traffic ends at the test's server.
    'network.proxy.type': 1,
    'network.proxy.failover_direct': false,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl_port': port,
    ...situation,
  };
  return Object.entries(all).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
}

for (const [name, situation] of Object.entries(SITUATIONS)) {
  const skip = process.platform !== 'linux' && 'it needs Xvfb';
  test(`Firefox ${name} shows the filtered camera on WebGL2`, { skip, timeout: 240_000 }, async ({ signal }) => {
    const server = await serve({ '/lib/': 'dist' });
    server.files.set('/index.html', PAGE);
    const profile = mkdtempSync(join(tmpdir(), 'funhouse-'));
    writeFileSync(join(profile, 'user.js'), preferences(Number(new URL(server.origin).port), situation).join(''));
    const x = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '600x500x24'], { stdio: ['ignore', 'pipe', 'ignore'] });
    const DISPLAY = `:${Number(await once(x.stdout, 'data'))}`;
    const args = ['--no-remote', '--profile', profile, '--width', '600', '--height', '500', server.origin];
    const firefox = spawn(findProgram('firefox'), args, { env: { ...process.env, DISPLAY }, stdio: 'ignore' });
    try {
      const result = () => server.requests.find((path) => path.startsWith('/result/'));
      while (!result()) await sleep(100, 0, { signal });
      const expected = { backend: 'webgl2', kind: 'camera', adapter: situation['dom.webgpu.enabled'] };
      assert.deepEqual(JSON.parse(result().slice('/result/'.length)), expected);

      // The fake camera is one colour, which changes slowly.
      const screen = decodePng(ffmpeg('screen.png', `-f x11grab -draw_mouse 0 -i ${DISPLAY} -frames:v 1`));
      const [plain, inverted, embossed] = [100, 300, 500].map((across) => pixel(screen, across, 350).slice(0, 3));
      const seen = JSON.stringify({ plain, inverted, embossed });
      assert.ok(Math.max(...plain) - Math.min(...plain) > 10, seen);
      for (const channel of [0, 1, 2]) {
        assert.ok(
          Math.abs(plain[channel] + inverted[channel] - 255) < 12 && Math.abs(embossed[channel] - 128) < 3,
          seen,
        );
      }
    } finally {
      firefox.kill();
      await once(firefox, 'exit');
      x.kill();
      server.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    }
  });
}
