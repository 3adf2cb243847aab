// The panels inside an element, beside its picture.

import { Chain } from '../controls/chain';
import controlStyles from '../controls/controls.css';
import { adoptStyles, h } from '../controls/dom';
import { ATTRIBUTES } from '../element/attributes';
import type { FunhouseCam } from '../funhouse';
import type { PageState } from '../pages/fragment';
import siteStyles from '../site/base.css';
import { type Bench, type Panel, succession, switcher } from './bench';
import layout from './in-element.css';
import { LEARN_PARTS, learnPanel } from './panel';
import { workshopStyles } from './styles';
import { PANELS } from './tabs';
import { wipe } from './wipe';

const KNOWN = ['learn', ...LEARN_PARTS, 'edit', 'exercises'];
const MESSAGE_MS = 5000;

/** The element's attributes stand for the site's URL. */
function benchOf(stage: FunhouseCam, overlay: HTMLElement, notice: HTMLElement, signal: AbortSignal): Bench {
  const read = (): PageState => Object.fromEntries(Array.from(stage.attributes, ({ name, value }) => [name, value]));
  let fading: number | undefined;
  const say: Bench['say'] = (text, { isError } = {}) => {
    notice.textContent = text;
    clearTimeout(fading);
    fading = setTimeout(() => notice.replaceChildren(), isError ? 3 * MESSAGE_MS : MESSAGE_MS);
  };
  const update: Bench['update'] = (changes) => {
    for (const [name, value] of Object.entries(changes)) if (ATTRIBUTES.includes(name)) Reflect.set(stage, name, value);
    stage.dispatchEvent(new Event('input', { bubbles: true }));
  };
  return {
    stage,
    overlay,
    say,
    update,
    chain: new Chain(
      stage,
      (filters) => update({ filters }),
      ({ message }) => say(message, { isError: true }),
    ),
    get state() {
      return read();
    },
    onChange(listener) {
      let previous = read();
      const changes = new MutationObserver(() => {
        const before = previous;
        previous = read();
        listener(before);
      });
      changes.observe(stage, { attributeFilter: [...ATTRIBUTES] });
      signal.addEventListener('abort', () => changes.disconnect());
      return () => changes.disconnect();
    },
  };
}

/** Shows the panels that `words` name until `signal` aborts. */
export function showPanels(stage: FunhouseCam, words: string[], signal: AbortSignal): void {
  const root = stage.shadowRoot as ShadowRoot;
  const overlay = h('div', { className: 'overlay' });
  const overlayRoom = h('div', { className: 'overlay-room themed' }, overlay);
  const notice = h('p', { className: 'notice', role: 'status' });
  const body = h('div', { className: 'side-body', role: 'region', ariaLabel: 'Tools', tabIndex: 0 });
  const side = h('div', { className: 'side themed' }, body, notice);
  const bench = benchOf(stage, overlay, notice, signal);
  const fit = (): void =>
    overlay.style.setProperty('--aspect', `${(stage.picture?.width ?? 16) / (stage.picture?.height ?? 9)}`);
  stage.addEventListener('sourcechange', fit, { signal });
  fit();
  // The page would take a key in a panel for one of its own shortcuts, and typing for a change of `filters`.
  for (const type of ['keydown', 'keypress', 'input']) side.addEventListener(type, (event) => event.stopPropagation());

  for (const css of [siteStyles.replace(':root', '.themed'), controlStyles, workshopStyles]) adoptStyles(css, root);
  root.querySelector('.frame')?.append(overlayRoom);
  adoptStyles(layout, root);
  signal.addEventListener('abort', () => {
    overlayRoom.remove();
    side.remove();
    stage.removeAttribute('data-beside');
  });
  if (words.every((word) => word === 'wipe')) {
    wipe(bench, signal);
    return;
  }

  const parts = words.includes('learn') ? LEARN_PARTS : words.filter((word) => LEARN_PARTS.includes(word));
  const learn = async (): Promise<Panel> => (bench, signal) => learnPanel(bench, signal, parts, words.includes('wipe'));
  const titles = { learn: 'Learn', edit: 'Edit', exercises: 'Exercise' };
  const order = new Set(words.map((word) => (LEARN_PARTS.includes(word) ? 'learn' : word)));
  const tabs = [...order].filter((word): word is keyof typeof titles => Object.hasOwn(titles, word));
  const next = succession(signal);
  const open = async (name: keyof typeof titles): Promise<void> => {
    const lasting = next();
    const panel = await { ...PANELS, learn }[name]();
    const node = !lasting.aborted && (await panel(bench, lasting));
    if (node && !lasting.aborted) body.replaceChildren(node);
  };
  const choices = tabs.map((name): [typeof name, string] => [name, titles[name]]);
  side.prepend(switcher('Panel', choices, (name) => open(name).catch(bench.chain.complain)));
  const unknown = words.find((word) => !KNOWN.includes(word));
  if (unknown) notice.textContent = `There is no panel “${unknown}”. The panels are: ${KNOWN.join(', ')}.`;
  root.append(side);
  stage.setAttribute('data-beside', '');
}
