// Modules that scripts/bundle.js makes.

declare module 'funhouse:filters' {
  /** Each built-in filter's code without its comments, by name. */
  const loaders: Record<string, () => Promise<{ default: string }>>;
  export default loaders;
}

declare module 'funhouse:catalogue' {
  /** Each built-in filter's whole file, by name. */
  const files: Record<string, string>;
  export default files;
}

declare module 'funhouse:helpers' {
  /** `shaders/helpers.wgsl`, with its comments. */
  const code: string;
  export default code;
}

/** The glue of one of the wasm files that index.html has Trunk build. It also has that file's exports. */
declare module 'glue:*' {
  export default function instantiate(options: { module_or_path: Promise<Response> }): Promise<unknown>;
}

declare module 'wasm:*' {
  const url: string;
  export default url;
}

declare module '*.webp' {
  const url: string;
  export default url;
}

declare module '*.css' {
  const text: string;
  export default text;
}
