// An element's place in the engine. It exists only while the element is in use.

import type { Engine, Shell } from '../engine';
import { timerBeat } from './heartbeat';

export class View {
  readonly id: number;
  readonly engine: Engine;
  #waiting: ((fault: unknown) => void)[] = [];

  constructor(engine: Engine, shell: Shell) {
    this.engine = engine;
    this.id = engine.addView(shell);
    engine.configure(this.id);
  }

  rendered(): Promise<void> {
    const stopBeat = timerBeat(this.engine.beat);
    this.engine.request(this.id);
    return new Promise((resolve, reject) => {
      this.#waiting.push((fault) => {
        stopBeat();
        if (fault) reject(fault);
        else resolve();
      });
    });
  }

  /** Takes the engine's answer to `rendered`. */
  answer(fault: unknown): void {
    for (const settle of this.#waiting.splice(0)) settle(fault);
  }
}
