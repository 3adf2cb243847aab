// What the engine imports. `src/web/host.rs` gives the contracts.

import loaders from 'funhouse:filters';
import { fault } from './fault';
import { shared } from './shared';
import type { FunhouseError } from './types';

export { openMedia } from './media';

export async function loadFilter(name: string): Promise<string | undefined> {
  return shared.catalogue?.[name] ?? (await loaders[name]?.())?.default;
}

type WithPolicy = Document & { featurePolicy?: { allowsFeature(feature: string): boolean } };

/** Why the camera or the screen did not open, and what to do about it. */
export function explainRefusal({ name }: Error, isScreen: boolean): FunhouseError {
  const device = isScreen ? 'screen' : 'camera';
  const feature = isScreen ? 'display-capture' : device;
  const refuse = (cause: string, message: string): FunhouseError => fault(`${device}-${cause}`, message);
  if (!isSecureContext) {
    return refuse('insecure', `Browsers offer the ${device} only on https or localhost. Open this page over https.`);
  }
  if (name === 'SecurityError' || (document as WithPolicy).featurePolicy?.allowsFeature(feature) === false) {
    return refuse('blocked', `The page around this one blocks the ${device}. Its iframe needs allow="${feature}".`);
  }
  if (name === 'NotAllowedError' || name === 'InvalidStateError') {
    return refuse('denied', `Permission for the ${device} was denied. Allow it in the address bar, and try again.`);
  }
  if (name === 'NotReadableError' || name === 'AbortError') {
    return refuse('busy', `The ${device} is busy. Close the other apps that use it, and try again.`);
  }
  return refuse('missing', `No ${device} was found. Connect one, or open a picture or video instead.`);
}

const CAMERA_KEY = 'funhouse.camera.v1';

// Storage throws in a sandbox and where it is turned off. The default camera will do there.
export function rememberedCamera(): MediaTrackConstraints | undefined {
  try {
    const exact = localStorage.getItem(CAMERA_KEY);
    if (exact) return { deviceId: { exact } };
  } catch {}
  return undefined;
}

export function rememberCamera(choice?: { deviceId?: { exact: string } }): void {
  try {
    if (choice?.deviceId) localStorage.setItem(CAMERA_KEY, choice.deviceId.exact);
    else localStorage.removeItem(CAMERA_KEY);
  } catch {}
}

export function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.part.add('canvas');
  return canvas;
}

export function copyCanvas(
  from: HTMLCanvasElement,
  x: number,
  y: number,
  width: number,
  height: number,
  to: HTMLCanvasElement,
): void {
  if (to.width !== width || to.height !== height) Object.assign(to, { width, height });
  const context = to.getContext('2d');
  context?.clearRect(0, 0, width, height);
  context?.drawImage(from, x, y, width, height, 0, 0, width, height);
}

export function divertNextPipeline(device: GPUDevice, job: { pipeline?: GPURenderPipeline }): void {
  device.createRenderPipeline = (descriptor) => {
    Reflect.deleteProperty(device, 'createRenderPipeline');
    if (!job.pipeline) {
      // The blocking call reports a failure in the usual way, and gives a pipeline that draws nothing.
      const compiling = device
        .createRenderPipelineAsync(descriptor)
        .catch(() => device.createRenderPipeline(descriptor));
      compiling.then((pipeline) => (job.pipeline = pipeline));
    }
    return job.pipeline as GPURenderPipeline;
  };
}

export async function firstShaderError(device: GPUDevice, code: string): Promise<GPUCompilationMessage | undefined> {
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  device.popErrorScope().catch(() => {});
  return (await module.getCompilationInfo()).messages.find(({ type }) => type === 'error');
}

let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches;
}
