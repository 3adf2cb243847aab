// Shrinks a release build's wasm file with Binaryen. That is slow, so results are kept by content.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strip } from './strip.js';

const CACHE = join('target', 'bundle', 'optimised');
const FLAGS = [
  '--flatten',
  '--rereloop',
  '-Oz',
  '-Oz',
  // These two make the file shorter, and its gzip longer.
  '--skip-pass=merge-similar-functions',
  '--skip-pass=local-cse',
  // Puts the copies of each generic function side by side, where gzip sees how alike they are.
  '--reorder-functions-by-name',
  '--strip-debug',
  '--strip-producers',
  '--strip-target-features',
  // Rust's stack comes first in memory, and never gets that low.
  '--low-memory-unused',
  // wasm-bindgen's names hold hashes, which do not compress.
  '--minify-imports-and-exports-and-modules',
];

/** Gives the glue the short names that wasm-opt chose. All imports are then in the module `a`. */
function renamed(glue, { imports, exports }) {
  const shortImport = new Map(imports.map((names) => names.slice(-2)));
  const shortExport = new Map(exports);
  // Functions of ours that need no glue are imported straight from their module, the glue's only other one.
  const direct = imports
    .filter(([from]) => !from.endsWith('_bg.js'))
    .map(([, name, short]) => `${short}: import1.${name}`);
  return glue
    .replace(/^ {8}(__wb\w+): ([^\n]*\{\n.*?^ {8}\}[^\n]*|[^\n]*),\n/gms, (_, name, value) =>
      shortImport.has(name) ? `${shortImport.get(name)}: ${value},\n` : '',
    )
    .replace(/"\.\/\w+_bg\.js": import0,[^}]*/, `a: { ...import0, ${direct} }`)
    .replace(/\bwasm\.(\w+)/g, (whole, name) => (shortExport.has(name) ? `wasm.${shortExport.get(name)}` : whole));
}

export function optimise(wasmPath, gluePath) {
  writeFileSync(wasmPath, strip(readFileSync(wasmPath)));
  const key = createHash('sha256').update(readFileSync(wasmPath)).update(FLAGS.join()).digest('hex');
  const [wasm, names] = ['wasm', 'json'].map((extension) => join(CACHE, `${key}.${extension}`));
  if (!existsSync(names)) {
    mkdirSync(CACHE, { recursive: true });
    const wasmOpt = join('node_modules', 'binaryen', 'bin', 'wasm-opt');
    writeFileSync(names, execFileSync(process.execPath, [wasmOpt, wasmPath, ...FLAGS, '-o', wasm]));
  }
  copyFileSync(wasm, wasmPath);
  writeFileSync(gluePath, renamed(readFileSync(gluePath, 'utf8'), JSON.parse(readFileSync(names, 'utf8'))));
}
