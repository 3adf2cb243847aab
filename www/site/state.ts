// The site's state, kept in the URL's fragment.

import { type PageState, readFragment, writeFragment } from '../pages/fragment';
import { WELCOME } from './looks';
import type { HistoryMode } from './site';

const DEFAULTS: PageState = { filters: WELCOME.chain };
/** Safari throws at more than 100 changes of history in 10 seconds. */
const WRITE_EVERY_MS = 150;
/** A pause this long ends a run of merged changes. */
const RUN_GAP_MS = 1500;

export class State {
  current: Readonly<PageState> = DEFAULTS;
  readonly #listeners = new Set<(previous: PageState) => void>();
  readonly #complain: (error: Error) => void;
  #pendingWrite: number | undefined;
  #lastMerge = Number.NEGATIVE_INFINITY;

  constructor(complain: (error: Error) => void) {
    this.#complain = complain;
    addEventListener('popstate', () => this.#read());
    this.#read();
  }

  update(changes: Record<string, string | undefined>, mode: HistoryMode = 'push'): void {
    if (Object.entries(changes).every(([key, value]) => this.current[key] === value)) return;
    const entries = Object.entries({ ...DEFAULTS, ...this.current, ...changes });
    const next = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as PageState;
    const continuesRun = mode === 'merge' && performance.now() - this.#lastMerge < RUN_GAP_MS;
    if (mode !== 'replace') this.#lastMerge = mode === 'merge' ? performance.now() : Number.NEGATIVE_INFINITY;
    if (mode === 'replace' || continuesRun) {
      this.#pendingWrite ??= setTimeout(() => this.#flush(), WRITE_EVERY_MS);
    } else {
      this.#flush();
      history.pushState(null, '', writeFragment(next));
    }
    this.#become(next);
  }

  onChange(listener: (previous: PageState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #flush(): void {
    if (this.#pendingWrite !== undefined) history.replaceState(null, '', writeFragment(this.current));
    this.#cancelWrite();
  }

  #cancelWrite(): void {
    clearTimeout(this.#pendingWrite);
    this.#pendingWrite = undefined;
  }

  #read(): void {
    this.#cancelWrite();
    this.#lastMerge = Number.NEGATIVE_INFINITY;
    try {
      this.#become({ ...DEFAULTS, ...readFragment() });
    } catch (error) {
      this.#complain(error as Error);
    }
  }

  #become(next: PageState): void {
    const previous = this.current;
    this.current = next;
    for (const listener of [...this.#listeners]) listener(previous);
  }
}
