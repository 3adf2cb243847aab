// Users' code on the site: in its address, and in files that are dropped on it.

import { post } from '../editor/inbox';
import { followState } from './page';
import type { Site } from './site';

export function acceptCode(site: Site): void {
  const take = (files: Iterable<File>): boolean => {
    const taken = post(files);
    if (taken) site.update({ tab: 'edit' });
    return taken;
  };
  site.onFile((file) => take([file]));
  // An ISF filter may be two files.
  addEventListener('drop', (event) => take(event.dataTransfer?.files ?? []) && event.preventDefault(), true);
  followState(site, () => {
    if (site.state.code) import('../editor/carry').then(({ carryCode }) => carryCode(site));
  });
}
