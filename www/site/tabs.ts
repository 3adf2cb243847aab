import { BULB, CODE, MIRRORS, PENCIL, SLIDERS, TARGET } from '../controls/icons';
import * as adjust from './adjust';
import type { Part, Tab } from './site';

const workshop = async (id: 'learn' | 'edit' | 'exercises'): Promise<Part> => (await import('../learn/tabs')).tab(id);

/** The panel's tabs. The first is open unless the URL names another. */
export const TABS: Tab[] = [
  { id: 'adjust', title: 'Adjust', icon: SLIDERS, load: async () => adjust },
  { id: 'gallery', title: 'Gallery', icon: MIRRORS, wide: true, load: () => import('./gallery') },
  { id: 'learn', title: 'Learn', icon: BULB, wide: true, load: () => workshop('learn') },
  { id: 'edit', title: 'Edit', icon: PENCIL, wide: true, load: () => workshop('edit') },
  { id: 'exercises', title: 'Exercises', icon: TARGET, wide: true, load: () => workshop('exercises') },
  { id: 'embed', title: 'Embed', icon: CODE, wide: true, load: () => import('./embed') },
];
