// The Adjust tab: the chain as cards of controls, and as text.

import { CLOSE, DOWN, PLUS, UP } from '../controls/icons';
import { paramRows, resetButton } from '../controls/params';
import { listFilters } from '../funhouse';
import type { Stage } from '../types';
import { complain } from './messages';
import { followState } from './page';
import { h, icon, iconButton, type Site } from './site';

/** A chain with a picture in it is too slow to lay out at every step of a drag. */
const LONG_CHAIN = 5000;

/** Where the keyboard was, by the card's place and the button's, since a change of the chain makes new cards. */
type Refocus = (index: number, button: number) => void;

function card({ chain }: Site, { filter }: Stage, index: number, refocus: Refocus): [HTMLElement, () => void] {
  const { title } = filter;
  const move = (by: number): void => {
    const moved = chain.stages[index] as Stage;
    refocus(index + by, by < 0 ? 1 : 2);
    chain.replace(chain.stages.toSpliced(index, 1).toSpliced(index + by, 0, moved));
  };
  const reset = resetButton(chain, index);
  const earlier = iconButton(UP, `Move ${title} earlier`, () => move(-1));
  const later = iconButton(DOWN, `Move ${title} later`, () => move(1));
  const remove = iconButton(CLOSE, `Remove ${title}`, () => {
    refocus(Math.max(index - 1, 0), 3);
    chain.replace(chain.stages.toSpliced(index, 1));
  });
  earlier.disabled = index === 0;
  later.disabled = index === chain.stages.length - 1;
  earlier.hidden = later.hidden = chain.stages.length === 1;
  const rows = paramRows(chain, index);
  const top = h('div', { className: 'card-top' }, h('h2', {}, title), ...reset.nodes, earlier, later, remove);
  const refresh = (): void => {
    reset.refresh();
    rows.refresh();
  };
  return [h('li', { className: 'card' }, top, ...rows.nodes), refresh];
}

/** Adds a chain to the end of the stage's. */
export function stack(site: Site, chain: string): void {
  site.update({ filters: `${site.state.filters} ${chain}`.trim() });
}

function adder(site: Site): HTMLDetailsElement {
  const search = h('input', { type: 'search', className: 'field', placeholder: 'Search', ariaLabel: 'Find a filter' });
  const found = h('div', { className: 'adder-list' });
  const summary = h('summary', { className: 'button' }, icon(PLUS), 'Add a filter');
  const details = h('details', { className: 'adder' }, summary, search, found);
  const close = (): void => {
    details.open = false;
    search.value = '';
    summary.focus();
  };
  const add = (name: string): void => {
    stack(site, name);
    close();
  };
  details.ontoggle = async () => {
    if (!details.open) return;
    const filters = (await listFilters().catch(complain)) ?? [];
    const list = (): void => {
      const query = search.value.trim().toLowerCase();
      const matches = filters.filter(({ name, title }) => `${name} ${title}`.toLowerCase().includes(query));
      const groups = [...Map.groupBy(matches, ({ category }) => category || 'Your own')];
      found.replaceChildren(
        ...groups.flatMap(([category, members]) => [
          h('h2', {}, category),
          ...members.map(({ name, title }) => h('button', { className: 'chip', onclick: () => add(name) }, title)),
        ]),
      );
      if (!matches.length) found.append(h('p', { className: 'hint' }, 'No filter has that name.'));
    };
    search.oninput = list;
    list();
    details.scrollIntoView({ block: 'nearest' });
  };
  details.onkeydown = (event) => {
    if (event.key === 'Escape') close();
    if (event.key !== 'Enter' || event.target !== search) return;
    event.preventDefault();
    found.querySelector('button')?.click();
  };
  return details;
}

function chainText(site: Site, signal: AbortSignal): HTMLElement {
  const text = h('textarea', { className: 'field code', rows: 2, spellcheck: false, autocapitalize: 'off' });
  text.placeholder = 'mirror fisheye(0.8)';
  text.onchange = () => site.update({ filters: text.value.trim() });
  text.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    site.update({ filters: text.value.trim() });
  };
  let shown = '';
  let waiting: number | undefined;
  const show = (): void => {
    text.value = shown;
  };
  const stop = followState(site, () => {
    if (shown === site.state.filters) return;
    shown = site.state.filters ?? '';
    clearTimeout(waiting);
    if (shown.length < LONG_CHAIN) show();
    else waiting = setTimeout(show, 300);
  });
  signal.addEventListener('abort', stop);
  return h(
    'label',
    { className: 'chain-text' },
    h('span', { className: 'hint' }, 'The chain as text. Enter applies it.'),
    text,
  );
}

export function mount(site: Site, container: HTMLElement): () => void {
  const closing = new AbortController();
  const cards = h('ol', { className: 'cards' });
  const empty = h('p', { className: 'hint empty' }, 'No filters yet. Pick a look, or add a filter.');
  const add = adder(site);
  let focus: Parameters<Refocus> | undefined;
  const refocus: Refocus = (...place) => {
    focus = place;
  };
  site.chain.watch(() => {
    const built = site.chain.stages.map((stage, index) => card(site, stage, index, refocus));
    cards.replaceChildren(...built.map(([node]) => node));
    return () => {
      for (const [, refresh] of built) refresh();
      empty.hidden = built.length > 0 || !!site.state.filters;
      if (!focus) return;
      const buttons = [...(built[focus[0]]?.[0].querySelectorAll<HTMLButtonElement>('.card-top button') ?? [])];
      const usable = [buttons[focus[1]], buttons[1], buttons[2]].find((button) => button && !button.disabled);
      (usable ?? add.querySelector('summary'))?.focus();
      focus = undefined;
    };
  }, closing.signal);
  container.append(cards, empty, add, chainText(site, closing.signal));
  return () => closing.abort();
}
