import type { Engine } from './engine';
import type { Backend, FilterSource } from './types';

interface Shared {
  engines: Partial<Record<Backend, Promise<Engine>>>;
  /** Whether WebGPU works here. */
  trial?: Promise<boolean>;
  /** The element that chooses the backend, until it has. */
  chooser?: Element | undefined;
  chosen?: Promise<Engine> | undefined;
  /** The code that runs for users' filters, by name. */
  defined: Map<string, string>;
  /** What their authors wrote. */
  sources?: Map<string, FilterSource>;
  /** The built-in filters' files, once they are all here. */
  catalogue?: Record<string, string>;
  /** A page whose URLs come from a link sets this. It rejects to refuse one. */
  allowUrl?: (url: URL) => Promise<void>;
}

const key = Symbol.for('funhouse');
const globals = globalThis as { [key]?: Shared };
globals[key] ??= { engines: {}, defined: new Map() };

/** What a page has one of, however many times it loads the script. */
export const shared: Shared = globals[key];
