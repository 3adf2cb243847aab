// Named chains.

import data from '../looks.json';

export interface Look {
  name: string;
  category: string;
  chain: string;
}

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

export const MIXED_LOOKS: Look[] = interleave(data);

/** The strip's order, which the arrows follow. */
export const PARADE: Look[] = [{ name: 'No filter', category: '', chain: '' }, ...CLASSICS, ...MIXED_LOOKS];

export function randomLook(looks: Look[], current: string | undefined): Look | undefined {
  const others = looks.filter(({ chain }) => chain && chain !== current);
  return others[Math.floor(Math.random() * others.length)];
}
