// A control for each kind of parameter.

import type { ParamInfo } from '../types';
import { type Chain, clamp, hex, type Slot, tidy } from './chain';
import { h, iconButton, pickFile } from './dom';
import { BRUSH, PICTURE, RESET } from './icons';

export interface Control {
  nodes: HTMLElement[];
  /** Shows the chain's values. */
  refresh(): void;
}

/** More options than this go in a menu. */
const MAX_CHIPS = 6;
const PARTS: Record<string, string[]> = { point: ['x', 'y'], rect: ['x', 'y', 'width', 'height'] };

let groups = 0;

export function labelOf(name: string): string {
  return name.replace(/[-_]/g, ' ').replace(/^./, (letter) => letter.toUpperCase());
}

/** A round step that crosses the range in 100 to 1000 moves. */
function stepOf({ kind, min, max }: ParamInfo): number {
  return kind === 'integer' ? 1 : Math.min(1, tidy(10 ** Math.floor(Math.log10((max - min || 1) / 100) + 1e-6)));
}

/** Edits one of a parameter's numbers. */
function numberField(chain: Chain, slot: Slot, at: number, ariaLabel: string): Control {
  const { min, max, kind } = slot.param;
  const input = h('input', {
    type: 'number',
    className: 'number',
    ariaLabel,
    min: `${tidy(min)}`,
    max: `${tidy(max)}`,
  });
  input.step = kind === 'integer' ? '1' : 'any';
  const commit = (number: number): void => {
    const allowed = clamp(kind === 'integer' ? Math.round(number) : number, min, max);
    chain.set(slot, chain.numbers(slot).with(at, allowed));
  };
  const show = (): void => {
    input.value = `${chain.numbers(slot)[at]}`;
  };
  let typing = false;
  input.oninput = () => {
    typing = true;
    if (input.value && input.validity.valid) commit(input.valueAsNumber);
  };
  input.onchange = input.onblur = () => {
    if (typing && input.value) commit(input.valueAsNumber);
    typing = false;
    show();
  };
  // With `step="any"`, which lets any number be typed, the arrow keys would move by 1.
  input.onkeydown = (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    typing = false;
    commit(tidy((input.valueAsNumber || 0) + direction * stepOf(slot.param)));
  };
  return { nodes: [input], refresh: () => typing || show() };
}

function slider(chain: Chain, slot: Slot, ariaLabel: string): Control {
  const [min, max] = [tidy(slot.param.min), tidy(slot.param.max)];
  const range = h('input', { type: 'range', ariaLabel, min: `${min}`, max: `${max}`, step: `${stepOf(slot.param)}` });
  range.oninput = () => chain.set(slot, [range.valueAsNumber]);
  const field = numberField(chain, slot, 0, `${ariaLabel}, as a number`);
  return {
    nodes: [range, ...field.nodes],
    refresh() {
      const [value = 0] = chain.numbers(slot);
      range.value = `${value}`;
      range.style.setProperty('--filled', `${(value - min) / (max - min || 1)}`);
      field.refresh();
    },
  };
}

function numberGrid(chain: Chain, slot: Slot, label: string): Control {
  const count = chain.numbers(slot).length;
  const parts = PARTS[slot.param.kind];
  const side = Math.sqrt(count);
  const isSquare = !parts && Number.isInteger(side);
  const place = (at: number): string =>
    parts?.[at] ?? (isSquare ? `row ${Math.floor(at / side) + 1}, column ${(at % side) + 1}` : `${at + 1}`);
  const fields = Array.from({ length: count }, (_, at) => numberField(chain, slot, at, `${label}, ${place(at)}`));
  const grid = h('div', { className: 'numbers' }, ...fields.flatMap((field) => field.nodes));
  grid.style.setProperty('--columns', `${isSquare ? side : Math.min(count, 4)}`);
  return {
    nodes: [grid],
    refresh() {
      for (const field of fields) field.refresh();
    },
  };
}

