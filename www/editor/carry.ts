// Keeps the code of users' filters in the page's address, so that the address is always a link to share.

import { type Bench, coalesced } from '../learn/bench';
import { type PageState, writeFragment } from '../pages/fragment';
import { shared } from '../shared';
import type { FilterSource } from '../types';
import { asJson, pack } from './link';
import { packedHere, settled } from './receive';

const carrying = new WeakSet<Element>();

/** The users' filters that a page's state names. */
export function sourcesFor({ filters, starter, target }: Readonly<PageState>): FilterSource[] {
  const names = new Set(
    [filters, starter, target]
      .join(' ')
      .toLowerCase()
      .match(/[\w-]+/g),
  );
  return [...names].flatMap((name) => shared.sources?.get(name) ?? []);
}

export function carryCode(bench: Bench): void {
  if (carrying.has(bench.stage)) return;
  carrying.add(bench.stage);
  const follow = coalesced(async () => {
    const { code } = bench.state;
    const sources = sourcesFor(bench.state);
    const json = asJson(sources);
    // A link that is still being opened is left alone.
    if (code ? !settled.has(code) || settled.get(code) === json : !sources.length) return;
    const packed = sources.length ? await pack(sources) : undefined;
    if (bench.state.code !== code) return;
    if (packed) packedHere.add(packed);
    if (packed) settled.set(packed, json);
    bench.update({ code: packed }, 'replace');
  });
  bench.chain.addEventListener('change', follow);
  bench.onChange(follow);
}

/** The folder of the site and its scripts. The one-file script has none, and nor has a copy that someone bundled. */
export const HOME: string | undefined = /^(.*\/)parts\/[^/]*\.js$/.exec(import.meta.url)?.[1];

/** A link to the site in this state. */
export async function linkTo(state: PageState, sources: FilterSource[] = sourcesFor(state)): Promise<string> {
  return HOME + writeFragment(sources.length ? { ...state, code: await pack(sources) } : state);
}
