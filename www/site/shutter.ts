// The capture bar: a shutter that saves a photo.

import { PHOTO } from '../controls/icons';
import { complain } from './messages';
import { download, h, icon, type Site } from './site';

export function mount(site: Site, container: HTMLElement): () => void {
  const onclick = (): Promise<void> => site.stage.snapshot().then((photo) => download(photo, 'funhouse.png'), complain);
  container.append(
    h('button', { className: 'shutter', ariaLabel: 'Save a photo', title: 'Save a photo', onclick }, icon(PHOTO)),
  );
  return () => container.replaceChildren();
}
