// Where a filter reads its source for one pixel. `src/tools/probe.rs` finds out.

import { sourceOf } from '../editor/sources';
import { formatChain } from '../funhouse';
import { anyEngine } from '../loader';
import type { Offscreen } from '../offscreen';
import { shared } from '../shared';
import type { Picture, Stage } from '../types';
import { type Bench, sceneOf } from './bench';
import { tools } from './tools';

export type Point = [number, number];

export interface Read {
  /** In pixels, whose centres are at halves. */
  at: Point;
  rgb: number[];
}

/** The name and the last parameter of each probe that the engine has, by its code. */
const probes = new Map<string, Promise<{ name: string; param: string }>>();
/** Names go round, since the engine forgets no filter. */
const MAX_PROBES = 16;
let probesMade = 0;

async function define(code: string): Promise<{ name: string; param: string }> {
  const engine = await anyEngine();
  const name = `funhouse-probe-${probesMade++ % MAX_PROBES}`;
  await engine.checkFilter(name, code).catch(() => {
    throw new Error('The probe cannot follow this filter.');
  });
  engine.addFilter(name, code);
  return { name, param: engine.describeFilter(name, code).params.at(-1)?.name ?? '' };
}

/** For the pixel `[x, y]` of the picture after the filter at `index`. */
export async function findReads(
  bench: Bench,
  view: Offscreen,
  index: number,
  [x, y]: Point,
): Promise<{ reads: Read[]; isPartial: boolean }> {
  const { stages } = bench.chain;
  const stage = stages[index] as Stage;
  const { width, height } = bench.stage.picture as Picture;
  const { probeFilter, decodeProbe } = await tools();
  const running = shared.defined.get(stage.filter.name) ?? (await sourceOf(stage.filter.name)).code;
  const code = probeFilter(running, formatChain([stage]), width, height);
  if (!probes.has(code)) {
    if (probes.size === MAX_PROBES) probes.delete(probes.keys().next().value as string);
    probes.set(code, define(code));
  }
  const { name, param } = await (probes.get(code) as ReturnType<typeof define>);
  const place = [(x + 0.5) / width, (y + 0.5) / height].map((at) => at.toFixed(8)).join(' ');
  const filters = formatChain([
    ...stages.slice(0, index),
    { filter: { name }, args: { ...stage.args, [param]: place } },
  ]);
  const { data } = await view.draw(sceneOf(bench, filters));
  // A count, and three pixels for each of up to 1024 reads.
  const [isPartial, ...fields] = decodeProbe(data.subarray(0, 4 * (1 + 3 * 1024)));
  const reads = Array.from({ length: fields.length / 5 }, (_, at): Read => {
    const [u = 0, v = 0, ...rgb] = fields.slice(at * 5, at * 5 + 5);
    return { at: [u * width, v * height], rgb };
  });
  return { reads, isPartial: !!isPartial };
}
