// The element's output as it is drawn, cut to one size for as long as a recording lasts.

import { workerBeat } from '../element/heartbeat';
import type { FunhouseCam } from '../funhouse';
import { CROPS, type Crop, createContext, cropSize, drawFrame, encodableSize } from './crop';

export interface Tap {
  readonly context: CanvasRenderingContext2D;
  /** The source's own sound. */
  readonly sound: MediaStreamTrack | undefined;
  /** Calls `onFrame` once each new frame is in `context`, at most every `interval` ms, in a hidden tab too. */
  follow(interval: number, onFrame?: (now: number) => void): void;
  close(): void;
}

type OfCanvas = { canvas?: HTMLCanvasElement };

export async function openTap(
  cam: FunhouseCam,
  crop: Crop,
  longest: number,
  options?: CanvasRenderingContext2DSettings,
): Promise<Tap> {
  const stream = cam.captureStream();
  let stopBeat: (() => void) | undefined;
  const close = (): void => {
    stopBeat?.();
    for (const track of stream.getTracks()) track.stop();
  };
  const first = await cam.snapshotCanvas().catch((error: unknown) => {
    close();
    throw error;
  });
  // Firefox has it on the stream.
  const output = ((stream.getVideoTracks()[0] as OfCanvas).canvas ?? (stream as OfCanvas).canvas) as HTMLCanvasElement;
  const context = createContext(encodableSize(cropSize(first, CROPS[crop]), longest), options);
  drawFrame(context, first);

  const follow: Tap['follow'] = (interval, onFrame) => {
    let [seen, due] = [-1, 0];
    stopBeat = workerBeat(() => {
      const [now, { frames }] = [performance.now(), cam.stats];
      if (frames === seen || now < due) return;
      [seen, due] = [frames, Math.max(due + interval, now + interval / 2)];
      drawFrame(context, output);
      onFrame?.(now);
    });
  };
  return { context, sound: stream.getAudioTracks()[0], follow, close };
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve())));
}
