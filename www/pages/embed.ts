// embed.html: one element, set from the URL's fragment.

import '../funhouse';
import { ATTRIBUTES } from '../element/attributes';
import { askBeforeOtherOrigins } from './consent';
import { type PageState, readFragment, writeFragment } from './fragment';

const element = document.createElement('funhouse-cam');
const refusal = document.createElement('p');

function follow(): void {
  let state: PageState;
  try {
    state = readFragment();
    refusal.remove();
  } catch (error) {
    element.before(Object.assign(refusal, { role: 'alert', textContent: (error as Error).message }));
    return;
  }
  // A link must not open the camera without a click. Nor run its code, unless a page that embeds it says so.
  for (const name of ATTRIBUTES.filter((name) => name !== 'autostart' && (name !== 'autorun' || self !== top))) {
    const value = state[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** So that a reload, or "Open in a new tab", keeps what the visitor changed. */
function record(): void {
  const { code: _, exercise: __, ...state } = readFragment();
  const { filters, code, exercise } = element;
  const changed = { filters, ...(code && { code }), ...(exercise && { exercise }) };
  history.replaceState(null, '', writeFragment({ ...state, ...changed }));
}

let recording: number | undefined;
element.addEventListener('input', () => {
  clearTimeout(recording);
  recording = setTimeout(record, 100);
});

let wasLive = false;
// reveal.js tells its iframes when their slide comes and goes.
addEventListener('message', ({ data, source }: MessageEvent) => {
  if (source !== parent) return;
  if (data === 'slide:stop') {
    wasLive ||= element.picture?.kind === 'camera';
    element.stop();
  } else if (data === 'slide:start' && wasLive) {
    wasLive = false;
    element.start().catch(() => {});
  }
});

askBeforeOtherOrigins();
addEventListener('hashchange', follow);
document.querySelector('main')?.append(element);
follow();
