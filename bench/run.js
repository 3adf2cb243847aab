// Funhouse beside a hand-written pass and its peers. docs/performance.md has the method.

import { existsSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { build } from 'rolldown';
import { run } from '../scripts/programs.js';
import { decodePng, difference } from '../tests/browser/support/pictures.js';
import { ENTRANTS, JOBS } from './jobs.js';
import { median, openRig } from './rig.js';

/** The peers' stock filters have formulas of their own, but must come nearer to our picture than to the plain one. */
const TOLERANCE = { ours: 4, peer: 64 };

const options = { rounds: { type: 'string', default: '3' }, only: { type: 'string', default: '' } };
const { values } = parseArgs({ options });
const runs = ['webgl2', 'webgpu']
  .flatMap((api) => Object.keys(JOBS).flatMap((job) => Object.keys(ENTRANTS).map((name) => ({ api, job, name }))))
  .filter(({ api, job, name }) => ENTRANTS[name].apis.includes(api) && ENTRANTS[name].jobs.includes(job))
  .filter(({ api, job, name }) => new RegExp(values.only).test(`${api} ${job} ${name}`))
  .map((each) => ({ ...each, samples: [] }));

if (!existsSync('bench/node_modules')) {
  console.log('Installing the peers…');
  if (!run('npm', 'ci', '--prefix', 'bench', '--ignore-scripts')) process.exit(1);
}
for (const name of Object.keys(ENTRANTS)) {
  const output = { file: `target/bench/${name}.js`, minify: true, codeSplitting: false };
  await build({
    input: `bench/entrants/${name}.js`,
    output,
    external: ['/dist/funhouse.js'],
    makeAbsoluteExternalsRelative: false,
    logLevel: 'silent',
  });
}

async function start({ api, job, name }) {
  window.frames = await (await import(`/entrants/${name}.js`)).start(api, job);
}

const rig = await openRig();
const plain = await rig.withPage(async (page) => {
  await page.evaluate(start, { api: 'webgl2', name: 'funhouse' });
  return decodePng(await page.screenshot());
});
for (let round = 1; round <= values.rounds; round++) {
  console.log(`Round ${round} of ${values.rounds}`);
  for (const each of runs) {
    await rig.withPage(async (page) => {
      await page.evaluate(start, each);
      each.samples.push(await rig.measure(page));
      if (each.picture) return;
      const png = await page.screenshot();
      writeFileSync(`target/bench/${each.api}-${each.job}-${each.name}.png`, png);
      each.picture = decodePng(png);
    });
  }
}
await rig.close();

const middle = (each, key) => median(each.samples.map((sample) => sample[key]));
const rows = runs.map((each) => {
  const ours = runs.find(({ api, job, name }) => api === each.api && job === each.job && name === 'funhouse') ?? each;
  const off = difference(each.picture, ours.picture);
  if (off > TOLERANCE[ENTRANTS[each.name].peer ? 'peer' : 'ours'] || off > difference(each.picture, plain)) {
    console.error(`${each.name} drew another picture for ${each.job} on ${each.api}. See target/bench/.`);
    process.exitCode = 1;
  }
  const round = (value, digits) => Number(value.toFixed(digits));
  return {
    API: each.api,
    job: each.job,
    entrant: each.name,
    'CPU ms': round(middle(each, 'cpu'), 0),
    'main thread ms': round(middle(each, 'main'), 1),
    '× Funhouse': round(middle(each, 'cpu') / middle(ours, 'cpu'), 2),
    'picture off by': round(off, 1),
  };
});
console.table(rows);
