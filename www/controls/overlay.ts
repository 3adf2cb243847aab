// What the `controls` attribute adds to an element.

import type { FunhouseCam } from '../funhouse';
import { listCameras } from './cameras';
import { Chain } from './chain';
import controlStyles from './controls.css';
import { adoptStyles, download, h, icon, iconButton } from './dom';
import { handles } from './handles';
import { CAMERA, CAMERA_OFF, PHOTO, SLIDERS, SWITCH } from './icons';
import overlayStyles from './overlay.css';
import { paramRows, resetButton } from './params';

const PARTS = ['params', 'camera', 'snapshot'];

/** A value that names no part, such as `controls="true"`, means them all. */
function chosenParts(value: string | null): string[] {
  if (value === null) return [];
  const named = PARTS.filter((part) => value.toLowerCase().includes(part));
  return named.length ? named : PARTS;
}

function paramSheet(chain: Chain, signal: AbortSignal): [sheet: HTMLElement, toggle: HTMLElement] {
  const sheet = h('div', { className: 'sheet' });
  const show = (shown: boolean): void => {
    sheet.hidden = !shown;
    toggle.ariaExpanded = `${shown}`;
  };
  const toggle = iconButton(SLIDERS, 'Settings', () => show(!!sheet.hidden));
  show(true);
  chain.watch(() => {
    const groups = chain.stages.flatMap(({ filter: { title, params } }, index) => {
      if (!params.length) return [];
      const [rows, reset] = [paramRows(chain, index), resetButton(chain, index)];
      const top = h('div', { className: 'group-top' }, title, ...reset.nodes);
      return {
        node: h('div', { className: 'group', role: 'group', ariaLabel: title }, top, ...rows.nodes),
        rows,
        reset,
      };
    });
    sheet.replaceChildren(...groups.map(({ node }) => node));
    toggle.hidden = !groups.length;
    return () => {
      for (const control of groups.flatMap(({ rows, reset }) => [rows, reset])) control.refresh();
    };
  }, signal);
  return [sheet, toggle];
}

function cameraButtons({ element, complain }: Chain, signal: AbortSignal): HTMLElement[] {
  const isLive = (): boolean => /camera|screen/.test(element.picture?.kind ?? '');
  /** The author's source, to go back to. */
  let before: Partial<FunhouseCam> = {};
  const goBack = (): void => {
    Object.assign(element, before);
    before = {};
  };
  let cameras: string[] = [];
  const toggle = iconButton(CAMERA, '', () => {
    if (isLive()) {
      element.stop();
      goBack();
      return;
    }
    if (element.srcObject || !/^(camera|screen)$/.test(element.src)) {
      before = { src: element.src, srcObject: element.srcObject };
    }
    element.start().catch((error: Error) => {
      if (!before.src) return;
      // A change of source takes the element's message away.
      goBack();
      complain(error);
    });
  });
  const next = iconButton(SWITCH, 'Switch camera', () => {
    const deviceId = cameras[(cameras.indexOf(element.deviceId ?? '') + 1) % cameras.length];
    element.start({ deviceId }).catch(() => {});
  });
  const refresh = async (): Promise<void> => {
    const device = element.src === 'screen' ? 'screen sharing' : 'camera';
    toggle.title = toggle.ariaLabel = `Turn ${device} ${isLive() ? 'off' : 'on'}`;
    toggle.classList.toggle('live', isLive());
    toggle.replaceChildren(icon(isLive() ? CAMERA_OFF : CAMERA));
    cameras = element.picture?.kind === 'camera' ? (await listCameras()).map(({ deviceId }) => deviceId) : [];
    next.hidden = cameras.length < 2;
  };
  element.addEventListener('sourcechange', refresh, { signal });
  refresh();
  return [toggle, next];
}

/** Follows the attribute from now on. `report` shows an error, or takes it away. */
export function addControls(
  element: FunhouseCam,
  { frame, picture }: { frame: HTMLElement; picture: HTMLElement },
  report: (error?: Error) => void,
): void {
  for (const css of [controlStyles, overlayStyles]) adoptStyles(css, element.shadowRoot as ShadowRoot);
  const write = (filters: string): void => {
    report();
    element.filters = filters;
    element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  };
  const chain = new Chain(element, write, report);
  const save = (): Promise<void> => element.snapshot().then((photo) => download(photo, 'funhouse.png'), report);
  let closing: AbortController | undefined;

  function build(): void {
    closing?.abort();
    const parts = chosenParts(element.getAttribute('controls'));
    if (!parts.length) return;
    closing = new AbortController();
    const { signal } = closing;
    const [sheet, toggle] = parts.includes('params') ? paramSheet(chain, signal) : [];
    const tools = h(
      'div',
      { className: 'tools' },
      ...(parts.includes('camera') ? cameraButtons(chain, signal) : []),
      parts.includes('snapshot') && iconButton(PHOTO, 'Save a photo', save),
      toggle,
    );
    const controls = h('div', {}, tools, sheet);
    controls.part.add('controls');
    // A slider is not a drag on the picture, and its arrow keys must not turn a slide deck's page.
    for (const type of ['input', 'pointerdown', 'pointermove', 'keydown']) {
      controls.addEventListener(type, (event) => {
        if (!(event instanceof KeyboardEvent) || /^(Arrow|Home|End|.$)/.test(event.key)) event.stopPropagation();
      });
    }
    const layers = sheet ? [handles(chain, picture, signal), controls] : [controls];
    frame.append(...layers);
    signal.addEventListener('abort', () => {
      for (const layer of layers) layer.remove();
    });
  }

  new MutationObserver(build).observe(element, { attributeFilter: ['controls'] });
  build();
}
