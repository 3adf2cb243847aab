// Sends every frame of a video file through a chain.

import {
  Conversion,
  canEncodeVideo,
  getFirstEncodableAudioCodec,
  type Input,
  Quality,
  type VideoSample,
} from 'mediabunny';
import type { FunhouseCam } from '../funhouse';
import type { Take } from './capture';
import { createContext, drawFrame, encodableSize } from './crop';
import { readVideo, writeVideo } from './mux';

/** An end this much earlier than the file promises means that it was cut off. */
const MISSING_SECONDS = 0.5;
const quality = new Quality({ quality: 'very-high', preferBitrate: true });

export interface ExportOptions {
  cancel: AbortSignal;
  /** With the frame that was last filtered. */
  onProgress(fraction: number, frame: HTMLCanvasElement): void;
}

/** Hidden, so that it draws each frame once, and in the page, so that filters remember earlier frames. */
function createFilterer({ filters, selfie }: FunhouseCam): FunhouseCam {
  const cam = Object.assign(document.createElement('funhouse-cam'), { filters, selfie, quiet: true });
  cam.style.display = 'none';
  document.body.append(cam);
  return cam;
}

/** Copies sound that players expect in the container, and encodes any other. */
async function chooseAudioCodec(input: Input, type: string): Promise<'aac' | 'opus' | 'mp3' | 'vorbis' | undefined> {
  const codec = await (await input.getPrimaryAudioTrack())?.getCodec();
  const usual = type === 'video/mp4' ? (['aac', 'opus', 'mp3'] as const) : (['opus', 'vorbis'] as const);
  const wanted = usual.some((name) => name === codec) ? codec : await getFirstEncodableAudioCodec([...usual]);
  return usual.find((name) => name === wanted);
}

async function convert(input: Input, cam: FunhouseCam, { cancel, onProgress }: ExportOptions): Promise<Take> {
  const track = await input.getPrimaryVideoTrack().catch(() => null);
  if (!track) throw new Error('This file is cut off, or is not an MP4, MOV, WebM or MKV video.');
  if (!(await track.canDecode())) throw new Error('This browser cannot decode that video. Export it as H.264 MP4.');
  const size = encodableSize({ width: await track.getDisplayWidth(), height: await track.getDisplayHeight() });
  const type = (await canEncodeVideo('avc', { ...size, quality })) ? 'video/mp4' : 'video/webm';
  const context = createContext(size);
  const { output, file } = writeVideo(type);

  let reached = 0;
  const process = async (sample: VideoSample): Promise<HTMLCanvasElement> => {
    const frame = sample.toVideoFrame();
    const filtered = await cam.filterFrame(frame, sample.timestamp).finally(() => frame.close());
    drawFrame(context, filtered);
    // Frees its pixels now, which Safari would leave until it had run out.
    filtered.width = 0;
    reached = sample.timestamp + sample.duration;
    return context.canvas;
  };
  const codec = type === 'video/mp4' ? 'avc' : undefined;
  const conversion = await Conversion.init({
    input,
    output,
    tracks: 'primary',
    video: { codec, quality, keyFrameInterval: 2, process, processedWidth: size.width, processedHeight: size.height },
    audio: { codec: await chooseAudioCodec(input, type) },
    // A phone's tags say where the video was taken.
    tags: {},
    showWarnings: false,
  });
  if (!conversion.utilizedTracks.includes(track)) {
    throw new Error(`This browser cannot encode a video of ${size.width}×${size.height}.`);
  }
  conversion.onProgress = (fraction) => onProgress(fraction, context.canvas);
  cancel.throwIfAborted();
  cancel.addEventListener('abort', () => conversion.cancel());
  await conversion.execute();
  if (!reached) throw new Error('This file is cut off before its first frame.');

  const remarks = [];
  const sound = await input.getPrimaryAudioTrack();
  if (sound && !conversion.utilizedTracks.includes(sound)) {
    remarks.push('This browser cannot read the sound of that file, so the copy is silent.');
  }
  const promised = ((await track.getDurationFromMetadata()) ?? 0) - Math.max(0, await track.getFirstTimestamp());
  const soundEnd = (await sound?.computeDuration()) ?? 0;
  if (promised - reached > MISSING_SECONDS && Math.abs(promised - soundEnd) > MISSING_SECONDS) {
    remarks.push('The file is cut off, so the copy ends early too.');
  }
  return { file: file(), poster: context.canvas, seconds: reached, remark: remarks.join(' ') };
}

/** Uses the settings that `stage` has now. */
export async function exportVideo(video: Blob, stage: FunhouseCam, options: ExportOptions): Promise<Take> {
  const [input, cam] = [readVideo(video), createFilterer(stage)];
  try {
    return await convert(input, cam, options);
  } finally {
    input.dispose();
    cam.remove();
  }
}
