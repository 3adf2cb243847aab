// Writes the licences of what the build contains, since minifying drops their comments.

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

function licenceTexts(folder) {
  const names = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^licen[cs]e/i.test(file.name),
  );
  // Where there is a choice, we take MIT.
  const chosen = names.find(({ name }) => /mit/i.test(name)) ?? names[0];
  return chosen ? readFileSync(join(folder, chosen.name), 'utf8').trim() : '';
}

function npmPackages(moduleIds) {
  const folders = new Set(
    moduleIds.flatMap((id) => id.match(/^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/)?.[0] ?? []),
  );
  return [...folders].filter(existsSync).map((folder) => {
    const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { name, version, license, repository: repository?.url ?? repository, folder };
  });
}

function crates() {
  const cargo = (...args) =>
    execFileSync('cargo', [...args, '--all-features', '--offline'], { encoding: 'utf8', maxBuffer: 2 ** 26 });
  const target = 'wasm32-unknown-unknown';
  const linked = cargo('tree', '--target', target, '--edges', 'normal,no-proc-macro', '--prefix', 'none');
  return JSON.parse(cargo('metadata', '--format-version', '1', '--filter-platform', target))
    .packages.filter(({ name, version }) => linked.includes(`\n${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

export function writeNotices(path, moduleIds) {
  const entries = [...npmPackages(moduleIds), ...crates()].map(
    ({ name, version, license, repository, folder }) =>
      `${name} ${version} (${license})\nSource: ${repository}\n\n${licenceTexts(folder)}`,
  );
  const ours = `${readFileSync('LICENSE', 'utf8')}\nThe sample picture is in the public domain, from public-domain-image.com, as shipped with SciPy.`;
  writeFileSync(path, `${[ours, ...entries].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
