// What the booth shows over the picture.

import { adoptStyles, h, type Site } from '../site/site';
import { setTorch } from './camera';
import { CROPS, type Crop, cropSize, resized } from './crop';
import styles from './viewfinder.css';

/** Long enough for the camera's exposure to follow the light. */
const FLASH_MS = 600;

/** Rejects when `cancel` fires. */
export function pause(milliseconds: number, cancel: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    cancel.throwIfAborted();
    cancel.addEventListener('abort', () => reject(cancel.reason));
    setTimeout(resolve, milliseconds);
  });
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;
}

export class Viewfinder {
  readonly #site: Site;
  readonly #mask = h('div', { className: 'booth-mask', hidden: true });
  readonly #count = h('div', { className: 'booth-count', ariaLive: 'assertive' });
  readonly #badge = h('div', { className: 'booth-badge', role: 'timer' });
  readonly #shots = h('div', { className: 'booth-shots' });
  /** A popover, to cover the page in full screen too. */
  readonly #light = h('div', { className: 'booth-light', popover: 'manual' });

  constructor(site: Site) {
    this.#site = site;
    adoptStyles(styles);
    site.overlay.append(this.#mask, this.#shots, this.#count, this.#badge, this.#light);
  }

  showCrop(crop: Crop): void {
    const { picture } = this.#site.stage;
    this.#mask.hidden = !picture || crop === 'full';
    if (!picture) return;
    const { width, height } = cropSize(picture, CROPS[crop]);
    this.#mask.style.inset = `${50 - (50 * height) / picture.height}% ${50 - (50 * width) / picture.width}%`;
  }

  async countDown(seconds: number, cancel: AbortSignal): Promise<void> {
    cancel.throwIfAborted();
    for (let left = seconds; left > 0; left--) {
      this.#count.replaceChildren(h('span', {}, `${left}`));
      await pause(1000, cancel);
    }
    this.#count.replaceChildren();
  }

  /** Takes a shot under the camera's lamp, or else by the light of a white screen. */
  async withFlash<Shot>(shoot: () => Promise<Shot>, cancel: AbortSignal): Promise<Shot> {
    const { stage } = this.#site;
    const hasTorch = await setTorch(stage, true);
    this.#light.togglePopover(!hasTorch);
    try {
      await pause(FLASH_MS, cancel);
      return await shoot();
    } finally {
      this.#light.togglePopover(false);
      if (hasTorch) setTorch(stage, false);
    }
  }

  /** The shutter's blink. */
  blink(): void {
    this.#play(h('div', { className: 'booth-blink' }));
  }

  /** A print of the shot drops towards the tray. */
  eject(shot: HTMLCanvasElement): void {
    this.#play(Object.assign(small(shot, 480), { className: 'booth-print' }));
  }

  /** Adds to the shots of a strip so far. */
  pin(shot: HTMLCanvasElement): void {
    this.#shots.append(small(shot, 160));
  }

  label(text: string, isRecording: boolean = false): void {
    this.#badge.textContent = text;
    this.#badge.classList.toggle('recording', isRecording);
  }

  clear(): void {
    for (const part of [this.#count, this.#badge, this.#shots]) part.replaceChildren();
  }

  /** Shows an element for as long as its animation lasts, which is not at all under reduced motion. */
  #play(element: HTMLElement): void {
    this.#site.overlay.append(element);
    Promise.allSettled(element.getAnimations().map(({ finished }) => finished)).then(() => element.remove());
  }
}

function small(shot: HTMLCanvasElement, height: number): HTMLCanvasElement {
  return resized(shot, { width: Math.min(4 * height, Math.ceil((height * shot.width) / shot.height)), height });
}
