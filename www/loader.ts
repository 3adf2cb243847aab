// Chooses a backend and loads its wasm file.

import loaders from 'funhouse:filters';
import webgl2Url from 'wasm:webgl2';
import webgpuUrl from 'wasm:webgpu';
import type { Engine, EngineExports } from './engine';
import { fault } from './fault';
// The glue imports this. Here, it is bundled with the element, which saves a round trip.
import './host';
import { shared } from './shared';
import type { Backend } from './types';
import { instantiate } from './wasm';

/** Some browsers have an adapter and a device, and still cannot take video. */
async function tryWebGpu(): Promise<boolean> {
  let device: GPUDevice | undefined;
  let source: VideoFrame | undefined;
  try {
    device = await (await navigator.gpu.requestAdapter())?.requestDevice();
    source = new VideoFrame(new Uint8Array(16), { format: 'RGBA', codedWidth: 2, codedHeight: 2, timestamp: 0 });
    return !!device?.importExternalTexture({ source });
  } catch {
    return false;
  } finally {
    source?.close();
    device?.destroy();
  }
}

async function load(backend: Backend): Promise<Engine> {
  const exports = await (backend === 'webgpu'
    ? instantiate<EngineExports>(() => import('glue:webgpu'), webgpuUrl)
    : instantiate<EngineExports>(() => import('glue:webgl2'), webgl2Url));
  exports.init(Object.keys(loaders).join(' '));
  await exports.openDevice().catch(() => {
    throw fault('unsupported', 'Filters need WebGPU or WebGL2. Turn on graphics acceleration, or try another browser.');
  });
  for (const [name, code] of shared.defined) exports.addFilter(name, code);
  return { ...exports, backend };
}

function loadOnce(backend: Backend): Promise<Engine> {
  shared.engines[backend] ??= load(backend).catch((error: unknown) => {
    delete shared.engines[backend];
    throw error;
  });
  return shared.engines[backend];
}

/** The page's engine if it has one. Otherwise the likely one, leaving the choice to the first element. */
export async function anyEngine(): Promise<Engine> {
  if (shared.chosen) return shared.chosen;
  const wish = shared.chooser?.getAttribute('backend')?.trim().toLowerCase();
  if (wish === 'webgl2') return loadOnce(wish);
  shared.trial ??= tryWebGpu();
  if (await shared.trial) {
    return loadOnce('webgpu').catch((error: { code: string }) =>
      error.code === 'unsupported' && wish !== 'webgpu' ? loadOnce('webgl2') : Promise.reject(error),
    );
  }
  if (wish === 'webgpu') throw fault('unsupported', 'WebGPU does not work in this browser. Use backend="auto".');
  return loadOnce('webgl2');
}

export function engineFor(element: Element): Promise<Engine> {
  shared.chooser ??= element;
  shared.chosen ??= anyEngine().catch((error: unknown) => {
    shared.chosen = undefined;
    throw error;
  });
  shared.chooser = undefined;
  return shared.chosen;
}
