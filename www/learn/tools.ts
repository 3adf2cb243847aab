import { loadTools } from '../tools';
import type { FunhouseError } from '../types';

type Pixels = Uint8Array | Uint8ClampedArray;

/** `src/tools/` gives the meanings. */
export interface Tools {
  plainSpaces(code: string): string;
  guardLoops(code: string): string;
  loopTrial(code: string): string | undefined;
  judgeTrial(rgba: Pixels): void;
  inertFilter(code: string): string;
  plainError(code: string, message: string, line: number): FunhouseError;
  probeFilter(code: string, call: string, width: number, height: number): string;
  decodeProbe(rgba: Pixels): Float32Array;
  histogram(rgba: Pixels): Uint32Array;
  matchScore(result: Pixels, target: Pixels): number;
  heatMap(result: Pixels, target: Pixels): Uint8Array;
  drawChart(name: string, width: number, height: number): Uint8Array;
}

export const tools = (): Promise<Tools> => loadTools<Tools>();
