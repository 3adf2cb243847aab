// What happens between a press of the shutter and a finished file, in each mode.

import type { FunhouseCam } from '../funhouse';
import { encode, type Kind, type Take } from './capture';
import { CROPS, cropSize, resized } from './crop';
import type { Settings } from './settings';
import { composeStrip, STRIP_SHOTS } from './strip';
import { clockText, type Viewfinder } from './viewfinder';

export type Phase = 'ready' | 'counting' | 'recording' | 'developing';

export interface Sitting {
  stage: FunhouseCam;
  settings: Readonly<Settings>;
  viewfinder: Viewfinder;
  /** Cancels a countdown, and ends a recording. Its reason is text if the visitor should be told it. */
  stop: AbortController;
  enter(phase: Phase): void;
}

const STRIP_COUNTDOWN = 3;
const STRIP_PAUSE = 2;
const GIF_SECONDS = 3;
const MAX_VIDEO_MINUTES = 30;

async function shoot({ stage, settings, viewfinder, stop }: Sitting, countdown: number): Promise<HTMLCanvasElement> {
  await viewfinder.countDown(countdown, stop.signal);
  const snap = (): Promise<HTMLCanvasElement> => stage.snapshotCanvas();
  const whole = await (settings.flash && !stage.paused ? viewfinder.withFlash(snap, stop.signal) : snap());
  viewfinder.blink();
  return settings.crop === 'full' ? whole : resized(whole, cropSize(whole, CROPS[settings.crop]));
}

async function takePhoto(sitting: Sitting): Promise<Take> {
  const poster = await shoot(sitting, sitting.stage.paused ? 0 : sitting.settings.countdown);
  sitting.enter('developing');
  sitting.viewfinder.eject(poster);
  return { file: await encode(poster), poster };
}

async function takeStrip(sitting: Sitting): Promise<Take> {
  const { viewfinder, settings, stop } = sitting;
  const shots: HTMLCanvasElement[] = [];
  try {
    while (shots.length < STRIP_SHOTS) {
      viewfinder.label(`${shots.length + 1} of ${STRIP_SHOTS}`);
      const shot = await shoot(sitting, shots.length ? STRIP_PAUSE : settings.countdown || STRIP_COUNTDOWN);
      shots.push(shot);
      viewfinder.pin(shot);
    }
  } catch (error) {
    // Only the visitor throws shots away.
    const cancelled = stop.signal.aborted && typeof stop.signal.reason !== 'string';
    if (cancelled || !shots.length) throw error;
  }
  sitting.enter('developing');
  const poster = composeStrip(shots);
  return { file: await encode(poster), poster };
}

/** Shows the time until the recording is stopped, and stops it after `limit` seconds. */
function runClock({ viewfinder, stop, enter }: Sitting, limit: number, reason?: string): void {
  const start = performance.now();
  const tick = (): void => {
    const seconds = (performance.now() - start) / 1000;
    viewfinder.label(clockText(seconds), true);
    if (seconds >= limit) stop.abort(reason);
  };
  if (stop.signal.aborted) return;
  const timer = setInterval(tick, 100);
  stop.signal.addEventListener('abort', () => {
    clearInterval(timer);
    viewfinder.label('Developing…');
    enter('developing');
  });
  enter('recording');
  tick();
}

async function takeVideo(sitting: Sitting): Promise<Take> {
  const { stage, settings, viewfinder, stop } = sitting;
  const { recordVideo } = await import('./recorder');
  const limit = `A video can be ${MAX_VIDEO_MINUTES} minutes long.`;
  return recordVideo(stage, {
    ...settings,
    stop: stop.signal,
    beforeStart: () => viewfinder.countDown(settings.countdown, stop.signal),
    onStart: () => runClock(sitting, MAX_VIDEO_MINUTES * 60, limit),
  });
}

async function takeGif(sitting: Sitting): Promise<Take> {
  const { stage, settings, viewfinder, stop } = sitting;
  const [{ recordGif }] = await Promise.all([import('./gif'), viewfinder.countDown(settings.countdown, stop.signal)]);
  stop.signal.throwIfAborted();
  return recordGif(stage, { ...settings, stop: stop.signal, onStart: () => runClock(sitting, GIF_SECONDS) });
}

const MODES: Record<Kind, (sitting: Sitting) => Promise<Take>> = {
  photo: takePhoto,
  strip: takeStrip,
  video: takeVideo,
  gif: takeGif,
};

/** Ends the sitting, keeping what it has, if the source dies or is replaced. */
function watchSource({ stage, stop }: Sitting): void {
  const kind = stage.picture?.kind;
  const options = { signal: stop.signal };
  const onError = (event: Event): void => {
    const { code } = (event as CustomEvent<{ code: string }>).detail;
    if (/^(source-ended|camera-muted)$/.test(code)) stop.abort(`The ${kind === 'camera' ? kind : 'picture'} stopped.`);
  };
  const onChange = (): void => {
    if (kind && stage.picture?.kind !== kind) stop.abort('The source changed.');
  };
  stage.addEventListener('error', onError, options);
  stage.addEventListener('sourcechange', onChange, options);
}

/** Gives nothing if it was called off before there was anything to keep. */
export async function sit(sitting: Sitting): Promise<Take | undefined> {
  const { signal } = sitting.stop;
  watchSource(sitting);
  sitting.enter('counting');
  try {
    const take = await MODES[sitting.settings.mode](sitting);
    const why = typeof signal.reason === 'string' && `${signal.reason} Everything until then is kept.`;
    return { ...take, remark: [why, take.remark].filter(Boolean).join(' ') };
  } catch (error) {
    if (error !== signal.reason) throw error;
  } finally {
    sitting.stop.abort();
    sitting.viewfinder.clear();
  }
}
