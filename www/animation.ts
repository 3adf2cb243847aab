// Plays a GIF, or another animated picture, as an <img> would.

import type { Listener, Media } from './media';

/** Browsers show a frame this long if its file asks for next to no time. */
const DEFAULT_FRAME_MS = 100;

/** Gives nothing for a picture that is better opened as a still, which also explains a damaged one. */
export async function openAnimation(file: Blob, type: string, listener: Listener): Promise<Media | undefined> {
  let decoder: ImageDecoder | undefined;
  let frame: VideoFrame;
  let frameCount: number;
  try {
    decoder = new ImageDecoder({ data: await file.arrayBuffer(), type });
    await decoder.tracks.ready;
    frameCount = decoder.tracks.selectedTrack?.frameCount ?? 1;
    frame = (await decoder.decode()).image;
  } catch {
    decoder?.close();
    return undefined;
  }
  let pixels = await createImageBitmap(frame, { premultiplyAlpha: 'premultiply' });
  let [frameIndex, resting, closed] = [0, false, false];

  async function advance(): Promise<void> {
    if (!resting && decoder && !closed) {
      frameIndex = (frameIndex + 1) % frameCount;
      frame = (await decoder.decode({ frameIndex })).image;
      const next = await createImageBitmap(frame, { premultiplyAlpha: 'premultiply' });
      pixels.close();
      pixels = next;
      if (!closed) listener();
    }
    schedule();
  }

  function schedule(): void {
    const milliseconds = (frame.duration ?? 0) / 1000;
    frame.close();
    // A damaged frame ends the animation there.
    if (!closed && frameCount > 1)
      setTimeout(() => advance().catch(() => {}), milliseconds > 10 ? milliseconds : DEFAULT_FRAME_MS);
  }

  schedule();
  return {
    get pixels() {
      return pixels;
    },
    width: pixels.width,
    height: pixels.height,
    rate: 0,
    rest(value) {
      resting = value;
    },
    close() {
      closed = true;
      decoder?.close();
      pixels.close();
    },
  };
}
