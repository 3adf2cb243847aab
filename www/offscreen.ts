// Pictures drawn to be measured. Unlike a hidden element, this has no say in the page's choice of backend.

import { View } from './element/view';
import type { Engine, Settings } from './engine';

export type Scene = Pick<Settings, 'filters' | 'source'> & Partial<Pick<Settings, 'selfie' | 'time' | 'paused'>>;

export class Offscreen {
  readonly #view: View;
  readonly #canvas = document.createElement('canvas');
  readonly #settings: Settings = {
    filters: '',
    source: 'sample',
    selfie: false,
    time: 0,
    paused: false,
    visible: false,
    width: 0,
    height: 0,
    covers: false,
    stream: undefined,
  };

  constructor(engine: Engine) {
    this.#canvas.getContext('2d', { willReadFrequently: true });
    this.#view = new View(engine, {
      settings: this.#settings,
      show() {},
      drawn() {},
      notify: (notice, detail) => notice === 'rendered' && this.#view.answer(detail),
    });
  }

  /** At the source's size. Wait for one picture before asking for the next. */
  async draw(scene: Scene): Promise<ImageData> {
    const { engine, id } = this.#view;
    Object.assign(this.#settings, scene);
    engine.configure(id);
    while (!engine.snapshot(id, this.#canvas)) await this.#view.rendered();
    const { width, height } = this.#canvas;
    return (this.#canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height);
  }

  close(): void {
    this.#view.answer(new DOMException('The picture is no longer wanted.', 'AbortError'));
    this.#view.engine.removeView(this.#view.id);
  }
}

/** One picture, for which filters that remember frames start empty. */
export async function drawOnce(engine: Engine, scene: Scene): Promise<ImageData> {
  const offscreen = new Offscreen(engine);
  try {
    return await offscreen.draw(scene);
  } finally {
    offscreen.close();
  }
}
