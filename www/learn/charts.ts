// Test charts, which are the sources `chart:<name>`.

import { tools } from './tools';

export const CHARTS: Record<string, string> = {
  grid: 'Grid',
  checkerboard: 'Checkerboard',
  zoneplate: 'Zone plate',
  bars: 'Colour bars',
  ramp: 'Ramp',
  bump: 'One bump',
};

export async function chartImage(url: string, width: number = 1280, height: number = 720): Promise<ImageData> {
  const rgba = (await tools()).drawChart(url.slice('chart:'.length), width, height);
  return new ImageData(new Uint8ClampedArray(rgba), width);
}
