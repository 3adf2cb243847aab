// What the booth asks of an open camera.

import type { FunhouseCam } from '../funhouse';
import type { Size } from './crop';

const FULL_HD: Size = { width: 1920, height: 1080 };

const area = ({ width = 0, height = 0 }: Partial<Size>): number => width * height;
const asked = new WeakMap<MediaStreamTrack, number>();

function cameraOf(stage: FunhouseCam): MediaStreamTrack | undefined {
  return stage.picture?.kind === 'camera' ? stage.track : undefined;
}

function sensorSize(stage: FunhouseCam): Size {
  const { width, height } = cameraOf(stage)?.getCapabilities?.() ?? {};
  return { width: width?.max ?? 0, height: height?.max ?? 0 };
}

export function exceedsFullHd(stage: FunhouseCam): boolean {
  return area(sensorSize(stage)) > area(FULL_HD);
}

/**
 * The element opens a camera at 720p. This raises the live picture, not just the shot: filters measure in pixels and
 * remember frames, so a larger shot would not be what the visitor saw.
 */
export async function sharpen(stage: FunhouseCam, largest: boolean): Promise<void> {
  const camera = cameraOf(stage);
  const size = largest || !exceedsFullHd(stage) ? sensorSize(stage) : FULL_HD;
  if (!camera || !area(size) || area(size) === (asked.get(camera) ?? area(camera.getSettings()))) return;
  asked.set(camera, area(size));
  // Some cameras manage their largest size only at a few frames a second.
  const constraints = { ...size, resizeMode: 'none', frameRate: largest ? undefined : 30 };
  await camera.applyConstraints(constraints).catch(() => {});
}

/** The way that the device's other camera faces, if it has a front and a back one. */
export async function otherSide(stage: FunhouseCam): Promise<'user' | 'environment' | undefined> {
  const facing = cameraOf(stage)?.getSettings().facingMode;
  if (!facing) return undefined;
  const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
  if (cameras.length > 1) return facing === 'environment' ? 'user' : 'environment';
}

/** False if the camera has no lamp. */
export async function setTorch(stage: FunhouseCam, torch: boolean): Promise<boolean> {
  const camera = cameraOf(stage);
  if (!camera || !(camera.getCapabilities?.() as { torch?: unknown } | undefined)?.torch) return false;
  const advanced = [{ torch } as MediaTrackConstraintSet];
  // Chromium refuses the lamp beside a size, and Safari forgets a size that is left out.
  return camera
    .applyConstraints({ ...camera.getConstraints(), advanced })
    .catch(() => camera.applyConstraints({ advanced }))
    .then(
      () => true,
      () => false,
    );
}
