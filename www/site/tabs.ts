import { CODE, MIRRORS, SLIDERS } from '../controls/icons';
import * as adjust from './adjust';
import type { Tab } from './site';

/** The panel's tabs. The first is open unless the URL names another. */
export const TABS: Tab[] = [
  { id: 'adjust', title: 'Adjust', icon: SLIDERS, load: async () => adjust },
  { id: 'gallery', title: 'Gallery', icon: MIRRORS, wide: true, load: () => import('./gallery') },
  { id: 'embed', title: 'Embed', icon: CODE, wide: true, load: () => import('./embed') },
];
