// Filters and chains as data. Loaded on first use.

import { anyEngine } from './loader';
import { shared } from './shared';
import type { FilterListing, Stage } from './types';

async function loadCatalogue(): Promise<Record<string, string>> {
  shared.catalogue ??= (await import('funhouse:catalogue')).default;
  return shared.catalogue;
}

export async function listFilters(): Promise<FilterListing[]> {
  const [engine, builtIn] = await Promise.all([anyEngine(), loadCatalogue()]);
  const files = new Map([...Object.entries(builtIn), ...shared.defined]);
  return Array.from(files, ([name, code]) => engine.describeFilter(name, shared.sources?.get(name)?.wgsl ?? code));
}

export async function parseChain(chain: string): Promise<Stage[]> {
  const engine = await anyEngine();
  for (;;) {
    const stages = engine.describeChain(`${chain}`);
    if (stages) return stages;
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
}
