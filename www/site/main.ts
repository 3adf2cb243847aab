// index.html's script.

import '../funhouse';
import { Chain } from '../controls/chain';
import controlStyles from '../controls/controls.css';
import { LINK } from '../controls/icons';
import type { FunhouseCam } from '../funhouse';
import { askBeforeOtherOrigins } from '../pages/consent';
import { writeFragment } from '../pages/fragment';
import { acceptCode } from './code';
import { complain, reportErrors, say } from './messages';
import { byId, copyText } from './page';
import { mountPanel } from './panel';
import { adoptStyles, h, icon, type Site } from './site';
import { fileHandlers, mountSources, startCamera } from './source';
import { linkStage, mountStage } from './stage';
import { State } from './state';
import { mountStrip } from './strip';
import { thumbnails } from './thumbnails';

const state = new State(complain);
const stage = byId<FunhouseCam>('stage');

const site: Site = {
  stage,
  overlay: byId('overlay'),
  captureBar: byId('capture-bar'),
  chain: new Chain(stage, (filters, isTweak) => state.update({ filters }, isTweak ? 'merge' : 'push'), complain),
  get state() {
    return state.current;
  },
  update: (changes, history) => state.update(changes, history),
  onChange: (listener) => state.onChange(listener),
  onFile(handler) {
    fileHandlers.add(handler);
    return () => fileHandlers.delete(handler);
  },
  say,
  startCamera: (choice) => startCamera(site, choice),
  thumbnail: thumbnails(stage),
};

function copyLink(): void {
  copyText(
    site,
    new URL(writeFragment(site.state), location.href).href,
    'Link copied. It holds the look, not your picture.',
  );
}

askBeforeOtherOrigins();
adoptStyles(controlStyles);
linkStage(site);
reportErrors(stage, () => site.startCamera());
mountStage(site);
mountSources(site);
acceptCode(site);
mountStrip(site);
mountPanel(site);
byId('actions').append(
  h('button', { className: 'button collapses', onclick: copyLink }, icon(LINK), h('span', {}, 'Copy link')),
);
import('../booth/booth').then(({ mount }) => mount(site, site.captureBar));
import('../offline/register').then(({ workOffline }) => workOffline(site));
