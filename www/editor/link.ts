// Filters in a link: `1.`, then JSON, deflated, in base64url. The number is the format's version.

import { fault } from '../fault';
import type { FilterSource } from '../types';

const MAX_BYTES = 4_000_000;
const MAX_FILTERS = 64;

/** The same filters always give the same text. */
export function asJson(sources: readonly FilterSource[]): string {
  return JSON.stringify(sources.map(({ name, language, code, vertex }) => ({ name, language, code, vertex })));
}

export async function pack(sources: readonly FilterSource[]): Promise<string> {
  const deflated = new Blob([asJson(sources)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `1.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function isSource({ name, code, language, vertex = '' }: FilterSource): boolean {
  return [name, code, language, vertex].every((field) => typeof field === 'string');
}

export async function unpack(packed: string): Promise<FilterSource[]> {
  // Mail programs break long lines, and a sentence may end on a link.
  const [, version, base64 = ''] = /^(\d+)\.([\w-]*)/.exec(packed.replace(/\s/g, '')) ?? [];
  if (version && version !== '1') throw fault('link', 'This link was made by a newer Funhouse than this one.');
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  let sources: FilterSource[];
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    sources = await new Response(inflated.pipeThrough(limit)).json();
    if (!sources.every(isSource)) throw new TypeError();
  } catch {
    if (size <= MAX_BYTES) throw fault('link', 'The code in this link is cut off or damaged. Ask for the link again.');
    sources = [];
  }
  if (size > MAX_BYTES || sources.length > MAX_FILTERS) {
    throw fault('limit', `A link may carry at most ${MAX_FILTERS} filters, and 4 MB of code.`);
  }
  return sources.map(({ name, language, code, vertex }) => ({
    name: name.trim().toLowerCase(),
    language,
    code,
    vertex,
  }));
}
