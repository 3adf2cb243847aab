// The package's entry. It defines <funhouse-cam>, and loads the rest when that is needed.

import { FunhouseCam } from './element/element';
import type { DefineOptions, FilterListing, Stage } from './types';

export type * from './types';
export type { FunhouseCam };

declare global {
  interface HTMLElementTagNameMap {
    'funhouse-cam': FunhouseCam;
  }
}

export async function listFilters(): Promise<FilterListing[]> {
  return (await import('./library')).listFilters();
}

export async function parseChain(chain: string): Promise<Stage[]> {
  return (await import('./library')).parseChain(chain);
}

export function formatChain(stages: readonly { filter: { name: string }; args: Stage['args'] }[]): string {
  return stages
    .map(({ filter, args }) => {
      const list = Object.entries(args).map((pair) => pair.join('='));
      return list.length ? `${filter.name}(${list.join(', ')})` : filter.name;
    })
    .join(' ');
}

export async function defineFilter(name: string, code: string, options?: DefineOptions): Promise<void> {
  return (await import('./define')).defineFilter(name, code, options);
}

// A server has no elements, and a page may load this twice.
if (globalThis.customElements && !customElements.get('funhouse-cam'))
  customElements.define('funhouse-cam', FunhouseCam);
