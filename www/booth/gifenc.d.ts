// The part of gifenc that we use. It ships no types.

declare module 'gifenc' {
  type Pixels = Uint8Array | Uint8ClampedArray;
  export function quantize(rgba: Pixels, colours: number): number[][];
  export function applyPalette(rgba: Pixels, palette: number[][]): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: number[][] | undefined; delay: number; repeat: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
