// Measurements that follow the stage's picture.

import { anyEngine } from '../loader';
import { Offscreen } from '../offscreen';
import type { Bench } from './bench';

const SHORTEST_REST_MS = 40;
/** Reading pixels back holds up the picture, so it gets at most a third of the time. */
const REST_PER_WORK = 2;

/**
 * Runs `measure`, with `views` pictures to draw in, whenever the stage has drawn and `node` is on screen. Gives a
 * function that asks for a run. A failure goes to `failed`.
 */
export function whileShown(
  { stage, chain }: Bench,
  node: HTMLElement,
  signal: AbortSignal,
  measure: (view: (name: string) => Offscreen) => Promise<void>,
  failed: (error: Error) => void,
): () => void {
  const views = new Map<string, Offscreen>();
  let [isShown, measuredFrame] = [false, -1];
  const ask = (): void => {
    measuredFrame = -1;
  };
  const sight = new IntersectionObserver((entries) => {
    isShown = !!entries.at(-1)?.isIntersecting;
  });
  sight.observe(node);
  chain.addEventListener('change', ask, { signal });
  stage.addEventListener('sourcechange', ask, { signal });
  signal.addEventListener('abort', () => {
    sight.disconnect();
    for (const view of views.values()) view.close();
  });

  async function loop(): Promise<void> {
    const engine = await anyEngine();
    const view = (name: string): Offscreen => {
      signal.throwIfAborted();
      return views.get(name) ?? (views.set(name, new Offscreen(engine)).get(name) as Offscreen);
    };
    while (!signal.aborted) {
      const start = performance.now();
      if (isShown && !document.hidden && stage.picture && stage.stats.frames !== measuredFrame) {
        measuredFrame = stage.stats.frames;
        await measure(view).catch((error: Error) => signal.aborted || failed(error));
      }
      const rest = Math.min((performance.now() - start) * REST_PER_WORK, 1000);
      await new Promise((resolve) => setTimeout(resolve, Math.max(rest, SHORTEST_REST_MS)));
    }
  }
  loop().catch(failed);
  return ask;
}
