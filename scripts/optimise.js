// Shrinks a release build's wasm file with Binaryen. That is slow, so results are kept by content.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const CACHE = join('target', 'bundle', 'optimised');
const FLAGS = ['-Oz', '--strip-debug', '--strip-producers', '--strip-target-features'];

export function optimise(path) {
  const key = createHash('sha256').update(readFileSync(path)).update(FLAGS.join()).digest('hex');
  const cached = join(CACHE, `${key}.wasm`);
  if (!existsSync(cached)) {
    mkdirSync(CACHE, { recursive: true });
    const wasmOpt = join('node_modules', 'binaryen', 'bin', 'wasm-opt');
    execFileSync(process.execPath, [wasmOpt, path, ...FLAGS, '-o', cached], { stdio: 'inherit' });
  }
  copyFileSync(cached, path);
}
