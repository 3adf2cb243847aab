// The pixel probe: one pixel of a filter's result, and the places that it came from.

import { clamp, hex, tidy } from '../controls/chain';
import { type Child, h } from '../controls/dom';
import { formatChain } from '../funhouse';
import type { Picture, Stage } from '../types';
import { type Bench, follower, paint, sceneOf } from './bench';
import { whileShown } from './live';
import { findReads, type Point, type Read } from './reads';

/** A part of a picture, in pixels: left, top, width, height. */
type Window = [number, number, number, number];

const LISTED_READS = 12;
/** The magnifier shows at least 16 × 9 pixels, and up to this many times that to take in all the reads. */
const WIDEST_VIEW = 8;

function marker(className: string, [x, y]: Point, [left, top, width, height]: Window): HTMLElement {
  const node = h('i', { className });
  node.style.left = `${clamp((x - left) / width, -0.1, 1.1) * 100}%`;
  node.style.top = `${clamp((y - top) / height, -0.1, 1.1) * 100}%`;
  return node;
}

function swatch(rgb: number[]): HTMLElement {
  const node = h('i', { className: 'swatch' });
  node.style.background = hex(rgb.slice(0, 3).map((level) => level / 255));
  return node;
}

function windowRound(places: Point[]): Window {
  const extent = (axis: 0 | 1): Point => {
    const all = places.map((place) => place[axis]);
    return [Math.min(...all), Math.max(...all)];
  };
  const [[left, right], [top, bottom]] = [extent(0), extent(1)];
  const zoom = Math.ceil(Math.max((right - left + 3) / 16, (bottom - top + 3) / 9));
  if (zoom > WIDEST_VIEW) return windowRound([places[places.length >> 1] as Point]);
  const [width, height] = [16 * zoom, 9 * zoom];
  return [Math.round((left + right - width) / 2), Math.round((top + bottom - height) / 2), width, height];
}

function magnify(picture: ImageData, places: Point[], className: string, into: HTMLElement): void {
  const window = windowRound(places);
  const [left, top, width, height] = window;
  const canvas = h('canvas');
  paint(canvas, new ImageData(width, height));
  canvas.getContext('2d')?.putImageData(picture, -left, -top, left, top, width, height);
  into.style.setProperty('--columns', `${width}`);
  into.replaceChildren(canvas, ...places.map((place) => marker(className, place, window)));
}

/** The weights times what was read, as `kernel`'s lesson has it. The result is the picture's own. */
function arithmetic({ filter, values }: Stage, reads: Read[], result: number[]): HTMLElement | undefined {
  const weights = values.weights?.map(tidy) ?? [];
  if (!/(^|-)kernel(-|$)/.test(filter.name) || weights.length !== 9 || reads.length !== 9) return;
  const total = tidy(weights.reduce((sum, weight) => sum + weight));
  const sums = ['Red', 'Green', 'Blue'].map((name, channel) => {
    const terms = reads.map(({ rgb }, at): Point => [weights[at] ?? 0, rgb[channel] ?? 0]);
    const sum = tidy(terms.reduce((sum, [weight, level]) => sum + weight * level, 0));
    const cells = terms.map(([weight, level]) => h('span', {}, h('b', {}, `${weight}`), `×${level}`));
    return h(
      'div',
      { className: 'sum' },
      h('strong', {}, name),
      h('div', { className: 'terms' }, ...cells),
      h('span', {}, `sum ${sum} → `, h('b', {}, `${result[channel]}`)),
    );
  });
  const after = `The weights add up to ${total}. The arrow applies Scale and Gain, then clamps to 0–255.`;
  return h('div', {}, h('div', { className: 'sums' }, ...sums), h('p', { className: 'hint' }, after));
}

function listing(reads: Read[]): Child[] {
  const place = ({ at }: Read): string => at.map((number) => number.toFixed(2)).join(', ');
  const row = (read: Read): HTMLElement =>
    h(
      'li',
      {},
      swatch(read.rgb),
      h('span', {}, `(${place(read)})`),
      h('span', { className: 'hint' }, read.rgb.join(' ')),
    );
  return reads.length > LISTED_READS ? [] : [h('ul', { className: 'reads' }, ...reads.map(row))];
}

function summary(reads: Read[], isPartial: boolean): string {
  if (!reads.length) return isPartial ? 'The probe cannot follow these reads.' : 'It read nothing from this frame.';
  const places = reads.length === 1 ? 'one place' : `${reads.length} places`;
  return `It was read from ${places}${isPartial ? ', and from more than the probe can follow' : ''}.`;
}

