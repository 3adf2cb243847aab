import type { Site } from './site';

/** An element of index.html. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Runs `follow` now and after each change of the state. Returns what stops it. */
export function followState(site: Site, follow: () => void): () => void {
  follow();
  return site.onChange(follow);
}

export async function copyText(site: Site, text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    site.say(done);
  } catch {
    site.say('The browser would not let this page copy. Select the text and copy it yourself.', { isError: true });
  }
}

/** -1 or 1 for a plain press of the left or right arrow, and otherwise 0. */
export function arrowStep({ key, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): number {
  return altKey || ctrlKey || metaKey || shiftKey ? 0 : ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0);
}
