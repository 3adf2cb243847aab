// The Gallery tab: every look and filter, as pages of live thumbnails.

import { BACK, DICE, FORWARD, HEART, PLUS } from '../controls/icons';
import { listFilters } from '../funhouse';
import { stack } from './adjust';
import { radioChips } from './chips';
import { favourites, isFavourite, toggleFavourite } from './favourites';
import styles from './gallery.css';
import { type Look, MIXED_LOOKS, randomLook } from './looks';
import { arrowStep } from './page';
import { adoptStyles, h, icon, iconButton, type Site } from './site';
import { lookButton } from './strip';

const PAGE_SIZE = 12;
const SWIPE_PIXELS = 48;
const SHELVES = { looks: 'Looks', filters: 'Filters', favourites: 'Favourites' };

/** Outlives the tab, so that it opens where it was left. */
const place = { shelf: 'looks' as keyof typeof SHELVES, category: '', query: '', page: 0 };

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** So that "Black & White", "black white" and "GRAY" find what they should. */
function searchable(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  return plain.toLowerCase().replaceAll('colour', 'color').replaceAll('grey', 'gray');
}

function search(looks: Look[], query: string): Look[] {
  const words = searchable(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  const has = (text: string): boolean => words.every((word) => searchable(text).includes(word));
  const byName = looks.filter(({ name }) => has(name));
  const byRest = looks.filter(({ name, category, chain }) =>
    has(`${name} ${category} ${chain.replace(/\(.*?\)/g, '')}`),
  );
  return [...new Set([...byName, ...byRest])];
}

function keep(site: Site, look: Look): void {
  if (toggleFavourite(look)) return;
  site.say('This browser’s storage is full or switched off, so your favourites will last only until you leave.');
}

function tile(site: Site, look: Look): HTMLElement {
  const heart = iconButton(HEART, `Favourite: ${look.name}`, () => {
    keep(site, look);
    heart.ariaPressed = `${isFavourite(look.chain)}`;
  });
  heart.ariaPressed = `${isFavourite(look.chain)}`;
  heart.classList.add('heart');
  const add = iconButton(PLUS, `Add ${look.name} to the chain`, () => stack(site, look.chain));
  const button = lookButton(site, look);
  button.value = look.chain;
  return h('li', { className: 'tile waiting' }, button, add, heart);
}

/** Each new thumbnail compiles its shaders. One at a time leaves the stage its frames. */
async function reveal(tiles: HTMLElement[]): Promise<void> {
  for (const tile of tiles) {
    await nextFrame();
    await nextFrame();
    tile.classList.remove('waiting');
  }
}

function onSwipe(area: HTMLElement, turn: (by: number) => void): void {
  let start: Touch | undefined;
  area.addEventListener('touchstart', ({ touches }) => (start = touches[1] ? undefined : touches[0]), {
    passive: true,
  });
  area.addEventListener('touchend', ({ changedTouches: [end] }) => {
    if (!start || !end) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down))) turn(-Math.sign(across));
  });
}

export async function mount(site: Site, container: HTMLElement): Promise<() => void> {
  adoptStyles(styles);
  const filters = (await listFilters())
    .map(({ name, title, category }) => ({ name: title, category: category || 'Your own', chain: name }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const shelf = (): Look[] => ({ looks: MIXED_LOOKS, filters, favourites: favourites() })[place.shelf];
  const found = (): Look[] =>
    place.query.trim()
      ? search([...MIXED_LOOKS, ...filters], place.query)
      : shelf().filter(({ category }) => !place.category || category === place.category);

  const box = h('input', { type: 'search', className: 'field', ariaLabel: 'Search the gallery', value: place.query });
  box.placeholder = 'Search looks and filters';
  const categories = h('div', { className: 'categories' });
  const grid = h('ul', { className: 'tiles' });
  const status = h('p', { className: 'hint', role: 'status' });
  const previous = iconButton(BACK, 'Previous page', () => turn(-1));
  const next = iconButton(FORWARD, 'Next page', () => turn(1));
  const keepStage = h('button', { className: 'button' }, icon(HEART), 'Keep what is on the stage');

  function markChosen(): void {
    for (const button of grid.querySelectorAll<HTMLButtonElement>('.look')) {
      button.ariaPressed = `${button.value === site.state.filters}`;
    }
  }

  function showPage(): void {
    const looks = found();
    const pages = Math.ceil(looks.length / PAGE_SIZE);
    place.page = pages ? (place.page + pages) % pages : 0;
    const tiles = looks.slice(place.page * PAGE_SIZE, (place.page + 1) * PAGE_SIZE).map((look) => tile(site, look));
    const focused = [...grid.children].findIndex((child) => child.contains(document.activeElement));
    grid.replaceChildren(...tiles);
    if (focused >= 0) (tiles[focused] ?? tiles.at(-1))?.querySelector('button')?.focus();
    const none = place.query.trim()
      ? 'Nothing has that name. Try a shorter word.'
      : 'Press a heart to keep a look here.';
    status.textContent = pages ? `Page ${place.page + 1} of ${pages}` : none;
    status.classList.toggle('visually-hidden', pages === 1);
    previous.hidden = next.hidden = pages < 2;
    categories.hidden = !!place.query.trim();
    markChosen();
    reveal(tiles);
  }

  function go(changes: Partial<typeof place>): void {
    Object.assign(place, { page: 0 }, changes);
    showPage();
  }

  function turn(by: number): void {
    if (!next.hidden) go({ page: place.page + by });
  }

  function showCategories(): void {
    const names = [...new Set(shelf().map(({ category }) => category))];
    const options = Object.fromEntries([['', 'All'], ...names.map((name) => [name, name])]);
    const chips = radioChips('Category', options, place.category, (category) => go({ category }));
    categories.replaceChildren(place.shelf === 'favourites' ? keepStage : chips);
  }

  function shuffle(): void {
    const looks = found();
    const look = randomLook(looks, site.state.filters);
    if (!look) return;
    site.update({ filters: look.chain, view: undefined });
    const page = Math.floor(looks.indexOf(look) / PAGE_SIZE);
    if (page !== place.page) go({ page });
  }

  const shelves = radioChips('Shelf', SHELVES, place.shelf, (shelf) => {
    box.value = '';
    go({ shelf, category: '', query: '' });
    showCategories();
  });
  let typing: number | undefined;
  box.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => go({ query: box.value }), 150);
  };
  keepStage.onclick = () => {
    const chain = site.state.filters ?? '';
    const name = site.chain.stages.map(({ filter }) => filter.title).join(' + ') || 'No filter';
    if (!isFavourite(chain)) keep(site, { name, category: 'Your own', chain });
    showPage();
  };
  container.onkeydown = (event) => {
    if (!arrowStep(event) || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    turn(arrowStep(event));
  };
  onSwipe(grid, turn);

  container.classList.add('gallery');
  container.append(
    h('div', { className: 'gallery-top' }, shelves, box, iconButton(DICE, 'Shuffle these', shuffle)),
    categories,
    grid,
    h('div', { className: 'pager' }, previous, status, next),
  );
  showCategories();
  showPage();
  return site.onChange(markChosen);
}
