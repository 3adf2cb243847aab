// Installs what is missing. With --tests, also the browsers and drivers that the tests and the benchmark use.

import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { findProgram, outputOf, run } from './programs.js';

const WASM_TARGET = 'wasm32-unknown-unknown';
/** The last that builds with our Rust. */
const TRUNK_VERSION = '0.21.14';

function install(what, attempt, remedy) {
  console.log(`Installing ${what}…`);
  if (attempt()) return;
  console.error(`\nCould not install ${what}. Run this, then try again:\n\n  ${remedy}\n`);
  process.exit(1);
}

function installWith(what, ...command) {
  install(what, () => run(...command), command.join(' '));
}

function npmPackages() {
  const stamp = join('node_modules', '.package-lock.json');
  if (existsSync(stamp) && statSync(stamp).mtimeMs >= statSync('package-lock.json').mtimeMs - 2000) return;
  installWith('npm packages', 'npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}

function wasmTarget() {
  if (existsSync(outputOf('rustc', '--print', 'target-libdir', '--target', WASM_TARGET))) return;
  installWith('the wasm target', 'rustup', 'target', 'add', WASM_TARGET);
}

/** Seconds, against ten minutes of compiling. */
function prebuiltTrunk() {
  const conda = ['micromamba', 'mamba', 'conda'].find(findProgram);
  const prefix = resolve('target', 'trunk');
  if (!conda || !run(conda, 'create', '-qy', '-p', prefix, '-c', 'conda-forge', `trunk=${TRUNK_VERSION}`)) return false;
  const built = join(prefix, 'bin', 'trunk');
  if (!existsSync(built)) return false;
  const bin = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'bin');
  mkdirSync(bin, { recursive: true });
  copyFileSync(built, join(bin, 'trunk'));
  return true;
}

function trunk() {
  if (outputOf('trunk', '--version')) return;
  const command = ['cargo', 'install', 'trunk', '--version', TRUNK_VERSION, '--locked'];
  install('Trunk', () => prebuiltTrunk() || run(...command), command.join(' '));
}

function wasmBindgen() {
  const [, version] = readFileSync('Cargo.lock', 'utf8').match(/name = "wasm-bindgen"\r?\nversion = "(.+)"/);
  if (outputOf('wasm-bindgen', '--version').split(' ')[1] === version) return;
  const what = ['wasm-bindgen-cli', '--version', version, '--bin', 'wasm-bindgen'];
  installWith(`wasm-bindgen ${version}`, 'cargo', 'install', ...what, '--locked', '--force');
}

function systemPackages() {
  const isLinux = process.platform === 'linux';
  const drivers = '/usr/share/vulkan/icd.d';
  const present = {
    chromium: findProgram('chromium'),
    'firefox-esr': findProgram('firefox'),
    ffmpeg: findProgram('ffprobe'),
    xvfb: !isLinux || findProgram('Xvfb'),
    'mesa-vulkan-drivers': !isLinux || (existsSync(drivers) && readdirSync(drivers).some((name) => /^lvp/.test(name))),
  };
  const missing = Object.keys(present).filter((name) => !present[name]);
  if (!missing.length) return;
  const apt = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qqy ${missing.join(' ')}`;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  const remedy = isLinux ? `sudo apt-get install ${missing.join(' ')}` : 'brew install google-chrome firefox ffmpeg';
  install(missing.join(', '), () => findProgram('apt-get') && run(...asRoot, 'sh', '-c', apt), remedy);
}

if (!outputOf('cargo', '--version')) {
  console.error('Funhouse is built with Rust. Install it from https://rustup.rs, then try again.');
  process.exit(1);
}
npmPackages();
wasmTarget();
trunk();
wasmBindgen();
if (process.argv.includes('--tests')) systemPackages();
// Trunk runs offline, so the crates must be here first.
if (!run('cargo', 'fetch', '--locked', '--quiet')) process.exit(1);
