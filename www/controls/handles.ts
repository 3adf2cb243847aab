// Points and rectangles, dragged on the picture.

import { type Chain, clamp, type Slot } from './chain';
import { h } from './dom';

type Uv = [number, number];
/** Gives a parameter's numbers from those at the start of a drag, and where the drag began and has got to. */
type Move = (start: number[], from: Uv, to: Uv) => number[];

const MIN_SIDE = 0.01;
const ARROWS: Record<string, Uv> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CORNERS = ['top left', 'top right', 'bottom left', 'bottom right'];

const shift: Move = ([x = 0, y = 0, ...size], from, to) => {
  const moved = [x + to[0] - from[0], y + to[1] - from[1]];
  return size.length ? [...moved.map((at, axis) => clamp(at, 0, 1 - (size[axis] ?? 0))), ...size] : moved;
};

function span(a: Uv, b: Uv): number[] {
  const [[x, width], [y, height]] = ([0, 1] as const).map((axis) => {
    const [low, high] = [Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis])];
    const start = clamp(low, 0, 1 - MIN_SIDE);
    return [start, Math.max(Math.min(high, 1) - start, MIN_SIDE)];
  }) as [Uv, Uv];
  return [x, y, width, height];
}

function resize(corner: number): Move {
  const [right, low] = [corner % 2, corner >> 1];
  return ([x = 0, y = 0, width = 0, height = 0], from, to) =>
    span(
      [x + width * (1 - right), y + height * (1 - low)],
      [x + width * right + to[0] - from[0], y + height * low + to[1] - from[1]],
    );
}

/** For each chain, the box of its handles that lies exactly over the picture. */
export const pictureLayers = new WeakMap<Chain, HTMLElement>();

/**
 * Returns a layer of handles, to lay over the element. A drag on `surface` that misses them moves the point that was
 * last used, or draws that rectangle anew.
 */
export function handles(chain: Chain, surface: HTMLElement, signal: AbortSignal): HTMLElement {
  const { element } = chain;
  const picture = h('div', { className: 'handles-picture' });
  const layer = h('div', { className: 'handles' }, picture);
  pictureLayers.set(chain, picture);
  let active: Slot | undefined;

  function apply(slot: Slot, numbers: number[]): void {
    const { min, max } = slot.param;
    active = slot;
    chain.set(
      slot,
      numbers.map((number) => clamp(Math.round(number * 1000) / 1000, min, max)),
    );
  }

  function drag(down: PointerEvent, slot: Slot, move: Move, tapMoves: boolean): void {
    if (down.button || !down.isPrimary) return;
    const [start, from] = [chain.numbers(slot), element.uvAt(down.clientX, down.clientY)];
    const ending = new AbortController();
    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', listener: (event: PointerEvent) => void): void =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), ending);
    const follow = ({ clientX, clientY }: PointerEvent): void =>
      apply(slot, move(start, from, element.uvAt(clientX, clientY)));
    let moved = false;
    // Captured by what was hit, so that the element still hears the pointer.
    (down.composedPath()[0] as Element).setPointerCapture(down.pointerId);
    on('pointermove', (event) => {
      moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 3;
      if (moved) follow(event);
    });
    on('pointerup', (event) => {
      if (tapMoves) follow(event);
      ending.abort();
    });
    on('pointercancel', () => ending.abort());
  }

  function grip(slot: Slot, className: string, label: string, move: Move): HTMLElement {
    const button = h('button', { type: 'button', className, ariaLabel: `${label}. Drag, or use the arrow keys` });
    button.onpointerdown = (event) => drag(event, slot, move, false);
    button.onkeydown = (event) => {
      const direction = ARROWS[event.key];
      if (!direction) return;
      event.preventDefault();
      event.stopPropagation();
      const step = event.shiftKey ? 0.1 : 0.01;
      apply(slot, move(chain.numbers(slot), [0, 0], [direction[0] * step, direction[1] * step]));
    };
    return button;
  }

  function build(slot: Slot): HTMLElement {
    const label = `${chain.stages[slot.index]?.filter.title} ${slot.param.name}`;
    if (slot.param.kind === 'point') return h('div', { className: 'handle' }, grip(slot, 'handle-point', label, shift));
    const corners = CORNERS.map((name, at) => grip(slot, 'handle-corner', `${label}, ${name}`, resize(at)));
    return h('div', { className: 'handle' }, grip(slot, 'handle-area', label, shift), ...corners);
  }

  /** The picture may not fill the element, or may overflow it. */
  function fit(): void {
    const { left, top, right, bottom } = layer.getBoundingClientRect();
    const [[u0, v0], [u1, v1]] = [element.uvAt(left, top), element.uvAt(right, bottom)];
    place(picture, [-u0 / (u1 - u0), -v0 / (v1 - v0), 1 / (u1 - u0), 1 / (v1 - v0)]);
  }

  chain.watch(() => {
    const slots = chain.stages.flatMap(({ filter }, index) =>
      filter.params.filter(({ kind }) => kind === 'point' || kind === 'rect').map((param) => ({ index, param })),
    );
    const nodes = slots.map(build);
    active = slots.find((slot) => chain.matters(slot)) ?? slots[0];
    picture.replaceChildren(...nodes);
    surface.classList.toggle('draggable', !!active);
    return () => {
      for (const [at, node] of nodes.entries()) {
        const slot = slots[at] as Slot;
        node.hidden = !chain.matters(slot);
        // A point beyond the edge keeps its handle within reach.
        place(
          node,
          chain.numbers(slot).map((number) => clamp(number, 0, 1)),
        );
      }
    };
  }, signal);

  surface.addEventListener(
    'pointerdown',
    (event) => {
      if (active && chain.wouldDropImage(active)) return;
      if (active?.param.kind === 'point') drag(event, active, (_, __, to) => to, true);
      else if (active) drag(event, active, (_, from, to) => span(from, to), false);
    },
    { signal },
  );
  const resizes = new ResizeObserver(fit);
  resizes.observe(layer);
  element.addEventListener('sourcechange', fit, { signal });
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    surface.classList.remove('draggable');
  });
  return layer;
}

function place({ style }: HTMLElement, fractions: number[]): void {
  for (const [at, side] of (['left', 'top', 'width', 'height'] as const).entries()) {
    style[side] = `${(fractions[at] ?? 0) * 100}%`;
  }
}
