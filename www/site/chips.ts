import { h } from './site';

/** A row of chips, one of which is chosen. `options` maps values to labels. */
export function radioChips<Value extends string>(
  name: string,
  options: Partial<Record<Value, string>>,
  chosen: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const chips = (Object.entries(options) as [Value, string][]).map(([value, label]) => {
    const radio = h('input', { type: 'radio', name, checked: value === chosen, onchange: () => choose(value) });
    return h('label', { className: 'chip' }, radio, label);
  });
  return h('div', { className: 'chips', role: 'radiogroup', ariaLabel: name }, ...chips);
}
