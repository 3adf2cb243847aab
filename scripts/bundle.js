// Trunk's last step: bundles the TypeScript around the wasm files. Run alone, it rebundles into dist/.

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { writeDeclarations } from './declarations.js';
import { filterFiles, modules } from './modules.js';
import { writeNotices } from './notices.js';
import { writeServiceWorker } from './offline.js';
import { optimise } from './optimise.js';

const staging = process.env.TRUNK_STAGING_DIR;
const out = staging ?? 'dist';
const release = process.env.TRUNK_PROFILE === 'release';
const wasmFolder = join('target', 'bundle', release ? 'release' : 'debug');

if (staging) {
  mkdirSync(wasmFolder, { recursive: true });
  for (const file of readdirSync(staging).filter((name) => name.endsWith('_bg.wasm'))) {
    const glue = file.replace('_bg.wasm', '.js');
    for (const name of [file, glue]) renameSync(join(staging, name), join(wasmFolder, name));
    if (release) optimise(join(wasmFolder, file), join(wasmFolder, glue));
  }
} else {
  rmSync(join(out, 'parts'), { recursive: true, force: true });
  // Trunk's own copies, so that a change to a style sheet needs no Rust build either.
  for (const [, path] of readFileSync('index.html', 'utf8').matchAll(/rel="(?:css|copy-\w+)" href="([^"]+)"/g)) {
    cpSync(path, join(out, path.split('/').at(-1)), { recursive: true });
  }
}

const filterCode = Object.values(filterFiles()).map((path) => readFileSync(path, 'utf8'));
const filtersHash = createHash('sha256').update(filterCode.join()).digest('hex').slice(0, 8);
const common = { moduleTypes: { '.css': 'js' }, transform: { target: 'es2022' } };
const output = { dir: out, minify: release, comments: false };

const site = await build({
  ...common,
  input: { funhouse: 'www/funhouse.ts', site: 'www/site/main.ts', embed: 'www/pages/embed.ts' },
  // Lets funhouse.js hold the element itself, which saves a round trip.
  preserveEntrySignatures: 'allow-extension',
  plugins: [modules({ wasmFolder, inline: false })],
  output: {
    ...output,
    hashCharacters: 'base36',
    // One hash for all the filters, since the element carries the name of each.
    chunkFileNames: ({ facadeModuleId }) =>
      facadeModuleId?.endsWith('.wgsl') ? `parts/${filtersHash}/[name].js` : 'parts/[name]-[hash].js',
    assetFileNames: 'parts/[name]-[hash][extname]',
  },
});

await build({
  ...common,
  input: { 'funhouse.standalone': 'www/funhouse.ts' },
  transform: { ...common.transform, define: { 'import.meta.url': 'document.baseURI' } },
  plugins: [modules({ wasmFolder, inline: true })],
  output: { ...output, format: 'iife', name: 'Funhouse', codeSplitting: false },
});
// Without a byte-order mark, a classic script is read in its page's encoding, which may not be UTF-8.
const standalone = join(out, 'funhouse.standalone.js');
writeFileSync(standalone, `\ufeff${readFileSync(standalone, 'utf8')}`);

writeNotices(
  join(out, 'licences.txt'),
  site.output.flatMap((file) => file.moduleIds ?? []),
);
await writeServiceWorker(out, release);
writeDeclarations(join(out, 'types'));
