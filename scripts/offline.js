// Writes the service worker, with the hash of every file of the build.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'rolldown';

const WORKER = 'service-worker.js';
/** The site never asks for these, and hosts hide files whose names start with a dot. */
const LEFT_OUT = new RegExp(`^(${WORKER}|funhouse\\.standalone\\.js)$|\\.d\\.ts$|(^|/)\\.`);

const hash = (content) => createHash('sha256').update(content).digest('base64');

/** `trunk serve` puts a script in the page that reloads it on a change. */
const isServed = (folder) => readFileSync(join(folder, 'index.html'), 'utf8').includes('.well-known/trunk/ws');

/** A developer's build gets a worker with no files, which removes itself and any earlier one. */
export async function writeServiceWorker(folder, release) {
  const paths = release && !isServed(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = paths
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !LEFT_OUT.test(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, `sha256-${hash(readFileSync(join(folder, path)))}`]);
  const FILES = JSON.stringify(Object.fromEntries(files));
  await build({
    input: 'www/offline/worker.ts',
    transform: { target: 'es2022', define: { FILE_HASHES: FILES, RELEASE: JSON.stringify(hash(FILES).slice(0, 12)) } },
    output: { file: join(folder, WORKER), format: 'iife', minify: release, comments: false },
  });
}
