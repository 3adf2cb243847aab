// Finds and runs other programs.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const MAC_APPS = {
  chromium: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  firefox: '/Applications/Firefox.app/Contents/MacOS/firefox',
};
const OTHER_NAMES = { chromium: ['chromium-browser', 'google-chrome', 'chrome'], firefox: ['firefox-esr'] };

/** The path of a program. A variable such as CHROMIUM overrides the search. */
export function findProgram(name) {
  const names = [name, ...(OTHER_NAMES[name] ?? [])].flatMap((each) => [each, `${each}.exe`]);
  const onPath = names.flatMap((each) => process.env.PATH.split(delimiter).map((folder) => join(folder, each)));
  return [process.env[name.toUpperCase()], ...onPath, MAC_APPS[name]].find((path) => path && existsSync(path));
}

/** Whether it succeeded. Its output goes to ours. */
export function run(program, ...args) {
  return spawnSync(program, args, { stdio: 'inherit', shell: process.platform === 'win32' }).status === 0;
}

/** What it prints, or the empty string if it cannot run. */
export function outputOf(program, ...args) {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout?.trim() ?? '';
}
