// Records the element's output as a video.

import type { FunhouseCam } from '../funhouse';
import type { Take } from './capture';
import { type Crop, resized } from './crop';
import { openTap, whenAborted } from './tap';

const LONGEST_SIDE = 1920;
/** A little under a camera's, so that none of its frames is skipped. */
const FRAME_MS = 28;
/** Filters add edges and noise, which need more than a plain camera does. */
const BITS_PER_PIXEL_SECOND = 5;

/** The most widely played first: the container and video codec, then the sound's codec. */
const FORMATS = [
  ['video/mp4;codecs=avc1', 'mp4a.40.2'],
  ['video/mp4;codecs=avc1', 'opus'],
  ['video/webm;codecs=vp9', 'opus'],
  ['video/webm;codecs=vp8', 'opus'],
];

async function openMicrophone(): Promise<MediaStreamTrack> {
  try {
    return (await navigator.mediaDevices.getUserMedia({ audio: true })).getAudioTracks()[0] as MediaStreamTrack;
  } catch (error) {
    const causes: Record<string, string> = {
      NotAllowedError: 'Permission for the microphone was denied. Allow it in the address bar',
      NotReadableError: 'The microphone is busy. Close the other apps that use it',
    };
    const cause = isSecureContext
      ? (causes[(error as Error).name] ?? 'No microphone was found. Connect one')
      : 'Browsers offer the microphone only on https or localhost. Open this page over https';
    throw new Error(`${cause}, or turn the sound off.`);
  }
}

/** Gives up when `stop` fires, and then closes a microphone that the prompt grants too late. */
async function microphoneUntil(stop: AbortSignal): Promise<MediaStreamTrack> {
  stop.throwIfAborted();
  const opening = openMicrophone();
  const microphone = await Promise.race([opening, whenAborted(stop)]);
  if (microphone) return microphone;
  opening.then(
    (late) => late.stop(),
    () => {},
  );
  throw stop.reason;
}

export interface VideoOptions {
  crop: Crop;
  /** The source's own sound if it has any, and otherwise the microphone's. */
  sound: boolean;
  stop: AbortSignal;
  /** Runs once the microphone is open, so that no prompt comes after a countdown. */
  beforeStart(): Promise<void>;
  onStart(): void;
}

async function record(stream: MediaStream, pixels: number, { stop, onStart }: VideoOptions): Promise<Blob> {
  const types = FORMATS.map((codecs) => codecs.slice(0, stream.getTracks().length).join());
  const mimeType = types.find((type) => MediaRecorder.isTypeSupported(type));
  if (!mimeType) throw new Error('This browser cannot encode video. Make a GIF instead.');
  const videoBitsPerSecond = Math.max(1e6, pixels * BITS_PER_PIXEL_SECOND);
  const options = { mimeType, videoBitsPerSecond, videoKeyFrameIntervalDuration: 1000 };
  const recorder = new MediaRecorder(stream, options);
  const chunks: Blob[] = [];
  recorder.ondataavailable = ({ data }) => chunks.push(data);
  // An encoder that fails stops by itself, and what it made until then is kept.
  const stopped = new Promise((resolve) => recorder.addEventListener('stop', resolve));
  recorder.start(1000);
  onStart();
  whenAborted(stop).then(() => recorder.stop());
  await stopped;
  return new Blob(chunks, { type: mimeType.split(';')[0] });
}

export async function recordVideo(cam: FunhouseCam, options: VideoOptions): Promise<Take> {
  const muxing = import('./mux');
  muxing.catch(() => {});
  const tap = await openTap(cam, options.crop, LONGEST_SIDE);
  const { canvas } = tap.context;
  const stream = new MediaStream();
  let recording: Blob;
  try {
    if (options.sound) stream.addTrack(tap.sound ?? (await microphoneUntil(options.stop)));
    await options.beforeStart();
    stream.addTrack(canvas.captureStream().getVideoTracks()[0] as MediaStreamTrack);
    tap.follow(FRAME_MS);
    recording = await record(stream, canvas.width * canvas.height, options);
  } finally {
    for (const track of stream.getTracks()) track.stop();
    tap.close();
  }
  if (!recording.size) throw new Error('The recording ended before its first frame. Record for a little longer.');
  const poster = resized(canvas, canvas);
  const remark = options.stop.aborted ? undefined : 'The encoder stopped. Everything until then is kept.';
  try {
    return { ...(await (await muxing).index(recording)), poster, remark };
  } catch {
    return { file: recording, poster, remark: 'The video could not be indexed, so some players cannot skip in it.' };
  }
}
