// Acts on the attributes that bring an element code or panels.

import type { FunhouseCam } from '../funhouse';

interface Attached {
  panels?: string;
  closing?: AbortController;
  code?: string;
  received?: Promise<void>;
}

const attached = new WeakMap<FunhouseCam, Attached>();

function panelsOf(cam: FunhouseCam): string[] {
  const listed = cam.getAttribute('panels');
  const isExercise = cam.hasAttribute('exercise') || cam.hasAttribute('target');
  const words: string[] = listed?.toLowerCase().match(/[^\s,]+/g) ?? (listed === null || isExercise ? [] : ['learn']);
  return isExercise && !words.includes('exercises') ? ['exercises', ...words] : words;
}

/** Resolves once the filters that `code` carries can be named. */
export function attach(cam: FunhouseCam, complain: (error: unknown) => void): Promise<void> | undefined {
  const state = attached.get(cam) ?? {};
  attached.set(cam, state);
  const code = `${cam.code} ${cam.autorun}`;
  if (code !== state.code && (cam.code || state.received)) {
    state.received = import('../editor/receive').then(({ receive }) => receive(cam)).catch(complain);
  }
  state.code = code;
  const words = cam.isConnected ? panelsOf(cam) : [];
  if (words.join() !== state.panels) {
    state.closing?.abort();
    state.closing = new AbortController();
    const { signal } = state.closing;
    const show = async (): Promise<void> => {
      const [{ showPanels }] = await Promise.all([import('./in-element'), cam.rendered().catch(() => {})]);
      if (!signal.aborted) showPanels(cam, words, signal);
    };
    // First, since `rendered` comes back here.
    state.panels = words.join();
    if (words.length) show().catch(complain);
  }
  return state.received;
}
