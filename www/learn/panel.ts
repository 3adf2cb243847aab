// Learn: the chain step by step, and ways to look inside one step.

import { h } from '../controls/dom';
import { formatChain } from '../funhouse';
import { shared } from '../shared';
import { type Bench, controlsOf, follower, succession, switcher } from './bench';
import { CHARTS } from './charts';
import { wipe } from './wipe';

export const LEARN_PARTS: readonly string[] = ['stages', 'wipe', 'charts', 'lesson', 'probe', 'histogram'];

type Build = (bench: Bench, index: number, signal: AbortSignal) => HTMLElement | Promise<HTMLElement>;

const VIEWS: Record<string, [string, () => Promise<Build>]> = {
  lesson: ['Lesson', async () => (await import('./lesson')).lesson],
  probe: ['Pixel probe', async () => (await import('./probe')).probe],
  histogram: ['Histogram', async () => (await import('./histogram')).histogram],
};

function wipeButton(bench: Bench, isOn: boolean, signal: AbortSignal): HTMLElement {
  const next = succession(signal);
  const button = h('button', { className: 'button', onclick: () => set(button.ariaPressed !== 'true') });
  const set = (on: boolean): void => {
    const lasting = next();
    if (on) wipe(bench, lasting);
    button.ariaPressed = `${on}`;
  };
  button.append('Before and after');
  set(isOn);
  return button;
}

function chartPicker(bench: Bench, signal: AbortSignal): HTMLElement {
  const { stage } = bench;
  const options = Object.entries(CHARTS).map(([name, title]) => h('option', { value: `chart:${name}` }, title));
  const select = h('select', { className: 'field', ariaLabel: 'Test chart' });
  select.append(h('option', { value: '' }, 'No test chart'), ...options);
  const isChart = (): boolean => !stage.srcObject && stage.src.startsWith('chart:');
  let usual: { src: string | undefined; srcObject: typeof stage.srcObject } = { src: undefined, srcObject: null };
  select.onchange = () => {
    if (!isChart()) usual = { src: bench.state.src, srcObject: stage.srcObject };
    bench.update({ src: select.value || usual.src });
    stage.srcObject = select.value ? null : usual.srcObject;
  };
  const follow = (): void => {
    select.value = isChart() ? stage.src : '';
  };
  stage.addEventListener('sourcechange', follow, { signal });
  follow();
  return select;
}

/** `parts` are some of `LEARN_PARTS`. */
export function learnPanel(bench: Bench, signal: AbortSignal, parts = LEARN_PARTS, wipeIsOn = false): HTMLElement {
  const { chain } = bench;
  const has = (part: string): boolean => parts.includes(part);
  const [nextSteps, nextView] = [succession(signal), succession(signal)];
  const steps = h('div', { className: 'steps', role: 'group', ariaLabel: 'The picture after each filter' });
  const body = h('div', { className: 'learn-view' });
  let index = chain.stages.length - 1;
  let view: string | undefined;
  let shown: string | undefined;
  let tiles: { cam: ReturnType<typeof follower>; button: HTMLElement }[] = [];
  const [controls, refreshControls] = controlsOf(bench, () => index, signal);

  async function show(): Promise<void> {
    for (const [at, { cam, button }] of tiles.entries()) {
      cam.filters = formatChain(chain.stages.slice(0, at));
      button.ariaPressed = `${at - 1 === index}`;
    }
    refreshControls();
    const name = chain.stages[index]?.filter.name ?? '';
    const now = JSON.stringify([view, index, chain.stages.length, name, shared.defined.get(name)]);
    if (now === shown || !view) return;
    shown = now;
    const lasting = nextView();
    const hint = chain.stages.length ? 'This is the source. Pick a step to look inside it.' : 'Pick a filter first.';
    try {
      const build = (name || view === 'histogram') && (await VIEWS[view]?.[1]());
      if (lasting.aborted) return;
      const node = build ? await build(bench, index, lasting) : h('p', { className: 'hint' }, hint);
      if (!lasting.aborted) body.replaceChildren(node);
    } catch (error) {
      if (!lasting.aborted) body.replaceChildren(h('p', { className: 'problem' }, (error as Error).message));
    }
  }

  chain.watch(() => {
    const lasting = nextSteps();
    index = chain.stages.length - 1;
    const titles = has('stages') ? ['Source', ...chain.stages.map(({ filter }) => filter.title)] : [];
    tiles = titles.map((title, at) => {
      const cam = follower(bench, '', lasting);
      const onclick = (): void => {
        index = at - 1;
        show();
      };
      return { cam, button: h('button', { className: 'step', onclick }, cam, h('span', {}, title)) };
    });
    steps.replaceChildren(...tiles.map(({ button }) => button));
    return show;
  }, signal);

  const titles = Object.entries(VIEWS).map(([key, [title]]): [string, string] => [key, title]);
  const views = switcher(
    'What to show',
    titles.filter(([key]) => has(key)),
    (key) => {
      view = key;
      show();
    },
  );
  const extras = [has('wipe') && wipeButton(bench, wipeIsOn, signal), has('charts') && chartPicker(bench, signal)];
  const top = h(
    'div',
    { className: 'learn-top' },
    has('stages') && steps,
    h('div', { className: 'extras' }, ...extras),
  );
  return h('div', { className: 'workshop learn' }, top, views, body, controls);
}
