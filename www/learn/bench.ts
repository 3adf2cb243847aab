// What the panels need of the place that shows them: the site, or an element.

import { h } from '../controls/dom';
import { paramRows } from '../controls/params';
import type { FunhouseCam } from '../funhouse';
import type { Scene } from '../offscreen';
import type { Site } from '../site/site';

export type Bench = Pick<Site, 'stage' | 'overlay' | 'chain' | 'state' | 'update' | 'onChange' | 'say'>;

/** Builds a panel, which lasts until `signal` aborts. */
export type Panel = (bench: Bench, signal: AbortSignal) => HTMLElement | Promise<HTMLElement>;

export const isInElement = ({ overlay }: Bench): boolean => overlay.getRootNode() instanceof ShadowRoot;

const FOLLOWED = ['selfie', 'time', 'paused'];

/** Another element on the stage's source. */
export function follower({ stage }: Bench, filters: string, signal: AbortSignal): FunhouseCam {
  const cam = h('funhouse-cam', { className: 'follower', ariaHidden: 'true', quiet: true, filters });
  const takeSource = (): void => {
    const { src, srcObject, picture } = stage;
    Object.assign(cam, { src, srcObject });
    if (picture) cam.style.aspectRatio = `${picture.width} / ${picture.height}`;
  };
  const takeSettings = (): void => {
    for (const name of FOLLOWED) Reflect.set(cam, name, Reflect.get(stage, name));
  };
  const changes = new MutationObserver(takeSettings);
  changes.observe(stage, { attributeFilter: FOLLOWED });
  signal.addEventListener('abort', () => changes.disconnect());
  // Only a source that the stage could open, so that a refused URL is asked about once.
  stage.addEventListener('sourcechange', takeSource, { signal });
  if (stage.picture) takeSource();
  takeSettings();
  return cam;
}

/** The stage's source and clock, under other filters. */
export function sceneOf({ stage }: Bench, filters: string): Scene {
  const { selfie, time, paused } = stage;
  const source = stage.srcObject ?? stage.src;
  return { filters, source, selfie: selfie === 'auto' ? undefined : selfie === 'on', time, paused };
}

/** The controls of one filter of the chain. Call `refresh` when `index` would give another answer. */
export function controlsOf(bench: Bench, index: () => number, signal: AbortSignal): [HTMLElement, () => void] {
  const node = h('div', { className: 'own-controls' });
  let shown: string | undefined;
  let rows = paramRows(bench.chain, -1);
  const refresh = (): void => {
    const now = JSON.stringify([index(), bench.chain.stages[index()]?.filter.params]);
    if (now !== shown) {
      rows = paramRows(bench.chain, index());
      node.replaceChildren(...rows.nodes);
    }
    shown = now;
    rows.refresh();
  };
  bench.chain.addEventListener('change', refresh, { signal });
  refresh();
  return [node, refresh];
}

/** Gives a function that runs `job`, or, if it is running, runs it once more afterwards. */
export function coalesced(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let again = false;
  const run = async (): Promise<void> => {
    try {
      do {
        again = false;
        await job();
      } while (again);
    } finally {
      running = undefined;
    }
  };
  return () => {
    again = true;
    running ??= run();
    return running;
  };
}

/** A signal for something that lasts until it is replaced: each call aborts the last one's. */
export function succession(signal: AbortSignal): () => AbortSignal {
  let current: AbortController | undefined;
  signal.addEventListener('abort', () => current?.abort());
  return () => {
    current?.abort();
    current = new AbortController();
    if (signal.aborted) current.abort();
    return current.signal;
  };
}

/** Buttons of which one is pressed. */
export function switcher<Key extends string>(
  label: string,
  titles: [Key, string][],
  choose: (key: Key) => void,
): HTMLElement {
  const press = (at: number): void => {
    for (const [other, button] of buttons.entries()) button.ariaPressed = `${other === at}`;
    choose((titles[at] as [Key, string])[0]);
  };
  const buttons = titles.map(([, title], at) => h('button', { type: 'button', onclick: () => press(at) }, title));
  if (titles.length) press(0);
  return h('div', { className: 'switcher', role: 'group', ariaLabel: label, hidden: titles.length < 2 }, ...buttons);
}

export function paint(canvas: HTMLCanvasElement, picture: ImageData): void {
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
}
