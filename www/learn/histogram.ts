// How many pixels have each level, before and after a filter.

import { h } from '../controls/dom';
import { formatChain } from '../funhouse';
import { type Bench, sceneOf } from './bench';
import { whileShown } from './live';
import { tools } from './tools';

/** They add up to a light grey. */
const INKS = ['#c81418', '#0aa828', '#1430b4'];
const [BAR, HEIGHT] = [2, 200];

/** Gives the mean of each channel. */
function plot(canvas: HTMLCanvasElement, counts: Uint32Array): number[] {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // Clipped highlights and shadows pile up at the ends, and would flatten the rest.
  const inner = Math.max(...counts.filter((_, bin) => bin % 256 > 0 && bin % 256 < 255));
  const tallest = inner || Math.max(...counts, 1);
  context.clearRect(0, 0, canvas.width, HEIGHT);
  context.globalCompositeOperation = 'lighter';
  return INKS.map((ink, channel) => {
    let [pixels, sum] = [0, 0];
    context.fillStyle = ink;
    for (const [level, count] of counts.subarray(channel * 256, channel * 256 + 256).entries()) {
      context.fillRect(level * BAR, HEIGHT, BAR, -Math.ceil((count / tallest) * HEIGHT * 0.95));
      pixels += count;
      sum += count * level;
    }
    return Math.round(sum / (pixels || 1));
  });
}

export function histogram(bench: Bench, index: number, signal: AbortSignal): HTMLElement {
  const title = bench.chain.stages[index]?.filter.title;
  const captions = title ? [`Before ${title}`, `After ${title}`] : ['The source'];
  const plots = captions.map((caption, at) => ({
    caption,
    length: Math.max(index, 0) + at,
    canvas: h('canvas', { width: 256 * BAR, height: HEIGHT, role: 'img', ariaLabel: `${caption}: histogram` }),
    means: h('span', { className: 'hint means' }),
  }));
  const hint = 'How many pixels have each level of red, green and blue, from 0 on the left to 255 on the right.';
  const note = h('p', { className: 'hint' }, hint);
  const figures = plots.map(({ caption, canvas, means }) =>
    h('figure', { className: 'histogram' }, h('figcaption', {}, caption, means), canvas),
  );
  const node = h('section', {}, note, h('div', { className: 'pair roomy' }, ...figures));
  whileShown(
    bench,
    node,
    signal,
    async (view) => {
      for (const { caption, length, canvas, means } of plots) {
        const { data } = await view(caption).draw(sceneOf(bench, formatChain(bench.chain.stages.slice(0, length))));
        means.textContent = `mean ${plot(canvas, (await tools()).histogram(data)).join(', ')}`;
      }
      note.textContent = hint;
    },
    (error) => note.replaceChildren(error.message),
  );
  return node;
}
