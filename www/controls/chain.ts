// An element's chain, as something that controls read and change.

import { type FunhouseCam, formatChain, parseChain } from '../funhouse';
import type { ParamInfo, Stage } from '../types';

/** One parameter of the filter at `index` in the chain. */
export interface Slot {
  index: number;
  param: ParamInfo;
}

/** Without the noise that 32-bit floats and pointer positions bring. */
export const tidy = (number: number): number => Number(number.toPrecision(6));

export const clamp = (number: number, min: number, max: number): number => Math.min(Math.max(number, min), max);

export function hex(channels: number[]): string {
  const bytes = channels.map((channel) => Math.round(channel * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function asText({ kind, options }: ParamInfo, numbers: number[]): string {
  if (kind === 'choice' || kind === 'image') return options[numbers[0] ?? 0] ?? '';
  if (kind === 'colour') return hex(numbers[3] === 1 ? numbers.slice(0, 3) : numbers);
  return numbers.map(tidy).join(' ');
}

/** Fires `change` when a value or the list of filters changes. */
export class Chain extends EventTarget {
  stages: Stage[];
  readonly element: FunhouseCam;
  /** Tells the visitor what went wrong with something that they did. */
  readonly complain: (error: Error) => void;
  readonly #write: (text: string, isTweak: boolean) => void;

  /** `write` gives the text to the element. A tweak changes values only, and comes many times in a drag. */
  constructor(element: FunhouseCam, write: (text: string, isTweak: boolean) => void, complain: (error: Error) => void) {
    super();
    this.element = element;
    this.stages = element.stages;
    this.complain = complain;
    this.#write = write;
    element.addEventListener('chainchange', () => {
      this.stages = element.stages;
      this.dispatchEvent(new Event('change'));
    });
  }

  /** Calls `rebuild` now and when the filters change, and the function that it returns whenever values do. */
  watch(rebuild: () => () => void, signal: AbortSignal): void {
    let shape: string | undefined;
    let refresh: () => void;
    const follow = (): void => {
      const now = JSON.stringify(this.stages.map(({ filter }) => [filter.name, filter.title, filter.params]));
      if (now !== shape) refresh = rebuild();
      shape = now;
      refresh();
    };
    this.addEventListener('change', follow, { signal });
    follow();
  }

  numbers({ index, param }: Slot): number[] {
    return (this.stages[index]?.values[param.name] ?? []).map(tidy);
  }

  /** The argument as the chain has it, if it does. */
  given({ index, param }: Slot): string | undefined {
    const args = this.stages[index]?.args ?? {};
    return Object.hasOwn(args, param.name) ? args[param.name] : undefined;
  }

  /** The choice and option under which a parameter matters, if it has a `when`. */
  #condition({ index, param }: Slot): [Slot, number] | undefined {
    const [name, option = ''] = param.when.split('=');
    const choice = this.stages[index]?.filter.params.find((other) => other.name === name);
    return choice?.options.includes(option) ? [{ index, param: choice }, choice.options.indexOf(option)] : undefined;
  }

  matters(slot: Slot): boolean {
    const condition = this.#condition(slot);
    return !condition || this.numbers(condition[0])[0] === condition[1];
  }

  /** Whether setting a parameter would put an option in the place of the visitor's own image. */
  wouldDropImage(slot: Slot): boolean {
    const condition = this.#condition(slot);
    return !!condition && this.numbers(condition[0])[0] === -1;
  }

  /** Sets a parameter, and picks the option under which it matters. */
  set(slot: Slot, numbers: number[]): void {
    const condition = this.#condition(slot);
    if (condition) this.#assign(condition[0], [condition[1]]);
    this.#assign(slot, numbers);
    this.#changed(true);
  }

  /** Rejects if the chain has no room for the URL. */
  async checkRoom(slot: Slot, url: string): Promise<void> {
    const withImage = ({ filter, args }: Stage, at: number): Pick<Stage, 'filter' | 'args'> => ({
      filter,
      args: at === slot.index ? { ...args, [slot.param.name]: `url(${url})` } : args,
    });
    await parseChain(formatChain(this.stages.map(withImage)));
  }

  setImage(slot: Slot, url: string): void {
    this.#assign(slot, [-1], `url(${url})`);
    this.#changed(true);
  }

  /** Puts every parameter of one filter back to its default. */
  reset(index: number): void {
    this.replace(this.stages.map((stage, at) => (at === index ? { ...stage, args: {} } : stage)));
  }

  /** Takes effect here at once, so that a tweak before the element's next frame does not undo it. */
  replace(stages: Stage[]): void {
    this.stages = stages;
    this.#changed(false);
  }

  #assign({ index, param }: Slot, numbers: number[], text: string = asText(param, numbers)): void {
    const stage = this.stages[index];
    if (!stage) return;
    stage.values[param.name] = numbers;
    const args = new Map(Object.entries(stage.args)).set(param.name, text);
    if (text === param.initial) args.delete(param.name);
    // In the declared order, so that the same settings always give the same link.
    const given = stage.filter.params.filter(({ name }) => args.has(name));
    stage.args = Object.fromEntries(given.map(({ name }) => [name, args.get(name) as string]));
  }

  #changed(isTweak: boolean): void {
    this.#write(formatChain(this.stages), isTweak);
    this.dispatchEvent(new Event('change'));
  }
}
