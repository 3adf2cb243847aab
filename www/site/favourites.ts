// The visitor's favourite looks, kept on this device. Each holds its chain, so it outlives changes to the catalogue.

import type { Look } from './looks';

const KEY = 'funhouse.favourites.v1';

/** Stands in where the browser keeps nothing. */
let unsaved: Look[] | undefined;

export function favourites(): Look[] {
  try {
    const stored: Partial<Look>[] = unsaved ?? JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return stored.filter((look): look is Look => typeof look?.chain === 'string' && typeof look.name === 'string');
  } catch {
    return [];
  }
}

export const isFavourite = (chain: string): boolean => favourites().some((look) => look.chain === chain);

/** Returns whether the change will outlast this page. */
export function toggleFavourite({ name, category, chain }: Look): boolean {
  const others = favourites().filter((look) => look.chain !== chain);
  unsaved = isFavourite(chain) ? others : [...others, { name, category, chain }];
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
    unsaved = undefined;
  } catch {}
  return !unsaved;
}
