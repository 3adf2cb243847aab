// Paints an image parameter on the picture. The chain holds the mask, so links and Back keep it.

import { type Chain, clamp, type Slot } from '../controls/chain';
import { adoptStyles, h, iconButton } from '../controls/dom';
import { pictureLayers } from '../controls/handles';
import { BRUSH } from '../controls/icons';
import { Mask, type Uv } from './mask';
import styles from './paint.css';

const RUBBER = 'M9 20h11M9 20l-5-5L15 4l6 6-10 10M9 10l6 6';
const UNDO = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3';
const REDO = 'm15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3';
const CLEAR = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
const ARROWS: Record<string, Uv> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The masks that a parameter has had, as URLs. */
class Versions {
  readonly #list: (string | undefined)[];
  #at = 0;

  constructor(first: string | undefined) {
    this.#list = [first];
  }

  get current(): string | undefined {
    return this.#list[this.#at];
  }

  add(url: string | undefined): void {
    if (url !== this.current) this.#list.splice(++this.#at, this.#list.length, url);
  }

  canMove(by: number): boolean {
    return this.#at + by >= 0 && this.#at + by < this.#list.length;
  }

  move(by: number): void {
    if (this.canMove(by)) this.#at += by;
  }
}

const closers = new WeakMap<Chain, () => void>();

/** Lays a brush and its tools over the picture, until the visitor is done or the filter goes. */
export function paint(chain: Chain, slot: Slot, opener: HTMLElement): void {
  closers.get(chain)?.();
  const picture = pictureLayers.get(chain);
  const layer = picture?.parentElement;
  if (!picture || !layer) return;
  adoptStyles(styles, layer.getRootNode() as ShadowRoot);
  const { width = 16, height = 9 } = chain.element.picture ?? {};
  const mask = new Mask(width / height);
  const { canvas } = mask;
  const inChain = (): string | undefined => chain.given(slot)?.match(/^url\s*\(\s*["']?(.*?)["']?\s*\)$/is)?.[1];
  const versions = new Versions(inChain());
  const closing = new AbortController();
  let [at, rubsOut, isDown, isLoading]: [Uv, boolean, boolean, boolean] = [[0.5, 0.5], false, false, false];

  const size = h('input', { type: 'range', ariaLabel: 'Brush size', title: 'Brush size', min: '1', max: '25' });
  size.value = '7';
  size.oninput = () => moveTo(at);
  const ring = h('div', { className: 'paint-ring' });
  const tools = [iconButton(BRUSH, 'Paint', () => pick(false)), iconButton(RUBBER, 'Rub out', () => pick(true))];
  const [undo, redo] = [iconButton(UNDO, 'Undo', () => travel(-1)), iconButton(REDO, 'Redo', () => travel(1))];
  const clear = iconButton(CLEAR, 'Clear the mask', () => {
    mask.clear();
    commit();
  });
  const done = h('button', { type: 'button', className: 'paint-done', onclick: finish }, 'Done');
  const bar = h('div', { className: 'paint-bar', role: 'group', ariaLabel: 'Painting tools' });
  bar.append(...tools, size, undo, redo, clear, done);
  Object.assign(canvas, { className: 'paint-mask', tabIndex: 0, role: 'application' });
  canvas.ariaLabel = 'Mask. Drag to paint, or move with the arrow keys and hold the space bar';

  function pick(rubber: boolean): void {
    rubsOut = rubber;
    for (const [index, tool] of tools.entries()) tool.ariaPressed = `${index === Number(rubber)}`;
  }

  function moveTo(to: Uv): void {
    if (isDown) mask.line(at, to, size.valueAsNumber / 100, rubsOut);
    at = to;
    Object.assign(ring.style, { left: `${to[0] * 100}%`, top: `${to[1] * 100}%`, width: `${size.value}%` });
  }

  function press(down: boolean): void {
    if (down === isDown || (down && isLoading)) return;
    isDown = down;
    canvas.classList.toggle('wet', down);
    if (down) moveTo(at);
    else commit();
  }

  function write(): void {
    if (versions.current) chain.setImage(slot, versions.current);
    else chain.set(slot, [0]);
  }

  function commit(): void {
    versions.add(mask.toUrl());
    write();
  }

  async function show(): Promise<void> {
    isLoading = true;
    await mask.load(versions.current).catch(chain.complain);
    isLoading = false;
  }

  function travel(by: number): void {
    versions.move(by);
    write();
    show();
  }

  /** The chain can also change by Back, by Reset or as text. */
  function follow(): void {
    if (!canvas.isConnected) close();
    else if (inChain() !== versions.current) {
      versions.add(inChain());
      show();
    }
    [undo.ariaDisabled, redo.ariaDisabled] = [`${!versions.canMove(-1)}`, `${!versions.canMove(1)}`];
  }

  function close(): void {
    closing.abort();
    for (const node of [canvas, ring, bar]) node.remove();
  }

  function finish(): void {
    close();
    opener.focus({ preventScroll: true });
  }

  function onKey(event: KeyboardEvent): void {
    const [key, arrow] = [event.key.toLowerCase(), ARROWS[event.key]];
    const step = (axis: 0 | 1): number => clamp(at[axis] + (arrow?.[axis] ?? 0) * 0.02, 0, 1);
    if ((event.ctrlKey || event.metaKey) && /^[zy]$/.test(key)) travel(key === 'y' || event.shiftKey ? 1 : -1);
    else if (key === 'escape') finish();
    else if (event.target === canvas && arrow) moveTo([step(0), step(1)]);
    else if (event.target === canvas && key === ' ') press(true);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  canvas.onpointermove = (event) => {
    if (event.isPrimary) moveTo(chain.element.uvAt(event.clientX, event.clientY));
  };
  canvas.onpointerdown = (event) => {
    if (event.button || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    moveTo(chain.element.uvAt(event.clientX, event.clientY));
    press(true);
  };
  canvas.onlostpointercapture = () => press(false);
  canvas.onkeyup = (event) => {
    if (event.key === ' ') press(false);
  };
  canvas.onkeydown = bar.onkeydown = onKey;
  chain.addEventListener('change', follow, closing);
  // A picture of another shape needs a mask of that shape, or the brush would be an oval.
  chain.element.addEventListener('sourcechange', close, closing);
  closers.set(chain, close);

  picture.append(canvas, ring);
  layer.append(bar);
  pick(false);
  moveTo(at);
  follow();
  show();
  canvas.focus();
}
