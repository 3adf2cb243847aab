// Named chains.

import data from '../looks.json';

export interface Look {
  name: string;
  category: string;
  chain: string;
}

export const LOOKS: Look[] = data;

/** The six filters that Funhouse began with. */
export const CLASSICS: Look[] = ['Fisheye', 'Mirror', 'Mosaic', 'Comic', 'Aberration', 'Bump'].map((name) => ({
  name,
  category: 'Classics',
  chain: name.toLowerCase(),
}));

/** One from each category in turn, so that neighbours differ. */
function interleave(looks: Look[]): Look[] {
  const rank = (look: Look): number => looks.filter(({ category }) => category === look.category).indexOf(look);
  const ranks = new Map(looks.map((look) => [look, rank(look)]));
  return looks.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}

/** The strip's order, which the arrows follow. */
export const PARADE: Look[] = [{ name: 'No filter', category: '', chain: '' }, ...CLASSICS, ...interleave(LOOKS)];

export function randomLook(looks: Look[], current: string | undefined): Look | undefined {
  const others = looks.filter(({ chain }) => chain && chain !== current);
  return others[Math.floor(Math.random() * others.length)];
}
