// The site's Learn, Edit and Exercises tabs.

import { adoptStyles } from '../controls/dom';
import type { Part } from '../site/site';
import type { Panel } from './bench';
import { workshopStyles } from './styles';

export const PANELS = {
  learn: async (): Promise<Panel> => (await import('./panel')).learnPanel,
  edit: async (): Promise<Panel> => (await import('../editor/panel')).editPanel,
  exercises: async (): Promise<Panel> => (await import('../teach/panel')).exercisePanel,
};

export async function tab(name: keyof typeof PANELS): Promise<Part> {
  const panel = await PANELS[name]();
  return {
    async mount(site, container) {
      const closing = new AbortController();
      adoptStyles(workshopStyles);
      container.append(await panel(site, closing.signal));
      return () => closing.abort();
    },
  };
}
