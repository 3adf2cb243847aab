// The visitor's choices, and the small buttons that make them.

import { h, icon } from '../site/site';
import type { Kind } from './capture';
import type { Crop } from './crop';

export interface Settings {
  mode: Kind;
  crop: Crop;
  /** Seconds. */
  countdown: number;
  flash: boolean;
  sound: boolean;
  bounce: boolean;
  /** Every pixel of a camera that has more than Full HD. */
  largest: boolean;
}

export const DEFAULTS: Settings = {
  mode: 'photo',
  crop: 'full',
  countdown: 0,
  flash: false,
  sound: false,
  bounce: false,
  largest: true,
};

export const KIND_NAMES: Record<Kind, string> = { photo: 'Photo', strip: 'Strip', video: 'Video', gif: 'GIF' };

export function toolButton(path: string, caption: string, onclick: () => void): HTMLButtonElement {
  return h('button', { className: 'booth-tool', onclick }, icon(path), h('span', {}, caption));
}

export function toggleButton(
  path: string,
  caption: string,
  title: string,
  set: (on: boolean) => void,
  startsOn = false,
): HTMLButtonElement {
  const button = toolButton(path, caption, () => {
    button.ariaPressed = `${button.ariaPressed !== 'true'}`;
    set(button.ariaPressed === 'true');
  });
  return Object.assign(button, { title, ariaPressed: `${startsOn}` });
}

export type Choice<Value> = readonly [value: Value, caption: string, description?: string];

/** Steps through `choices`. The first is the plain one, captioned with `name`. */
export function cycleButton<Value>(
  path: string,
  name: string,
  choices: readonly Choice<Value>[],
  set: (value: Value) => void,
): HTMLButtonElement {
  let at = 0;
  const show = (): Value => {
    const [value, caption, description = caption] = choices[at] as Choice<Value>;
    (button.lastChild as HTMLElement).textContent = at ? caption : name;
    button.ariaLabel = button.title = `${name}: ${description}`;
    button.classList.toggle('on', at > 0);
    return value;
  };
  const button = toolButton(path, name, () => {
    at = (at + 1) % choices.length;
    set(show());
  });
  show();
  return button;
}

export function modeSwitch(set: (mode: Kind) => void): HTMLFieldSetElement {
  const radios = Object.entries(KIND_NAMES).map(([mode, name]) => {
    const input = h('input', { type: 'radio', name: 'booth-mode', checked: mode === DEFAULTS.mode });
    input.onchange = () => set(mode as Kind);
    return h('label', {}, input, name);
  });
  return h('fieldset', { className: 'booth-modes', ariaLabel: 'What to capture' }, ...radios);
}
