// Has the browser decode pictures, videos and streams.

import { fault } from './fault';
import { SAMPLE_URL } from './sample';
import { shared } from './shared';
import type { FunhouseError } from './types';

/** `src/web/host.rs` gives the meanings. */
export interface Media {
  readonly pixels: ImageBitmap | HTMLVideoElement;
  readonly width: number;
  readonly height: number;
  readonly rate: number;
  readonly facesAway?: boolean;
  readonly deviceId?: string;
  readonly track?: MediaStreamTrack;
  rest(resting: boolean): void;
  close(): void;
}

/** Gets nothing for a new frame, an error for a fault, and `null` when that has passed. */
export type Listener = (news?: FunhouseError | null) => void;

/** Chromium's limit on a WebGL canvas. */
const MAX_PIXELS = 5760 * 5760;

/** Whatever is not a plain picture takes code that most pages never need. */
const rare = (): Promise<typeof import('./unusual-media')> => import('./unusual-media');

export async function openMedia(source: unknown, isData: boolean, maxSize: number, listener: Listener): Promise<Media> {
  if (source instanceof MediaStream) return openVideo(source, listener);
  const options: ImageBitmapOptions = isData
    ? { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }
    : { premultiplyAlpha: 'premultiply' };
  let content = source as ImageBitmapSource;
  if (isData && /^mesh:/.test(source as string)) content = await (await import('./mesh')).meshImage(source as string);
  else if (/^chart:/.test(source as string)) content = await (await import('./learn/charts')).chartImage(`${source}`);
  else if (typeof source === 'string') {
    const url = source === 'sample' ? SAMPLE_URL : source;
    if (url === source && URL.canParse(url, document.baseURI)) await shared.allowUrl?.(new URL(url, document.baseURI));
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw (await rare()).unfetchable(url, response);
    if (!isData && response.headers.get('content-type')?.startsWith('video/')) {
      response.body?.cancel();
      return openVideo(url, listener);
    }
    content = await response.blob();
  }
  const mayMove = content instanceof Blob && source !== 'sample' && !isData;
  const moving = mayMove && (await (await rare()).openIfMoving(content as Blob, listener));
  if (moving) return moving;
  let bitmap = await createImageBitmap(content, options).catch(async () => (await rare()).decode(content, options));
  const { width, height } = bitmap;
  const scale = Math.min(maxSize / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));
  if (scale < 1) {
    const [resizeWidth, resizeHeight] = [width, height].map((side) => Math.max(1, Math.floor(side * scale + 1e-6)));
    const large = bitmap;
    bitmap = await createImageBitmap(large, { ...options, resizeWidth, resizeHeight, resizeQuality: 'high' });
    large.close();
  }
  return {
    pixels: bitmap,
    width: bitmap.width,
    height: bitmap.height,
    rate: 0,
    rest() {},
    close: () => bitmap.close(),
  };
}

export async function openVideo(source: MediaStream | string, listener: Listener): Promise<Media> {
  const video = document.createElement('video');
  const isFile = typeof source === 'string';
  const track = (): MediaStreamTrack | undefined => (isFile ? undefined : source.getVideoTracks()[0]);
  const closing = new AbortController();
  const on = (target: EventTarget | undefined, type: string, handler: () => void): void =>
    target?.addEventListener(type, handler, { signal: closing.signal });
  const close = (): void => {
    closing.abort();
    video.srcObject = null;
    video.removeAttribute('src');
    video.load();
  };
  const unplayable = fault('source-unreadable', 'This video is cut off, or in a format that this browser cannot play.');
  const ended = fault('source-ended', 'The camera or stream has stopped. If it was unplugged, connect it and restart.');
  Object.assign(video, { muted: true, playsInline: true, loop: isFile, crossOrigin: 'anonymous' });
  Object.assign(video, isFile ? { src: source } : { srcObject: source });

  let watch: number | undefined;
  try {
    await new Promise((resolve, reject) => {
      // A track that is stopped fires no event.
      watch = setInterval(() => {
        if (track()?.readyState === 'ended') reject(ended);
      }, 200);
      // A stream of sound alone plays at once. Its picture may yet come, as in a call.
      const onPlaying = (): void => {
        if (video.videoWidth) resolve(0);
        else if (isFile) reject(unplayable);
        else listener(fault('source-unreadable', 'This stream has no video track.'));
      };
      on(video, 'resize', () => video.paused || onPlaying());
      video.play().then(onPlaying, ({ name }: Error) => {
        const blocked = fault('playback-blocked', 'The browser will not play this video until you press Start.');
        reject(name === 'NotAllowedError' ? blocked : unplayable);
      });
    });
    listener(null);
  } catch (error) {
    close();
    throw error;
  } finally {
    clearInterval(watch);
  }

  const announce = (): void => {
    if (closing.signal.aborted) return;
    listener();
    video.requestVideoFrameCallback(announce);
  };
  video.requestVideoFrameCallback(announce);
  const { facingMode, frameRate, displaySurface, deviceId } = track()?.getSettings() ?? {};
  on(video, 'error', () => listener(unplayable));
  on(track(), 'ended', () => listener(ended));
  // Other tracks go mute whenever their picture stands still.
  if (deviceId && !displaySurface && frameRate && !('canvas' in (track() as object))) {
    const muted = 'The camera has been muted. Check its switch or cover and other apps that use it, or restart it.';
    on(track(), 'mute', () => listener(fault('camera-muted', muted)));
    on(track(), 'unmute', () => listener(null));
  }
  return {
    pixels: video,
    get width() {
      return video.readyState > 1 ? video.videoWidth : 0;
    },
    get height() {
      return video.videoHeight;
    },
    rate: frameRate || 30,
    track: track(),
    facesAway: facingMode === 'environment',
    deviceId,
    rest(resting) {
      if (resting && isFile) video.pause();
      else if (video.paused && !video.ended) video.play().catch(() => {});
    },
    close,
  };
}
