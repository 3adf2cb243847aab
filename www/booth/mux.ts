// Reads and writes video containers, with Mediabunny.

import {
  BlobSource,
  Conversion,
  Input,
  MATROSKA,
  MP4,
  MPEG_TS,
  Mp4OutputFormat,
  Output,
  QTFF,
  StreamTarget,
  type StreamTargetChunk,
  WEBM,
  WebMOutputFormat,
} from 'mediabunny';

export function readVideo(file: Blob): Input {
  return new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA, MPEG_TS] });
}

/** Writes into a Blob, which the browser may keep on disk, so that a long video need not fit in memory. */
export function writeVideo(type: string): { output: Output; file(): Blob } {
  let file = new Blob();
  const write = ({ data, position }: StreamTargetChunk): void => {
    const gap = new Uint8Array(Math.max(0, position - file.size));
    file = new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)], { type });
  };
  const target = new StreamTarget(new WritableStream({ write }), { chunked: true });
  const format = type === 'video/mp4' ? new Mp4OutputFormat({ fastStart: false }) : new WebMOutputFormat();
  return { output: new Output({ format, target }), file: () => file };
}

/** MediaRecorder writes a live stream. This copies its packets into a file with a duration and an index. */
export async function index(recording: Blob): Promise<{ file: Blob; seconds: number }> {
  const input = readVideo(recording);
  try {
    const { output, file } = writeVideo(recording.type);
    const conversion = await Conversion.init({ input, output, copy: { mode: 'forced', shiftTolerance: Infinity } });
    if (conversion.discardedTracks.length) throw new Error('A track would be lost.');
    await conversion.execute();
    return { file: file(), seconds: await input.computeDuration() };
  } finally {
    input.dispose();
  }
}
