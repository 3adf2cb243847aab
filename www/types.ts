export type Backend = 'webgpu' | 'webgl2';

export interface ParamInfo {
  name: string;
  kind: 'number' | 'integer' | 'point' | 'rect' | 'numbers' | 'colour' | 'choice' | 'image';
  /** The default, as a chain would give it. */
  initial: string;
  min: number;
  max: number;
  options: string[];
  /** `other=option`, or empty if the parameter always matters. */
  when: string;
  help: string;
}

export interface FilterInfo {
  name: string;
  title: string;
  category: string;
  params: ParamInfo[];
}

export interface FilterListing extends FilterInfo {
  /** Markdown. */
  lesson: string;
  code: string;
}

export interface Stage {
  filter: FilterInfo;
  /** The arguments that the chain gave, as text. */
  args: Record<string, string>;
  /** Every parameter as the shader gets it: a colour is RGBA, a choice is its index, and a `url(…)` is -1. */
  values: Record<string, number[]>;
}

export interface Picture {
  width: number;
  height: number;
  kind: 'sample' | 'camera' | 'screen' | 'video' | 'image';
}

export interface Stats {
  backend: Backend | null;
  frames: number;
  passes: number;
}

export interface CameraChoice {
  deviceId?: string;
  facingMode?: 'user' | 'environment';
}

export interface DefineOptions {
  language?: 'wgsl' | 'shadertoy' | 'isf';
  /** An ISF `.vs` file. */
  vertex?: string;
}

/** A user's filter, as they wrote it. */
export interface FilterSource {
  name: string;
  code: string;
  language: NonNullable<DefineOptions['language']>;
  vertex?: string | undefined;
  /** The code or its translation, once it has been allowed to run. */
  wgsl?: string | undefined;
}

/** `docs/errors.md` lists the codes. */
export interface FunhouseError extends Error {
  code: string;
  /** The line in a filter's code, from 1. */
  line?: number;
}
