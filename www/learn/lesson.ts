// A filter's lesson, and the stages inside it.

import { h } from '../controls/dom';
import { labelOf } from '../controls/params';
import { sourceOf } from '../editor/sources';
import { formatChain } from '../funhouse';
import { parseChain } from '../library';
import { anyEngine } from '../loader';
import type { Stage } from '../types';
import { type Bench, follower } from './bench';
import { prose } from './prose';

function innerStages(bench: Bench, index: number, signal: AbortSignal): HTMLElement | undefined {
  const { chain } = bench;
  const param = chain.stages[index]?.filter.params.find(({ name, kind }) => name === 'stage' && kind === 'choice');
  if (!param) return;
  // The default is the finished picture, which comes last.
  const options = param.options.toSorted((a, b) => Number(a === param.initial) - Number(b === param.initial));
  const tiles = options.map((option) => {
    const cam = follower(bench, '', signal);
    const onclick = (): void => chain.set({ index, param }, [param.options.indexOf(option)]);
    return { option, cam, button: h('button', { className: 'step', onclick }, cam, labelOf(option)) };
  });
  const refresh = (): void => {
    const stage = chain.stages[index];
    if (!stage) return;
    for (const { option, cam, button } of tiles) {
      cam.filters = formatChain([
        ...chain.stages.slice(0, index),
        { ...stage, args: { ...stage.args, stage: option } },
      ]);
      button.ariaPressed = `${param.options[chain.numbers({ index, param })[0] ?? 0] === option}`;
    }
  };
  chain.addEventListener('change', refresh, { signal });
  refresh();
  const buttons = tiles.map(({ button }) => button);
  return h('div', { className: 'inner-stages', role: 'group', ariaLabel: 'Stages inside the filter' }, ...buttons);
}

export async function lesson(bench: Bench, index: number, signal: AbortSignal): Promise<HTMLElement> {
  const { chain } = bench;
  const { name, title } = (chain.stages[index] as Stage).filter;
  const { wgsl } = await sourceOf(name);
  const text = wgsl && (await anyEngine()).describeFilter(name, wgsl).lesson;
  const apply = async (args: string): Promise<void> => {
    const [stage] = await parseChain(`${name}(${args})`);
    if (stage) chain.replace(chain.stages.with(index, stage));
  };
  const missing = wgsl ? 'This filter has no lesson. The comment at the top of its code would be one.' : '';
  return h(
    'article',
    {},
    h('h2', {}, title),
    innerStages(bench, index, signal),
    text ? prose(text, (args) => apply(args).catch(chain.complain)) : h('p', { className: 'hint' }, missing),
  );
}
