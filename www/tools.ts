import url from 'wasm:tools';
import { instantiate } from './wasm';

let tools: Promise<unknown> | undefined;

/** The wasm file of `src/tools/`. Each caller declares the exports that it uses. */
export function loadTools<Exports>(): Promise<Exports> {
  tools ??= instantiate(() => import('glue:tools'), url).catch((error: unknown) => {
    tools = undefined;
    throw error;
  });
  return tools as Promise<Exports>;
}
