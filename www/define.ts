// Users' own filters. Loaded on first use.

import type { Engine } from './engine';
import { fault } from './fault';
import { detectLanguage, translate } from './import/translate';
import { tools } from './learn/tools';
import { anyEngine } from './loader';
import { drawOnce } from './offscreen';
import { shared } from './shared';
import type { DefineOptions, FilterSource, FunhouseError } from './types';

export const LANGUAGES = { wgsl: 'WGSL', shadertoy: 'Shadertoy', isf: 'ISF' } as const;

let queue: Promise<unknown> = Promise.resolve();

/** Definitions take effect in the order in which they were asked for. */
function inTurn(job: () => Promise<void>): Promise<void> {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/** Compiles the filter and tries its loops. Gives the code that is safe to run. */
async function vet(engine: Engine, name: string, wgsl: string): Promise<string> {
  const { plainError, plainSpaces, guardLoops, loopTrial, judgeTrial } = await tools();
  // First, since it refuses code that would hang the compiler.
  const guarded = guardLoops(wgsl);
  const trial = loopTrial(wgsl);
  for (const code of new Set([plainSpaces(wgsl), guarded])) {
    await engine.checkFilter(name, code).catch((error: FunhouseError) => {
      throw error.line ? plainError(wgsl, error.message, error.line) : error;
    });
  }
  if (trial) {
    const shades = Uint8ClampedArray.from({ length: 8 * 6 * 4 }, (_, at) => (at % 4 === 3 ? 255 : (at * 97) % 256));
    const source = await createImageBitmap(new ImageData(shades, 8));
    engine.addFilter('funhouse-loop-trial', trial);
    const drawn = await drawOnce(engine, { filters: 'funhouse-loop-trial', source, time: 1 });
    source.close();
    judgeTrial(drawn.data);
  }
  return guarded;
}

async function install(engine: Engine, source: FilterSource, runs: string): Promise<void> {
  const { name } = engine.describeFilter(source.name, runs);
  shared.sources ??= new Map();
  shared.sources.set(name, { ...source, name });
  shared.defined.set(name, runs);
  for (const loading of Object.values(shared.engines)) (await loading).addFilter(name, runs);
}

export async function defineFilter(name: string, code: string, options?: DefineOptions): Promise<void> {
  if (typeof name !== 'string' || typeof code !== 'string') throw fault('filter', 'Give a name and code, as strings.');
  const language = `${options?.language ?? detectLanguage(code)}`.trim().toLowerCase() as FilterSource['language'];
  const source: FilterSource = { name, code, language, vertex: options?.vertex || undefined };
  return inTurn(async () => {
    const [engine, { wgsl, authorLine }] = await Promise.all([anyEngine(), translate(source.code, source), tools()]);
    const runs = await vet(engine, name, wgsl).catch((error: FunhouseError) => {
      throw Object.assign(error, { line: error.line && authorLine(error.line) });
    });
    await install(engine, { ...source, wgsl }, runs);
  });
}

/** Gives a filter's name and controls to a stand-in that runs none of its code. */
export function defineStandIn(source: FilterSource): Promise<void> {
  return inTurn(async () => {
    const { wgsl } = await translate(source.code, source).catch(() => ({ wgsl: '' }));
    await install(await anyEngine(), { ...source, wgsl: undefined }, (await tools()).inertFilter(wgsl));
  });
}

export function describeError({ message, line }: FunhouseError): string {
  return line ? `Line ${line}: ${message}` : message;
}
