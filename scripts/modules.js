// The bundler plug-in behind www/modules.d.ts.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';

const ASSET_TYPES = { '.wasm': 'application/wasm', '.webp': 'image/webp', '.woff2': 'font/woff2' };

/** The built-in filters' paths, by name. */
export function filterFiles() {
  const paths = readdirSync('shaders', { recursive: true }).filter((path) => /[/\\].+\.wgsl$/.test(path));
  const entries = paths.map((path) => [basename(path, '.wgsl'), resolve('shaders', path)]);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

const read = (path) => readFileSync(path, 'utf8');
const exportText = (text) => `export default ${JSON.stringify(text)}`;

/** Drawing needs the header's declarations, and no other comment. */
function withoutProse(wgsl) {
  const lines = wgsl.split('\n').map((line) => line.replace(/\/\/(?!!).*/, '').trim());
  return lines.filter(Boolean).join('\n');
}

function compactCss(css) {
  return css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s*([{};])\s*/g, '$1')
    .replace(/([:,])\s+/g, '$1');
}

function leanGlue(glue) {
  return (
    glue
      // The loader gives the glue its URL. Left in, this one would send other bundlers after a file that is not there.
      .replace(/new URL\('\w+_bg\.wasm', import\.meta\.url\)/, 'undefined')
      .replace('export { initSync,', 'export {')
      // Only for messages of wgpu's that we replace with our own.
      .replace('ret = debugString(', 'ret = String(')
  );
}

export function modules({ wasmFolder, inline }) {
  return {
    name: 'funhouse',
    resolveId(id) {
      const [kind, name] = id.split(':');
      if (id === 'funhouse:host') return resolve('www/host.ts');
      if (kind === 'funhouse') return `\0${name}`;
      if (kind === 'glue') return resolve(wasmFolder, `${name}.js`);
      if (kind === 'wasm') return resolve(wasmFolder, `${name}_bg.wasm`);
    },
    load(id) {
      const filters = () => Object.entries(filterFiles());
      if (id === '\0filters') {
        const loaders = filters().map(([name, path]) => `${JSON.stringify(name)}:()=>import(${JSON.stringify(path)})`);
        return `export default {${loaders}}`;
      }
      if (id === '\0catalogue')
        return exportText(Object.fromEntries(filters().map(([name, path]) => [name, read(path)])));
      if (id === '\0helpers') return exportText(read('shaders/helpers.wgsl'));
      if (id.endsWith('.wgsl')) return exportText(withoutProse(read(id)));
      if (id.endsWith('.css')) return exportText(compactCss(read(id)));
      if (id.startsWith(join(resolve(wasmFolder), '/')) && id.endsWith('.js')) return leanGlue(read(id));
      const type = ASSET_TYPES[extname(id)];
      if (!type) return;
      const source = readFileSync(id);
      const code = inline
        ? exportText(`data:${type};base64,${source.toString('base64')}`)
        : `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: basename(id), source })}`;
      return { code, moduleType: 'js' };
    },
  };
}
