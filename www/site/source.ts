// Where the picture comes from: the camera, a file, or the sample.

import { listCameras } from '../controls/cameras';
import { CAMERA, CAMERA_OFF, CLOSE, PICTURE } from '../controls/icons';
import type { CameraChoice } from '../funhouse';
import { complain, hush } from './messages';
import { byId } from './page';
import { h, icon, pickFile, type Site } from './site';

export const fileHandlers = new Set<(file: File) => boolean>();

const start = byId<HTMLButtonElement>('start');
const picker = h('select', { className: 'field', id: 'cameras', ariaLabel: 'Camera', hidden: true });
let latestFile: File | undefined;

export async function startCamera(site: Site, choice?: CameraChoice): Promise<void> {
  hush();
  latestFile = undefined;
  start.ariaBusy = 'true';
  const { src, srcObject } = site.stage;
  try {
    await site.stage.start(choice);
    const kind = site.stage.picture?.kind;
    if (kind === 'camera' || kind === 'screen') site.update({ src: kind }, 'replace');
    // A bad chain is still bad.
    site.stage.rendered().catch(complain);
  } catch {
    // The stage's error event gives the message. A refusal must not cost the visitor their file.
    if (!site.stage.srcObject) Object.assign(site.stage, { src, srcObject });
  }
  start.ariaBusy = null;
  await fillPicker(site);
}

async function fillPicker({ stage }: Site): Promise<void> {
  const option = ({ deviceId, label }: MediaDeviceInfo, at: number): HTMLOptionElement =>
    h('option', { value: deviceId, selected: deviceId === stage.deviceId }, label || `Camera ${at + 1}`);
  picker.replaceChildren(...(await listCameras()).map(option));
}

async function openFile(site: Site, file: File): Promise<void> {
  if ([...fileHandlers].some((handler) => handler(file))) return;
  latestFile = file;
  // Tried off stage, so that a bad file leaves the camera on.
  const trial = h('funhouse-cam', { srcObject: file, hidden: true, quiet: true });
  document.body.append(trial);
  try {
    await trial.rendered();
    if (latestFile !== file) return;
    hush();
    site.stage.stop();
    site.update({ src: undefined }, 'replace');
    site.stage.srcObject = file;
    await site.stage.rendered();
  } catch (error) {
    complain(error as Error);
  } finally {
    trial.remove();
  }
}

function acceptFiles(site: Site): void {
  const showTarget = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);
  const take = (event: Event, transfer: DataTransfer | null): void => {
    const file = transfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    openFile(site, file);
  };
  addEventListener('dragover', (event) => {
    if (showTarget(!!event.dataTransfer?.types.includes('Files'))) event.preventDefault();
  });
  addEventListener('dragleave', () => showTarget(false));
  addEventListener('drop', (event) => {
    showTarget(false);
    take(event, event.dataTransfer);
  });
  addEventListener('paste', (event) => take(event, event.clipboardData));
}

export function mountSources(site: Site): void {
  const { stage } = site;
  const stop = h('button', { className: 'button', id: 'stop', hidden: true });
  const open = h('button', { className: 'button collapses' }, icon(PICTURE), h('span', {}, 'Open a file'));
  byId('actions').prepend(picker, stop, open);

  function refresh(): void {
    const kind = stage.picture?.kind ?? 'sample';
    const isLive = kind === 'camera' || kind === 'screen';
    const hadFocus = document.activeElement === start || document.activeElement === stop;
    const stopLabel = { camera: 'Turn camera off', screen: 'Stop sharing' }[kind as string] ?? 'Close file';
    start.replaceChildren(icon(CAMERA), stage.src === 'screen' ? 'Share my screen' : 'Use my camera');
    stop.replaceChildren(icon(isLive ? CAMERA_OFF : CLOSE), h('span', {}, stopLabel));
    start.hidden = isLive;
    stop.hidden = kind === 'sample';
    picker.hidden = kind !== 'camera';
    document.body.dataset.source = kind;
    if (hadFocus) (isLive ? stop : start).focus();
  }

  start.onclick = () => site.startCamera();
  picker.onchange = () => site.startCamera({ deviceId: picker.value });
  open.onclick = () => pickFile('image/*,video/*', (file) => openFile(site, file));
  stop.onclick = () => {
    hush();
    stage.stop();
    stage.srcObject = null;
    site.update({ src: undefined }, 'replace');
  };
  stage.addEventListener('sourcechange', refresh);
  navigator.mediaDevices?.addEventListener('devicechange', () => fillPicker(site));
  acceptFiles(site);
  refresh();
}
