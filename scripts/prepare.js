// npm runs this to pack the package or install it from git, which need a build, and on `npm install` in the checkout,
// which does not.

import { resolve } from 'node:path';
import { run } from './programs.js';

const { INIT_CWD = '.', npm_command: command } = process.env;
const inCheckout = resolve(INIT_CWD) === resolve('.') && !['pack', 'publish'].includes(command);
if (!inCheckout && !run('npm', 'run', 'build')) process.exit(1);
