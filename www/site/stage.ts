// The large picture, and what lies over it.

import { handles } from '../controls/handles';
import { FULL_SCREEN, SIX } from '../controls/icons';
import { CLASSICS } from './looks';
import { complain } from './messages';
import { byId, followState } from './page';
import { iconButton, type Site } from './site';
import { lookButton } from './strip';

/** Never `autostart`: a link must not open the camera. */
const LINKED_ATTRIBUTES = ['filters', 'selfie', 'time', 'resolution', 'backend', 'code'];
const BACKENDS = { webgpu: 'WebGPU', webgl2: 'WebGL2' };

export function linkStage(site: Site): void {
  const { stage } = site;
  const apply = (previous: Site['state']): void => {
    const now = site.state;
    for (const name of LINKED_ATTRIBUTES) {
      if (now[name] !== previous[name]) Reflect.set(stage, name, now[name]);
    }
    // Until the visitor agrees, `camera` shows the sample. So Back changes the look, and leaves the camera alone.
    const [src, oldSrc] = [now.src || 'camera', previous.src || 'camera'];
    if (src !== oldSrc) Object.assign(stage, { src, srcObject: null });
  };
  apply({});
  site.onChange(apply);
}

function showRate({ stage }: Site): void {
  const corner = byId('rate');
  let last = { frames: 0, at: performance.now() };
  setInterval(() => {
    const { backend, frames } = stage.stats;
    const at = performance.now();
    const rate = Math.round(((frames - last.frames) * 1000) / (at - last.at));
    corner.textContent = backend
      ? `${BACKENDS[backend]} · ${frames > last.frames ? `${rate || '<1'} fps` : 'still'}`
      : '';
    last = { frames, at };
  }, 1000);
}

function overviewButton(site: Site): HTMLButtonElement {
  const overview = byId('overview');
  const isOpen = (): boolean => site.state.view === 'six';
  const button = iconButton(SIX, 'The six classics side by side', () =>
    site.update({ view: isOpen() ? undefined : 'six' }),
  );
  overview.append(...CLASSICS.map((look) => lookButton(site, look)));
  followState(site, () => {
    if (!isOpen() && overview.contains(document.activeElement)) button.focus();
    overview.hidden = !isOpen();
    button.ariaPressed = `${isOpen()}`;
  });
  return button;
}

function fullScreenButton(): HTMLButtonElement {
  const button = iconButton(FULL_SCREEN, 'Full screen', () =>
    (document.fullscreenElement ? document.exitFullscreen() : byId('studio').requestFullscreen()).catch(complain),
  );
  button.hidden = !document.fullscreenEnabled;
  return button;
}

export function mountStage(site: Site): void {
  const { stage } = site;
  stage.after(handles(site.chain, stage, new AbortController().signal));
  byId('stage-tools').append(overviewButton(site), fullScreenButton());
  stage.addEventListener('sourcechange', () => {
    const { width = 16, height = 9 } = stage.picture ?? {};
    document.documentElement.style.setProperty('--aspect', `${width / height}`);
  });
  showRate(site);
}
