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

/** What a visit with no link shows. */
export const WELCOME: Look = { name: 'Funfair', category: '', chain: 'fisheye(0.3) disco(beams=0.7, room=0.55)' };

/** The most colourful go first. */
const HEADLINERS = ['Pop art', 'Neon sign', 'Tie-dye', 'Heat vision', 'Synthwave', 'Gig poster', 'Kaleidoscope'];

export const MIXED_LOOKS: Look[] = [
  ...new Set([...HEADLINERS.flatMap((name) => data.filter((look) => look.name === name)), ...interleave(data)]),
];

/** The strip's order, which the arrows follow. The classics take turns with the first looks. */
export const PARADE: Look[] = [
  { name: 'No filter', category: '', chain: '' },
  WELCOME,
  ...MIXED_LOOKS.flatMap((look, at) => [...CLASSICS.slice(at, at + 1), look]),
].filter((look, at, all) => all.findIndex(({ chain }) => chain === look.chain) === at);

export function randomLook(looks: Look[], current: string | undefined): Look | undefined {
  const others = looks.filter(({ chain }) => chain && chain !== current);
  return others[Math.floor(Math.random() * others.length)];
}
