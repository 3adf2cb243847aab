// Shader files on their way to the editor, which may not be loaded yet.

export const SHADER_FILES = '.wgsl,.glsl,.frag,.fs,.vs,.vert,.json';

export const inbox = Object.assign(new EventTarget(), { files: [] as File[] });

/** Takes the shaders among `files`, and says whether there were any. */
export function post(files: Iterable<File>): boolean {
  const extensions = SHADER_FILES.split(',');
  const shaders = [...files].filter(({ name }) => extensions.some((ending) => name.toLowerCase().endsWith(ending)));
  if (!shaders.length) return false;
  inbox.files = shaders;
  inbox.dispatchEvent(new Event('change'));
  return true;
}
