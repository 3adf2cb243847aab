// Writes the package's types.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SCRATCH = join('target', 'bundle', 'types');

/** Copies the declarations that funhouse.ts needs. Their imports get extensions, which Node's resolution wants. */
export function writeDeclarations(folder) {
  const options = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck', '--rootDir', 'www'];
  execFileSync(process.execPath, [join('node_modules', 'typescript', 'bin', 'tsc'), ...options, '--outDir', SCRATCH]);
  const modules = new Set(['funhouse']);
  for (const name of modules) {
    const text = readFileSync(join(SCRATCH, `${name}.d.ts`), 'utf8').replace(/from '(\.[^']+)'/g, (_, path) => {
      modules.add(join(dirname(name), path));
      return `from '${path}.js'`;
    });
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, `${name}.d.ts`), text);
  }
}
