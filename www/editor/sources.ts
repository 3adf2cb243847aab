// Filters as their authors wrote them.

import { fault } from '../fault';
import { shared } from '../shared';
import type { FilterSource } from '../types';

/** The filters that came in a link, and that the visitor has not agreed to run. */
export const waiting = new Set<string>();
/** Fires `change` when some of them stop waiting. */
export const releases = new EventTarget();

export async function builtIn(): Promise<Record<string, string>> {
  return shared.catalogue ?? (await import('funhouse:catalogue')).default;
}

export async function sourceOf(name: string): Promise<FilterSource> {
  const own = shared.sources?.get(name);
  if (own) return own;
  const files = await builtIn();
  if (!Object.hasOwn(files, name)) throw fault('chain', `There is no filter “${name}”.`);
  return { name, code: files[name] as string, language: 'wgsl', wgsl: files[name] };
}

/** All that decides what a filter does, as one text. */
export function essence({ code, language, vertex }: Omit<FilterSource, 'name'>): string {
  return JSON.stringify([language, code, vertex || '']);
}

/** Tells texts apart, though not against someone who tries to make two alike. */
export function digest(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return `${text.length}${hash}`;
}
