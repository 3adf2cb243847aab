// Small elements that follow the stage's source.

import type { FunhouseCam } from '../funhouse';
import { h } from './site';

type Followed = Pick<FunhouseCam, 'src' | 'srcObject' | 'selfie' | 'time'>;

/** Returns what makes one. */
export function thumbnails(stage: FunhouseCam): (filters: string) => FunhouseCam {
  const followed: Followed = { src: 'camera', srcObject: null, selfie: stage.selfie, time: stage.time };
  const share = (changes: Partial<Followed>): void => {
    Object.assign(followed, changes);
    for (const element of document.querySelectorAll('funhouse-cam.thumbnail')) Object.assign(element, changes);
  };
  // Only a source that the stage could open, so that a refused URL is asked about once.
  stage.addEventListener('sourcechange', () => share({ src: stage.src, srcObject: stage.srcObject }));
  new MutationObserver(() => share({ selfie: stage.selfie, time: stage.time })).observe(stage, {
    attributeFilter: ['selfie', 'time'],
  });
  return (filters) =>
    h('funhouse-cam', { className: 'thumbnail', ariaHidden: 'true', quiet: true, filters, ...followed });
}
