// The element's shadow tree.

import type { FunhouseError } from '../types';
import css from './element.css';

let sheet: CSSStyleSheet | undefined;

export class Chrome {
  /** Fills the element. What is added to it lies over the picture. */
  readonly frame: HTMLElement = document.createElement('div');
  readonly picture: HTMLElement = this.#add('div');
  readonly start: HTMLButtonElement = this.#add('button', 'start');
  readonly progress: HTMLProgressElement = this.#add('progress', 'progress');
  readonly #message: HTMLElement = this.#add('div', 'message');
  /** The element's children, for where it cannot run. */
  readonly fallback: HTMLSlotElement = document.createElement('slot');
  #said: FunhouseError | undefined;

  constructor(element: HTMLElement) {
    // A constructed sheet passes a strict style-src.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    const root = element.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(this.frame, this.fallback);
    this.frame.className = 'frame';
    this.picture.role = 'img';
    this.picture.ariaLabel = 'Filtered picture';
    this.progress.ariaLabel = 'Working';
    this.#message.role = 'alert';
    this.fallback.hidden = true;
  }

  #add<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, part?: string): HTMLElementTagNameMap[Tag] {
    const child = this.frame.appendChild(document.createElement(tag));
    if (part) child.part.add(part);
    child.hidden = !!part;
    return child;
  }

  say(error: FunhouseError | undefined): void {
    if (error === this.#said) return;
    this.#said = error;
    this.#message.hidden = !error;
    this.#message.textContent = error?.message ?? '';
    // Only Chromium tells a host's block from a visitor's refusal.
    if (self !== top && /^(camera|screen)-(blocked|denied)/.test(error?.code ?? '') && /^http/.test(location.href)) {
      const link = Object.assign(document.createElement('a'), { target: '_blank', text: 'Open in a new tab' });
      const point = (): string => (link.href = location.href);
      link.onfocus = link.onpointerdown = point;
      point();
      this.#message.append(' ', link);
    }
  }
}
