// The row of live thumbnails under the stage, and the ways to step through it.

import { BACK, DICE, FORWARD } from '../controls/icons';
import { type Look, PARADE, randomLook } from './looks';
import { arrowStep, byId, followState } from './page';
import { h, icon, iconButton, type Site } from './site';

/** A live thumbnail that puts its look on the stage. */
export function lookButton(site: Site, { name, chain }: Look): HTMLButtonElement {
  const onclick = (): void => site.update({ filters: chain, view: undefined });
  return h('button', { className: 'look', title: name, onclick }, site.thumbnail(chain), h('span', {}, name));
}

export function mountStrip(site: Site): void {
  const strip = byId('strip');
  const buttons = PARADE.map((look) => lookButton(site, look));
  /** The look that was chosen last, even if it has been adjusted since. */
  let position = 0;
  const show = (look: Look | undefined, history: 'push' | 'merge'): void =>
    look && site.update({ filters: look.chain, view: undefined }, history);
  const step = (by: number, history: 'push' | 'merge' = 'push'): void =>
    show(PARADE.at((position + by) % PARADE.length), history);

  const shuffle = h('button', { className: 'look shuffle' }, h('i', {}, icon(DICE)), h('span', {}, 'Shuffle'));
  shuffle.onclick = () => show(randomLook(PARADE, site.state.filters), 'push');
  strip.before(shuffle);
  strip.append(...buttons);
  byId('arrows').append(
    iconButton(BACK, 'Previous look', () => step(-1)),
    iconButton(FORWARD, 'Next look', () => step(1)),
  );

  let shown: string | undefined;
  followState(site, () => {
    if (shown === site.state.filters) return;
    shown = site.state.filters;
    const chosen = PARADE.findIndex(({ chain }) => chain === shown);
    if (chosen >= 0) position = chosen;
    for (const [at, button] of buttons.entries()) {
      button.ariaPressed = `${at === chosen}`;
      button.tabIndex = at === position ? 0 : -1;
    }
    const name = PARADE[chosen]?.name;
    byId('look-name').textContent = name ?? '';
    const button = buttons[chosen];
    if (!button) return;
    if (strip.contains(document.activeElement)) button.focus({ preventScroll: true });
    const [box, row] = [button.getBoundingClientRect(), strip.getBoundingClientRect()];
    const offCentre = box.x + box.width / 2 - (row.x + row.width / 2);
    // A long glide would compile every look on the way.
    const behavior = Math.abs(offCentre) > row.width ? 'instant' : 'auto';
    if (Math.abs(offCentre) > row.width / 2 - box.width) strip.scrollBy({ left: offCentre, behavior });
  });

  addEventListener('keydown', (event) => {
    const target = event.target as HTMLElement;
    const isFree = target === document.body || target.matches('#studio button, header button');
    if (!arrowStep(event) || !isFree || event.defaultPrevented) return;
    event.preventDefault();
    step(arrowStep(event), event.repeat ? 'merge' : 'push');
  });
  // A mouse wheel has no sideways.
  strip.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX)) return;
      event.preventDefault();
      strip.scrollBy({ left: event.deltaY, behavior: 'instant' });
    },
    { passive: false },
  );
}
