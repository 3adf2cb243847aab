// Shadertoy and ISF shaders, as WGSL filter files. The wasm file of `src/import/` is fetched when first needed.

import url from 'wasm:import';
import { fault } from '../fault';
import type { DefineOptions } from '../types';
import { instantiate } from '../wasm';
import { detectLanguage } from './detect';

export { detectLanguage, type Language } from './detect';

export interface Translation {
  wgsl: string;
  /** The author's line for a line of `wgsl`: where the function that holds it starts. */
  authorLine(wgslLine: number): number;
}

interface Importer {
  translateGlsl(code: string, isf: boolean, vertex?: string): { wgsl: string; lines: Uint32Array; free(): void };
}

let importer: Promise<Importer> | undefined;

/** Rejects with an error that has a `code`, and a `line` in the author's text. WGSL is given back as it is. */
export async function translate(code: string, options: DefineOptions = {}): Promise<Translation> {
  const { language = detectLanguage(code), vertex } = options;
  if (language === 'wgsl') return { wgsl: code, authorLine: (line) => line };
  if (language !== 'shadertoy' && language !== 'isf') {
    throw fault('filter', `“${language}” is not a language that Funhouse knows. Use wgsl, shadertoy or isf.`);
  }
  if (vertex != null && typeof vertex !== 'string') throw fault('filter', 'Give the vertex shader as a string.');
  importer ??= instantiate<Importer>(() => import('glue:import'), url).catch((error: unknown) => {
    importer = undefined;
    throw error;
  });
  const translated = (await importer).translateGlsl(code, language === 'isf', vertex);
  const { wgsl, lines } = translated;
  translated.free();
  return { wgsl, authorLine: (line) => lines[line - 1] ?? 1 };
}
