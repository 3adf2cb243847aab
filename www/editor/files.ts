// Filters as files.

import { download } from '../controls/dom';
import { fault } from '../fault';
import { detectLanguage } from '../import/detect';
import type { FilterSource } from '../types';

const MAX_BYTES = 2_000_000;
const EXTENSIONS = { wgsl: 'wgsl', shadertoy: 'glsl', isf: 'fs' };

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw fault('limit', `${file.name} is too large to be a shader. The limit is 2 MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad and PowerShell save "Unicode" as UTF-16.
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  const text = new TextDecoder(encoding).decode(bytes);
  if (!text.trim() || text.includes('\0'))
    throw fault('filter', `${file.name} holds no shader: it is empty, or not text.`);
  return text.replace(/\r\n?/g, '\n');
}

/** The first shader among `files`, with the vertex shader beside it. If that is all there is, there is no `source`. */
export async function readFiles(files: File[]): Promise<{ source?: FilterSource; vertex: string | undefined }> {
  const stem = ({ name }: File): string => name.replace(/\.[^.]*$/, '');
  const vertices = files.filter(({ name }) => /\.(vs|vert)$/i.test(name));
  const file = files.find((file) => !vertices.includes(file));
  const vertexFile = vertices.find((other) => !file || stem(other) === stem(file)) ?? vertices[0];
  const vertex = vertexFile && (await textOf(vertexFile));
  if (!file) return { vertex };
  const code = await textOf(file);
  const name =
    stem(file)
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'filter';
  const language = /\.wgsl$/i.test(file.name) ? 'wgsl' : detectLanguage(code);
  return { source: { name, code, language, vertex }, vertex };
}

export function downloadSource({ name, code, language, vertex }: FilterSource): void {
  const extension = /^\s*[[{]/.test(code) ? 'json' : EXTENSIONS[language];
  download(new Blob([code]), `${name}.${extension}`);
  if (vertex && language === 'isf') download(new Blob([vertex]), `${name}.vs`);
}
