// The shapes that a capture can be cut to.

export interface Size {
  width: number;
  height: number;
}

/** Width over height. `full` keeps the source's own. */
export const CROPS = { full: undefined, square: 1, portrait: 3 / 4, story: 9 / 16, wide: 16 / 9 } as const;
export type Crop = keyof typeof CROPS;

/** The largest middle part of `source` with that ratio. */
export function cropSize({ width, height }: Size, ratio: number = width / height): Size {
  return {
    width: Math.max(1, Math.min(width, Math.round(height * ratio))),
    height: Math.max(1, Math.min(height, Math.round(width / ratio))),
  };
}

/** No longer than `longest`, with the even sides that video encoders need. */
export function encodableSize({ width, height }: Size, longest: number = Infinity): Size {
  const scale = Math.min(1, longest / Math.max(width, height));
  const even = (side: number): number => Math.max(2, 2 * Math.floor((side * scale) / 2 + 1e-6));
  return { width: even(width), height: even(height) };
}

export function createContext(size: Size, options?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: size.width, height: size.height });
  const context = canvas.getContext('2d', options) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Fills a box, or else the canvas, with the middle of `source`. */
export function drawCovering(
  context: CanvasRenderingContext2D,
  source: HTMLCanvasElement,
  box: Size & { x?: number; y?: number } = context.canvas,
): void {
  const { width, height } = cropSize(source, box.width / box.height);
  const [left, top] = [(source.width - width) >> 1, (source.height - height) >> 1];
  context.drawImage(source, left, top, width, height, box.x ?? 0, box.y ?? 0, box.width, box.height);
}

/** Starts from black, since video and GIF frames have no transparency. */
export function drawFrame(context: CanvasRenderingContext2D, source: HTMLCanvasElement): void {
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  drawCovering(context, source);
}

export function resized(source: HTMLCanvasElement, size: Size): HTMLCanvasElement {
  const context = createContext(size);
  drawCovering(context, source);
  return context.canvas;
}
