export type Language = 'wgsl' | 'shadertoy' | 'isf';

/** Tells the languages apart by what each must have. Anything else counts as WGSL. */
export function detectLanguage(code: string): Language {
  if (/^\s*[[{]/.test(code)) return 'shadertoy';
  const bare = code.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, ' ');
  if (/\bfn\s+\w+\s*\(\s*(\)|\w+\s*:)/.test(bare) && !/\bvoid\b/.test(bare)) return 'wgsl';
  if (/\/\*\s*\{\s*["}]/.test(code) && /\bvoid\s+main\s*\(/.test(bare)) return 'isf';
  if (/\bmain(Image|Sound|Cubemap)\b/.test(bare)) return 'shadertoy';
  return /\bvoid\s+main\s*\(|\bgl_FragColor\b/.test(bare) ? 'isf' : 'wgsl';
}