function colour(chain: Chain, slot: Slot, ariaLabel: string): Control {
  const swatch = h('input', { type: 'color', ariaLabel });
  const opacity = h('input', { type: 'range', ariaLabel: `${ariaLabel}, opacity`, title: 'Opacity', max: '255' });
  swatch.oninput = opacity.oninput = () => {
    const bytes = [1, 3, 5].map((at) => Number.parseInt(swatch.value.slice(at, at + 2), 16));
    chain.set(
      slot,
      [...bytes, opacity.valueAsNumber].map((byte) => byte / 255),
    );
  };
  return {
    nodes: [swatch, opacity],
    refresh() {
      const [red = 0, green = 0, blue = 0, alpha = 1] = chain.numbers(slot);
      swatch.value = hex([red, green, blue]);
      opacity.value = `${Math.round(alpha * 255)}`;
      opacity.style.setProperty('--filled', `${alpha}`);
      // Most filters ignore a colour's alpha, so it is offered only where the header or the chain uses it.
      opacity.hidden =
        alpha === 1 && !/^(#(.{4}|.{8})|transparent)$/.test(slot.param.initial) && !opacity.matches(':focus');
    },
  };
}

function chips(chain: Chain, slot: Slot, ariaLabel: string): Control {
  const name = `funhouse-choice-${groups++}`;
  const { options } = slot.param;
  const radios = options.map((_, at) => h('input', { type: 'radio', name, onchange: () => chain.set(slot, [at]) }));
  const labels = options.map((option, at) => h('label', { className: 'chip' }, radios[at], labelOf(option)));
  return {
    nodes: [h('div', { className: 'chips', role: 'radiogroup', ariaLabel }, ...labels)],
    refresh() {
      for (const [at, radio] of radios.entries()) radio.checked = at === chain.numbers(slot)[0];
    },
  };
}

function menu(chain: Chain, slot: Slot, ariaLabel: string): Control {
  const names = slot.param.options.length ? slot.param.options : ['none'];
  const own = h('option', { value: '-1', disabled: true }, 'Your file');
  const select = h('select', { ariaLabel }, ...names.map((name, at) => h('option', { value: `${at}` }, labelOf(name))));
  select.onchange = () => chain.set(slot, [Number(select.value)]);
  return {
    nodes: [select],
    refresh() {
      const [at] = chain.numbers(slot);
      if (at === -1) select.append(own);
      else own.remove();
      select.value = `${at}`;
    },
  };
}

function image(chain: Chain, slot: Slot, label: string): Control {
  const { nodes, refresh } = menu(chain, slot, label);
  const open = iconButton(PICTURE, `${label}: open a file`, () =>
    pickFile('image/*,.cube', async (file) => (await import('./image-file')).useImageFile(chain, slot, file)),
  );
  const brush: HTMLElement = iconButton(BRUSH, `${label}: paint on the picture`, () =>
    import('../paint/paint').then(({ paint }) => paint(chain, slot, brush), chain.complain),
  );
  return { nodes: [...nodes, ...(slot.param.name === 'mask' ? [brush] : []), open], refresh };
}

const BUILDERS: Record<ParamInfo['kind'], (chain: Chain, slot: Slot, label: string) => Control> = {
  number: slider,
  integer: slider,
  point: numberGrid,
  rect: numberGrid,
  numbers: numberGrid,
  colour,
  choice: (chain, slot, label) => (slot.param.options.length > MAX_CHIPS ? menu : chips)(chain, slot, label),
  image,
};

export function resetButton(chain: Chain, index: number): Control {
  const button = iconButton(RESET, `Reset ${chain.stages[index]?.filter.title}`, () => chain.reset(index));
  return {
    nodes: [button],
    refresh() {
      // Not `disabled`, which would drop the keyboard's place.
      button.ariaDisabled = `${!Object.keys(chain.stages[index]?.args ?? {}).length}`;
    },
  };
}

/** A row for each parameter of the filter at `index`. */
export function paramRows(chain: Chain, index: number): Control {
  const rows = (chain.stages[index]?.filter.params ?? []).map((param) => {
    const slot = { index, param };
    const label = labelOf(param.name);
    const control = BUILDERS[param.kind](chain, slot, label);
    const help = [param.help, PARTS[param.kind] && 'Drag it on the picture'].filter(Boolean).join('. ');
    const row = h(
      'div',
      { className: `param param-${param.kind}`, title: help },
      h('span', { className: 'param-name' }, label),
      h('div', { className: 'param-inputs' }, ...control.nodes),
      help && h('small', { className: 'param-help' }, help),
    );
    return { row, slot, control };
  });
  return {
    nodes: rows.map(({ row }) => row),
    refresh() {
      for (const { row, slot, control } of rows) {
        row.hidden = !chain.matters(slot);
        control.refresh();
      }
    },
  };
}
