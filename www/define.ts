// Users' own filters. Loaded on first use.

import { fault } from './fault';
import { anyEngine } from './loader';
import { shared } from './shared';
import type { DefineOptions, FunhouseError } from './types';

export async function defineFilter(name: string, code: string, options: DefineOptions = {}): Promise<void> {
  if (typeof name !== 'string' || typeof code !== 'string') throw fault('filter', 'Give a name and code, as strings.');
  const { translate } = await import('./import/translate');
  const [engine, { wgsl, authorLine }] = await Promise.all([anyEngine(), translate(code, options)]);
  await engine.checkFilter(name, wgsl).catch((error: FunhouseError) => {
    throw Object.assign(error, { line: error.line && authorLine(error.line) });
  });
  shared.defined.set(engine.describeFilter(name, wgsl).name, wgsl);
  for (const loading of Object.values(shared.engines)) (await loading).addFilter(name, wgsl);
}
