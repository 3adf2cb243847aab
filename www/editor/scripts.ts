// Filters that the page holds as <script type="text/wgsl" data-name="…">.

import { defineFilter, describeError, LANGUAGES } from '../define';
import { fault } from '../fault';
import { shared } from '../shared';
import type { FilterSource, FunhouseError } from '../types';

const seen = new WeakMap<Element, { text: string; outcome: Promise<FunhouseError | undefined> }>();
let watcher: MutationObserver | undefined;

function define(script: HTMLScriptElement, all: HTMLScriptElement[]): Promise<FunhouseError | undefined> {
  const { name = '' } = script.dataset;
  const vertex = all.find((other) => other.dataset.name === name && typeOf(other) === 'isf-vertex')?.text;
  // So that the first line of code is line 1.
  const code = script.text.replace(/^[ \t]*\n/, '');
  const text = JSON.stringify([name, code, vertex]);
  const known = seen.get(script);
  if (known?.text === text) return known.outcome;
  const source = { name: name.trim().toLowerCase(), code, language: typeOf(script), vertex } as FilterSource;
  const outcome = defineFilter(name, code, source).then(
    () => undefined,
    (error: FunhouseError) => {
      // So that it can be opened in the editor, and put right.
      shared.sources ??= new Map();
      if (!shared.sources.has(source.name)) shared.sources.set(source.name, source);
      return fault(error.code, `The filter “${name}” cannot run. ${describeError(error)}`);
    },
  );
  seen.set(script, { text, outcome });
  return outcome;
}

const typeOf = ({ type }: HTMLScriptElement): string => type.trim().toLowerCase().replace('text/', '');

/** Defines those that are new or changed, now and from now on. Rejects if `chain` names one that has an error. */
export async function defineScripts(chain: string): Promise<void> {
  if (!watcher) {
    watcher = new MutationObserver(() => defineScripts(''));
    watcher.observe(document, { childList: true, subtree: true });
  }
  const all = [...document.querySelectorAll<HTMLScriptElement>('script[data-name]')];
  const scripts = all.filter((script) => Object.hasOwn(LANGUAGES, typeOf(script)));
  const errors = await Promise.all(scripts.map((script) => define(script, all)));
  const words = chain
    .replace(/\([^()]*\)/g, ' ')
    .toLowerCase()
    .split(/[\s,]+/);
  const error = errors.find(
    (error, at) => error && words.includes(`${scripts[at]?.dataset.name}`.trim().toLowerCase()),
  );
  if (error) throw error;
}
