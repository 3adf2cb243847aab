import { loadTools } from './tools';

/** The picture that the `lut` filter reads, from a `.cube` file. */
export async function cubeImage(file: Blob): Promise<ImageData> {
  const tools = await loadTools<{ cubeImage(text: string): Uint8Array }>();
  // One byte over the limit is enough for the parser to refuse it.
  const rgba = new Uint8ClampedArray(tools.cubeImage(await file.slice(0, 100_000_001).text()));
  return new ImageData(rgba, Math.sqrt(rgba.length / 4));
}
