// The source on one side of a line, and the result on the other.

import { h } from '../controls/dom';
import { type Bench, follower } from './bench';

export function wipe(bench: Bench, signal: AbortSignal): void {
  const range = h('input', { type: 'range', step: '0.5', ariaLabel: 'Where before meets after' });
  const labels = ['Before', 'After'].map((label) => h('span', {}, label));
  const node = h('div', { className: 'wipe' }, follower(bench, '', signal), ...labels, h('i'), range);
  range.oninput = () => node.style.setProperty('--wipe', `${range.value}%`);
  bench.overlay.append(node);
  signal.addEventListener('abort', () => node.remove());
}
