import type { Media } from './media';
import type { Backend, FilterListing, Stage } from './types';

/** What `src/web/settings.rs` reads. */
export interface Settings {
  filters: string;
  source: unknown;
  selfie: boolean | undefined;
  time: number | null;
  paused: boolean;
  visible: boolean;
  width: number;
  height: number;
  covers: boolean;
  stream: HTMLCanvasElement | undefined;
}

export type Notice = 'chain' | 'source' | 'fault' | 'ended' | 'progress' | 'rendered';

/** An element's side of a view. The engine is busy while it calls these, so they must not call it. */
export interface Shell {
  readonly settings: Settings;
  show(canvas: HTMLCanvasElement): void;
  drawn(passes: number): void;
  notify(notice: Notice, detail: unknown): void;
}

/** The exports of `src/web/mod.rs`. */
export interface EngineExports {
  init(names: string): void;
  openDevice(): Promise<void>;
  beat(): void;
  describeFilter(name: string, code: string): FilterListing;
  describeChain(chain: string): Stage[] | undefined;
  checkFilter(name: string, code: string): Promise<void>;
  addFilter(name: string, code: string): void;
  addView(shell: Shell): number;
  removeView(id: number): void;
  configure(id: number): void;
  movePointer(id: number, x: number, y: number, over: boolean, down: boolean): void;
  request(id: number): void;
  replaceFrame(id: number, media: Media): void;
  snapshot(id: number, canvas: HTMLCanvasElement): boolean;
  stages(id: number): Stage[] | undefined;
  start(id: number, choice: MediaTrackConstraints | undefined): Promise<void> | undefined;
  stop(id: number): void;
}

/** One wasm instance, with its device open. */
export interface Engine extends EngineExports {
  backend: Backend;
}