export function probe(bench: Bench, index: number, signal: AbortSignal): HTMLElement {
  const { chain, stage } = bench;
  const upTo = (length: number): string => formatChain(chain.stages.slice(0, length));
  const size = (): Point => [stage.picture?.width ?? 1, stage.picture?.height ?? 1];
  /** In uv units, so that it outlives a change of source. */
  let held: Point = [0.62, 0.42];
  let hovered: Point | undefined;
  const pixel = (): Point =>
    (hovered ?? held).map((at, axis) =>
      clamp(Math.floor(at * (size()[axis] ?? 1)), 0, (size()[axis] ?? 1) - 1),
    ) as Point;

  const [before, after] = [follower(bench, upTo(index), signal), follower(bench, upTo(index + 1), signal)];
  const readMarks = h('div', { className: 'marks read-marks' });
  const targets = [h('div', { className: 'marks aim' }), h('div', { className: 'marks aim' })] as const;
  const [nearReads, nearPixel] = [h('div', { className: 'magnified' }), h('div', { className: 'magnified' })];
  const value = h('span', { className: 'probe-value' });
  const findings = h('div', { className: 'findings' });
  const fields = (['x', 'y'] as const).map((name, axis) => {
    const input = h('input', { type: 'number', className: 'field', min: '0', ariaLabel: `Pixel ${name}` });
    input.oninput = () => {
      if (input.value) held = held.with(axis, (input.valueAsNumber + 0.5) / (size()[axis] ?? 1)) as Point;
      moved();
    };
    return input;
  });
  const figure = (caption: string, picture: Child[], near: HTMLElement): HTMLElement =>
    h('figure', {}, h('figcaption', {}, caption), h('div', { className: 'marked' }, ...picture), near);
  const node = h(
    'section',
    { className: 'probe' },
    h('p', { className: 'hint' }, 'Point at the result to see where a pixel came from. Click to hold it.'),
    h(
      'div',
      { className: 'pair' },
      figure('What it reads', [before, readMarks], nearReads),
      figure('The result', [after, targets[0]], nearPixel),
    ),
    h('div', { className: 'row' }, h('strong', {}, 'Pixel'), ...fields, value),
    findings,
  );

  function showAim(): void {
    const [x, y] = pixel();
    for (const target of targets) target.replaceChildren(marker('cross', [x + 0.5, y + 0.5], [0, 0, ...size()]));
    for (const [axis, field] of fields.entries()) {
      if (hovered || !field.matches(':focus')) field.value = `${[x, y][axis]}`;
    }
  }

  function moved(): void {
    showAim();
    measure();
  }

  const measure = whileShown(
    bench,
    node,
    signal,
    async (view) => {
      const [x, y] = pixel();
      const { width, height } = stage.picture as Picture;
      const probed = chain.stages[index] as Stage;
      const { reads, isPartial } = await findReads(bench, view('reads'), index, [x, y]);
      // Asked for together, so that they are of one frame.
      const [source, result] = await Promise.all([
        view('before').draw(sceneOf(bench, upTo(index))),
        view('after').draw(sceneOf(bench, upTo(index + 1))),
      ]);
      const centre: Point = [x + 0.5, y + 0.5];
      const rgba = [...result.data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
      // Past the edge, the edge is what is read.
      const places = reads.map(({ at }): Point => [clamp(at[0], 0.5, width - 0.5), clamp(at[1], 0.5, height - 0.5)]);
      readMarks.replaceChildren(...places.map((place) => marker('dot', place, [0, 0, width, height])));
      magnify(source, places.length ? places : [centre], places.length ? 'dot' : '', nearReads);
      magnify(result, [centre], 'cell', nearPixel);
      value.replaceChildren(swatch(rgba), rgba.slice(0, rgba[3] === 255 ? 3 : 4).join(' '));
      const sums = arithmetic(probed, reads, rgba);
      findings.replaceChildren(
        h('div', {}, h('p', {}, summary(reads, isPartial)), ...(sums ? [sums] : listing(reads))),
      );
      findings.dataset.pixel = `${x} ${y}`;
      showAim();
    },
    (error) => findings.replaceChildren(h('p', { className: 'problem' }, error.message)),
  );

  for (const target of targets) {
    const place = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top, width, height } = target.getBoundingClientRect();
      return [(clientX - left) / width, (clientY - top) / height];
    };
    target.onpointermove = target.onpointerdown = (event) => {
      hovered = place(event);
      if (event.buttons) held = hovered;
      moved();
    };
    target.onpointerleave = () => {
      hovered = undefined;
      moved();
    };
  }
  const follow = (): void => {
    [before.filters, after.filters] = [upTo(index), upTo(index + 1)];
  };
  chain.addEventListener('change', follow, { signal });
  // The large picture is the last filter's result.
  if (index === chain.stages.length - 1) bench.overlay.append(targets[1]);
  signal.addEventListener('abort', () => targets[1].remove());
  showAim();
  return node;
}
