import { fault } from './fault';

type Glue = typeof import('glue:*');

/** Fetches a wasm file and its glue side by side, and gives its exports. */
export async function instantiate<Exports>(importGlue: () => Promise<Glue>, url: string): Promise<Exports> {
  const response = fetch(url);
  try {
    const [glue] = await Promise.all([importGlue(), response]);
    await glue.default({ module_or_path: response });
    return glue as Exports;
  } catch (error) {
    throw !globalThis.WebAssembly || /Content.Security|CSP/i.test(`${error}`)
      ? fault('wasm-blocked', "This page may not run WebAssembly. Its script-src policy needs 'wasm-unsafe-eval'.")
      : fault('network', `Funhouse did not load (${error}). Check the connection, and reload.`);
  }
}
