// What the site offers its parts: the panel's tabs, and the capture bar.
//
// `base.css` has the colours and shapes as custom properties, and the classes `button` (also with `primary`),
// `icon-button`, `field`, `chips` and `chip`, `hint` and `visually-hidden`. A part brings its own sheet by `adoptStyles`.

import type { Chain } from '../controls/chain';
import type { CameraChoice, FunhouseCam } from '../funhouse';
import type { PageState } from '../pages/fragment';

export { adoptStyles, download, h, icon, iconButton, pickFile } from '../controls/dom';

/** `push` makes a step for Back, and `replace` does not. `merge` makes one step of a run of changes, such as a drag. */
export type HistoryMode = 'push' | 'replace' | 'merge';

export interface MessageOptions {
  /** An error stays until it is dismissed or put right. Other messages fade. */
  isError?: boolean;
  action?: { label: string; run(): void };
}

export interface Site {
  /** The large picture. Change its chain by `update` or `chain`, so that the URL follows. */
  readonly stage: FunhouseCam;
  /** Lies exactly over the picture, and lets the pointer through. */
  readonly overlay: HTMLElement;
  /** Under the stage, in full screen too. */
  readonly captureBar: HTMLElement;
  /** The stage's chain, parsed. */
  readonly chain: Chain;
  /** The URL's fragment. `filters` is always there, and `tab` names the open tab. Parts may add keys. */
  readonly state: Readonly<PageState>;
  /** `undefined` removes a key. */
  update(changes: Record<string, string | undefined>, history?: HistoryMode): void;
  /** Calls `listener` after each change of `state`, by Back too. Returns what stops it. */
  onChange(listener: (previous: Readonly<PageState>) => void): () => void;
  /** Offers `handler` each file that is dropped, pasted or picked. It returns true to take it. */
  onFile(handler: (file: File) => boolean): () => void;
  say(text: string, options?: MessageOptions): void;
  /** Call it only for a click. A failure is shown, not thrown. */
  startCamera(choice?: CameraChoice): Promise<void>;
  /** A small element that shows `filters` on the stage's source, and draws only while it is on screen. */
  thumbnail(filters: string): FunhouseCam;
}

/** A tab's module. `mount` fills `container`, and returns what undoes anything that it did outside it. */
export interface Part {
  mount(site: Site, container: HTMLElement): (() => void) | Promise<() => void>;
}

export interface Tab {
  /** Its name in the URL. */
  id: string;
  title: string;
  /** A path for `icon`. */
  icon: string;
  /** Widens the panel to about half the window. */
  wide?: boolean;
  load(): Promise<Part>;
}
