// The picture that a brush paints on, and its form in a chain.

import { h } from '../controls/dom';
import { openMedia } from '../media';

export type Uv = [number, number];

/** Finer than `erase` looks, and small enough for a link. */
const LONG_SIDE = 800;
const SHOWN = [255, 79, 139];
const SAVED = [255, 255, 255];

/** Makes each pixel either this colour or clear. With no soft edges, the PNG is a third of the size. */
function stencil(context: CanvasRenderingContext2D, colour: number[]): void {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const [on, off] = [Uint8Array.of(...colour, 255), new Uint8Array(4)];
  for (let at = 0, { data } = image; at < data.length; at += 4) {
    const brightest = Math.max(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
    data.set(brightest * (data[at + 3] ?? 0) > 255 * 127 ? on : off, at);
  }
  context.putImageData(image, 0, 0);
}

function blank(width: number, height: number): CanvasRenderingContext2D {
  return h('canvas', { width, height }).getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export class Mask {
  readonly canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  #loads = 0;

  constructor(aspect: number) {
    const side = (part: number): number => Math.ceil(LONG_SIDE * Math.min(part, 1));
    this.#context = blank(side(aspect), side(1 / aspect));
    this.canvas = this.#context.canvas;
  }

  /** `width` is a part of the picture's width. */
  line(from: Uv, to: Uv, width: number, rubsOut: boolean): void {
    const [context, canvas] = [this.#context, this.canvas];
    context.save();
    context.globalCompositeOperation = rubsOut ? 'destination-out' : 'source-over';
    Object.assign(context, { strokeStyle: `rgb(${SHOWN})`, lineWidth: width * canvas.width, lineCap: 'round' });
    context.beginPath();
    context.moveTo(from[0] * canvas.width, from[1] * canvas.height);
    // A line with no length would leave no dot.
    context.lineTo(to[0] * canvas.width + 0.01, to[1] * canvas.height);
    context.stroke();
    context.restore();
  }

  clear(): void {
    this.#context.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** Replaces the painting with a picture, unless another is asked for before it arrives. */
  async load(url: string | undefined): Promise<void> {
    const turn = ++this.#loads;
    const media = url ? await openMedia(url, true, 4096, () => {}) : undefined;
    if (turn === this.#loads) {
      this.clear();
      if (media) this.#context.drawImage(media.pixels, 0, 0, this.canvas.width, this.canvas.height);
      stencil(this.#context, SHOWN);
    }
    media?.close();
  }

  toUrl(): string {
    const copy = blank(this.canvas.width, this.canvas.height);
    copy.drawImage(this.canvas, 0, 0);
    stencil(copy, SAVED);
    return copy.canvas.toDataURL();
  }
}
