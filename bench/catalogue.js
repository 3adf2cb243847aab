// Every filter or look beside the empty chain, dearest first. docs/performance.md has the options.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { filterFiles } from '../scripts/modules.js';
import { median, openRig } from './rig.js';

const { values } = parseArgs({
  options: {
    looks: { type: 'boolean' },
    backend: { type: 'string', default: 'webgl2' },
    size: { type: 'string', default: '1280x720' },
    only: { type: 'string', default: '' },
  },
});
const all = values.looks
  ? JSON.parse(readFileSync('www/looks.json', 'utf8'))
  : Object.keys(filterFiles()).map((name) => ({ name, chain: name }));
const entries = all.filter(({ name }) => new RegExp(values.only).test(name));

const [width, height] = values.size.split('x').map(Number);
const rig = await openRig([width, height]);
const [empty, costs] = [[], []];
await rig.withPage(async (page) => {
  await page.evaluate(
    async ([backend, video]) => {
      await import('/dist/funhouse.js');
      const settings = { backend, resolution: 'source', style: 'width: 320px' };
      window.cam = document.body.appendChild(Object.assign(document.createElement('funhouse-cam'), settings));
      window.frames = () => cam.stats.frames;
      cam.srcObject = await navigator.mediaDevices.getUserMedia({ video });
    },
    [values.backend, { width, height }],
  );
  const cost = async (filters) => {
    await page.evaluate((filters) => Object.assign(cam, { filters }).rendered(), filters);
    return (await rig.measure(page, { warmUp: { seconds: 0, frames: 3 }, seconds: 0.7, frames: 10 })).cpu;
  };
  await rig.measure(page);
  for (const [index, { name, chain }] of entries.entries()) {
    if (index % 10 === 0) empty.push(await cost(''));
    costs.push({ name, cpu: await cost(chain) });
  }
});
await rig.close();

console.log(`The empty chain takes ${median(empty).toFixed(0)} ms of CPU for each frame on ${values.backend}.`);
for (const { name, cpu } of costs.sort((a, b) => b.cpu - a.cpu)) {
  console.log(`${(cpu / median(empty)).toFixed(1)}× ${name}`);
}
