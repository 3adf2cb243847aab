// Users' own filters. Loaded on first use.

import { fault } from './fault';
import { anyEngine } from './loader';
import { shared } from './shared';
import type { DefineOptions } from './types';

export async function defineFilter(name: string, code: string, options: DefineOptions = {}): Promise<void> {
  const { language = 'wgsl' } = options;
  if (typeof name !== 'string' || typeof code !== 'string') throw fault('filter', 'Give a name and code, as strings.');
  if (language !== 'wgsl') throw fault('filter', `“${language}” is not a language that Funhouse knows.`);
  const engine = await anyEngine();
  await engine.checkFilter(name, code);
  shared.defined.set(engine.describeFilter(name, code).name, code);
  for (const loading of Object.values(shared.engines)) (await loading).addFilter(name, code);
}
