// What people type, kept in the browser as they type it. Each draft has a key of its own, so tabs share no list.

import { shared } from '../shared';
import type { FilterSource } from '../types';
import { essence } from './sources';

export interface Draft extends FilterSource {
  /** Stands for the filter or exercise that it began as. */
  origin: string;
  saved: number;
  /** The `essence` of its last version that ran, which is what the page's address holds. */
  ran?: string | undefined;
}

const PREFIX = 'funhouse.draft.v1.';
const LAST_EDITED = 'funhouse.editing.v1';

/** Storage throws in a sandbox, and where it is full or turned off. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function findDraft(name: string): Draft | undefined {
  const draft: Partial<Draft> | undefined = attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));
  return typeof draft?.code === 'string' ? ({ ...draft, name } as Draft) : undefined;
}

/** The latest first. */
export function listDrafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX)) ?? [];
  return keys.flatMap((key) => findDraft(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.saved - a.saved);
}

/** The draft that this is a version of. */
export function draftOf(source: FilterSource): Draft | undefined {
  const draft = findDraft(source.name);
  return draft && [essence(draft), draft.ran].includes(essence(source)) ? draft : undefined;
}

/** The draft that this tab was last editing, before a reload too. */
export function lastEdited(): Draft | undefined {
  return findDraft(attempt(() => sessionStorage.getItem(LAST_EDITED)) ?? '');
}

export function deleteDraft(name: string): void {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

function freeName(name: string): string {
  const stem = `my-${name.replace(/^(my|start)-|-\d+$/g, '').slice(0, 50)}`;
  for (let number = 1; ; number++) {
    const free = number === 1 ? stem : `${stem}-${number}`;
    if (!findDraft(free) && !shared.sources?.has(free)) return free;
  }
}

/** A filter that is open in the editor. Its first change makes it a draft, under a name that nothing else has. */
export class Manuscript {
  draft: Draft;
  isDraft: boolean;
  isStored: boolean;
  /** The stored version that this one follows from. */
  #base: string | undefined;

  constructor(source: FilterSource | Draft, origin: string) {
    const { name, code, language, vertex } = source;
    this.isDraft = this.isStored = 'saved' in source;
    this.draft = 'saved' in source ? source : { name, code, language, vertex, origin, saved: 0 };
    this.#base = this.isDraft ? essence(source) : undefined;
  }

  change(changes: Partial<Draft>): void {
    const stored = findDraft(this.draft.name);
    // If another tab has saved since, both versions are kept.
    const needsName = !this.isDraft || (stored && essence(stored) !== this.#base);
    const name = needsName ? freeName(this.draft.name) : this.draft.name;
    this.draft = { ...this.draft, ...changes, name, saved: Date.now() };
    this.isDraft = true;
    this.isStored = !!attempt(() => {
      localStorage.setItem(PREFIX + name, JSON.stringify(this.draft));
      this.#base = essence(this.draft);
      sessionStorage.setItem(LAST_EDITED, name);
      return true;
    });
  }
}
