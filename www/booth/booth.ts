// The capture bar.

import { adoptStyles, h, icon, type Site } from '../site/site';
import styles from './booth.css';
import { exceedsFullHd, otherSide, sharpen } from './camera';
import { type Kind, type Take, toCapture } from './capture';
import type { Crop } from './crop';
import * as icons from './icons';
import {
  type Choice,
  cycleButton,
  DEFAULTS,
  KIND_NAMES,
  modeSwitch,
  type Settings,
  toggleButton,
  toolButton,
} from './settings';
import { type Phase, sit } from './sitting';
import { refusalOf, saveCapture } from './store';
import { Tray } from './tray';
import { Viewfinder } from './viewfinder';

const INVITATIONS: Record<Kind, string> = {
  photo: 'Take a photo',
  strip: 'Take a strip of four',
  video: 'Record a video',
  gif: 'Record a GIF',
};
const CROP_CHOICES: Choice<Crop>[] = [
  ['full', 'Whole'],
  ['square', '1:1', 'Square, 1:1'],
  ['portrait', '3:4', 'Portrait, 3:4'],
  ['story', '9:16', 'Story, 9:16'],
  ['wide', '16:9', 'Wide, 16:9'],
];
const COUNTDOWN_CHOICES: Choice<number>[] = [
  [0, 'Off'],
  [3, '3 s'],
  [10, '10 s'],
];

export function mount(site: Site, container: HTMLElement): void {
  const { stage } = site;
  const settings = { ...DEFAULTS };
  const viewfinder = new Viewfinder(site);
  const tray = new Tray();
  let phase: Phase = 'ready';
  let stop = new AbortController();

  const setter =
    <Key extends keyof Settings>(key: Key) =>
    (value: Settings[Key]): void => {
      settings[key] = value;
      refresh();
    };
  const modes = modeSwitch(setter('mode'));
  const flash = toggleButton(icons.FLASH, 'Flash', 'Light the shot with the screen or the lamp', setter('flash'));
  const sound = toggleButton(icons.MICROPHONE, 'Sound', 'Record sound too', setter('sound'));
  const bounce = toggleButton(icons.BOUNCE, 'Bounce', 'Play forwards, then backwards', setter('bounce'));
  const largest = toggleButton(
    icons.PIXELS,
    'Max',
    'Use every pixel of the camera',
    setter('largest'),
    settings.largest,
  );
  const crop = cycleButton(icons.CROP, 'Crop', CROP_CHOICES, setter('crop'));
  const timer = cycleButton(icons.TIMER, 'Timer', COUNTDOWN_CHOICES, setter('countdown'));
  const options = h(
    'fieldset',
    { className: 'booth-options', ariaLabel: 'Options' },
    crop,
    timer,
    flash,
    sound,
    bounce,
  );
  const freeze = toggleButton(icons.FREEZE, 'Freeze', 'Hold this frame, and try looks on it', setFrozen);
  const flip = toolButton(icons.FLIP, 'Flip', async () => site.startCamera({ facingMode: await otherSide(stage) }));
  const shutter = h('button', { className: 'booth-shutter', onclick: press }, h('i'));
  const whole = h('button', { className: 'button booth-whole' }, icon(icons.DOWNLOAD), 'Filter the whole video');
  const status = h('p', { className: 'visually-hidden', role: 'status' });
  const left = h('div', { className: 'booth-left' }, tray.button, largest);
  const right = h('div', { className: 'booth-right' }, freeze, flip);
  const bar = h('div', { className: 'booth' }, modes, options, left, shutter, right, whole, status);

  function setFrozen(frozen: boolean): void {
    stage.paused = frozen;
    freeze.ariaPressed = `${frozen}`;
  }

  function refresh(): void {
    const { mode } = settings;
    const labels = {
      ready: INVITATIONS[mode],
      counting: 'Cancel',
      recording: 'Stop recording',
      developing: 'Developing',
    };
    Object.assign(bar.dataset, { mode, phase });
    shutter.ariaLabel = shutter.title = labels[phase];
    modes.disabled = options.disabled = largest.disabled = whole.disabled = phase !== 'ready' && mode !== 'photo';
    flash.hidden = mode !== 'photo' && mode !== 'strip';
    sound.hidden = mode !== 'video';
    bounce.hidden = mode !== 'gif';
    largest.hidden = mode !== 'photo' || !exceedsFullHd(stage);
    whole.hidden = stage.picture?.kind !== 'video';
    if (phase === 'ready') viewfinder.showCrop(settings.crop);
    sharpen(stage, settings.largest && mode === 'photo');
  }

  function enter(next: Phase): void {
    phase = next;
    status.textContent = phase === 'recording' ? 'Recording' : '';
    refresh();
  }

  /** Puts what `make` gives in the tray. The page asks before it closes meanwhile. */
  async function keep(kind: Kind, make: () => Promise<Take | undefined>): Promise<void> {
    const guard = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', guard);
    try {
      const take = await make();
      if (!take) return;
      const capture = await toCapture(kind, take);
      await saveCapture(capture);
      // Photos come one after another, so only they leave the tray shut.
      if (kind !== 'photo' || refusalOf(capture)) await tray.open(take.remark);
      else if ((await tray.refresh()) === 1) site.say('Your photo is in the tray, beside the shutter.');
      status.textContent = `${KIND_NAMES[kind]} added to the tray`;
    } catch (error) {
      site.say((error as Error).message, { isError: true });
    } finally {
      removeEventListener('beforeunload', guard);
      phase = 'ready';
      refresh();
    }
  }

  function press(): void {
    stop.abort();
    if (phase !== 'ready') return;
    stop = new AbortController();
    if (settings.mode !== 'photo') setFrozen(false);
    keep(settings.mode, () => sit({ stage, settings: { ...settings }, viewfinder, stop, enter }));
  }

  whole.onclick = () => {
    if (phase !== 'ready') return;
    phase = 'developing';
    keep('video', async () => (await import('./export-dialog')).exportWithProgress(stage));
  };
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && phase === 'counting') stop.abort();
    if (event.key !== ' ' || event.target !== document.body) return;
    event.preventDefault();
    if (!event.repeat) press();
  });
  const onSourceChange = async (): Promise<void> => {
    setFrozen(false);
    viewfinder.showCrop(settings.crop);
    refresh();
    flip.hidden = !(await otherSide(stage));
  };
  stage.addEventListener('sourcechange', onSourceChange);

  flip.title = 'Switch between the front and back cameras';
  adoptStyles(styles);
  container.replaceChildren(bar);
  onSourceChange();
}
