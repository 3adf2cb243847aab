import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { backendTest, SITE } from './support/harness.js';

const BUDGET = { webgpu: 87_000, webgl2: 700_000 };

backendTest('the code up to the first frame is within its budget', {}, async (page, backend) => {
  const urls = await page.evaluate(async () => {
    await make({ src: 'camera', filters: 'fisheye mosaic(size=16)' }).rendered();
    return performance.getEntriesByType('resource').map(({ name }) => name);
  });
  const code = urls.filter((url) => !url.endsWith('.webp')).map((url) => url.replace(SITE, 'dist/'));
  const total = code.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  console.log(`${backend}: ${total} bytes gzipped in ${code.length} files`);
  assert.equal(code.filter((path) => path.endsWith('.wasm')).length, 1);
  assert.ok(total <= BUDGET[backend], `${total} bytes. Is dist/ a release build?`);
});
