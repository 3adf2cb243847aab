// The streams that `captureStream()` has handed out.

import { workerBeat } from './heartbeat';

type Capturable = HTMLVideoElement & { captureStream?(): MediaStream };

export class Outlet {
  /** The engine copies each frame here. It outlives any GPU device. */
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  /** Each with its video track, which the caller may take out of the stream. */
  readonly #streams = new Map<MediaStream, MediaStreamTrack>();
  #sound: MediaStreamTrack[] = [];

  /** `onEnd` is called once every video track has been stopped, for which there is no event. */
  constructor(beat: () => void, onEnd: () => void) {
    this.canvas.getContext('2d');
    const stop = workerBeat(() => {
      for (const [stream, track] of this.#streams) if (track.readyState === 'ended') this.#streams.delete(stream);
      if (this.#streams.size) return beat();
      stop();
      onEnd();
    });
  }

  open(): MediaStream {
    const stream = this.canvas.captureStream();
    this.#streams.set(stream, stream.getTracks()[0] as MediaStreamTrack);
    for (const track of this.#sound) stream.addTrack(track.clone());
    return stream;
  }

  /** Passes on the sound of a stream or a video. Clones, so that stopping ours leaves the caller's alone. */
  follow(source: unknown): void {
    const video = source instanceof HTMLVideoElement ? (source as Capturable) : undefined;
    const ofFile = video && !video.srcObject ? video.captureStream?.() : undefined;
    for (const track of ofFile?.getVideoTracks() ?? []) track.stop();
    const carrier = ofFile ?? video?.srcObject ?? source;
    const sound = carrier instanceof MediaStream ? carrier.getAudioTracks() : [];
    if (sound.length === this.#sound.length && sound.every((track) => this.#sound.includes(track))) return;
    this.#sound = sound;
    for (const stream of this.#streams.keys()) {
      for (const old of stream.getAudioTracks()) {
        old.stop();
        stream.removeTrack(old);
      }
      for (const track of sound) stream.addTrack(track.clone());
    }
  }
}
