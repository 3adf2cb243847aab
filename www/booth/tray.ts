// The tray of captures: its button, and the dialog that shows them.

import { CLOSE, COPY, PICTURE } from '../controls/icons';
import { adoptStyles, download, h, icon, iconButton } from '../site/site';
import type { Capture } from './capture';
import { DOWNLOAD, SHARE, TRASH } from './icons';
import { KIND_NAMES } from './settings';
import { deleteCapture, listCaptures, type Refusal, refusalOf, saveCapture } from './store';
import styles from './tray.css';
import { clockText } from './viewfinder';

const REFUSALS: Record<Refusal, string> = {
  full: 'This browser’s storage is full, so this is kept only until you leave. Download it, or delete others.',
  unavailable: 'This browser’s storage is unavailable, so this is kept only until you leave. Download it.',
};

function title({ kind, taken }: Capture): string {
  return `${KIND_NAMES[kind] ?? 'Capture'}, ${new Date(taken).toLocaleString([], { dateStyle: 'medium', timeStyle: 'medium' })}`;
}

function facts({ width, height, seconds, file }: Capture): string {
  const format = file.type.split('/')[1]?.toUpperCase();
  const bytes = file.size < 1e6 ? `${Math.ceil(file.size / 1e3)}\u00a0kB` : `${(file.size / 1e6).toFixed(1)}\u00a0MB`;
  return [format, `${width}×${height}`, seconds && clockText(Math.ceil(seconds - 0.5)), bytes]
    .filter(Boolean)
    .join(' · ');
}

function action(path: string, label: string, onclick: () => void): HTMLButtonElement {
  return h('button', { className: 'button', title: label, onclick }, icon(path), h('span', {}, label));
}

export class Tray {
  readonly button: HTMLButtonElement = h('button', { className: 'booth-tray-button', onclick: () => this.open() });
  readonly #viewer = h('div', { className: 'tray-viewer' });
  readonly #facts = h('p', { className: 'hint' });
  readonly #notice = h('div', { className: 'tray-notice', role: 'status' });
  readonly #actions = h('div', { className: 'tray-actions' });
  readonly #roll = h('div', { className: 'tray-roll', role: 'radiogroup', ariaLabel: 'Captures' });
  readonly #deleteAll = h('button', { className: 'button', onclick: () => this.#delete(this.#captures) }, 'Delete all');
  readonly #dialog = h(
    'dialog',
    { className: 'tray', ariaLabel: 'Tray' },
    h(
      'div',
      { className: 'tray-top' },
      h('h2', {}, 'Your tray'),
      this.#facts,
      iconButton(CLOSE, 'Close', () => this.#dialog.close()),
    ),
    this.#viewer,
    this.#notice,
    this.#actions,
    this.#roll,
    h(
      'div',
      { className: 'tray-foot' },
      h('p', { className: 'hint' }, 'Captures stay on this device, in this browser. Download those you want to keep.'),
      this.#deleteAll,
    ),
  );
  #captures: Capture[] = [];
  /** The object URLs that each part of the tray shows. */
  readonly #urls = new Map<HTMLElement, string[]>();

  constructor() {
    adoptStyles(styles);
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return;
      for (const part of [this.#viewer, this.#roll, this.#notice]) this.#fill(part, () => []);
      this.#dialog.remove();
    };
    this.#dialog.onclick = ({ target, offsetX, offsetY }) => {
      const { offsetWidth, offsetHeight } = this.#dialog;
      const isOutside = Math.min(offsetX, offsetY, offsetWidth - offsetX, offsetHeight - offsetY) < 0;
      if (target === this.#dialog && isOutside) this.#dialog.close();
    };
    this.#showButton();
    this.refresh();
  }

  /** Reads the store again, since other tabs share it. Gives the number of captures. */
  async refresh(): Promise<number> {
    this.#captures = await listCaptures();
    this.#showButton();
    return this.#captures.length;
  }

  /** Shows the newest capture. */
  async open(remark?: string): Promise<void> {
    await this.#list(0);
    if (remark) this.#notice.append(h('p', {}, remark));
    if (this.#dialog.open) return;
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    this.#focus();
  }

  #focus(): void {
    (this.#actions.querySelector('button') ?? this.#dialog.querySelector('button'))?.focus();
  }

  /** Replaces a part's children, and lets go of the files that the old ones showed. */
  #fill(part: HTMLElement, make: (urlOf: (file: Blob) => string) => (Node | string)[]): void {
    for (const url of this.#urls.get(part) ?? []) URL.revokeObjectURL(url);
    const urls: string[] = [];
    this.#urls.set(part, urls);
    part.replaceChildren(...make((file) => urls[urls.push(URL.createObjectURL(file)) - 1] as string));
  }

  #showButton(): void {
    const { 0: newest, length } = this.#captures;
    this.button.ariaLabel = this.button.title = `Tray: ${length || 'no'} capture${length === 1 ? '' : 's'}`;
    this.#fill(this.button, (urlOf) =>
      newest ? [h('img', { src: urlOf(newest.thumbnail), alt: '' }), h('b', {}, `${length}`)] : [icon(PICTURE)],
    );
  }

  async #list(chosen: number): Promise<void> {
    const count = await this.refresh();
    const shown = this.#captures[Math.min(chosen, count - 1)];
    this.#fill(this.#roll, (urlOf) =>
      this.#captures.map((capture) => {
        const input = h('input', { type: 'radio', name: 'capture', checked: capture === shown });
        Object.assign(input, { ariaLabel: title(capture), onchange: () => this.#show(capture) });
        const picture = h('img', { src: urlOf(capture.thumbnail), alt: '', loading: 'lazy' });
        return h('label', {}, input, picture, capture.kind !== 'photo' && h('b', {}, KIND_NAMES[capture.kind]));
      }),
    );
    this.#roll.hidden = this.#deleteAll.hidden = count < 2;
    this.#show(shown);
  }

  #show(capture: Capture | undefined): void {
    const refusal = capture && refusalOf(capture);
    this.#say(refusal && REFUSALS[refusal]);
    this.#facts.textContent = capture ? facts(capture) : '';
    this.#actions.replaceChildren(...(capture ? this.#actionsFor(capture) : []));
    this.#fill(this.#viewer, (urlOf) => {
      if (!capture) return [h('p', {}, 'Nothing here yet. Pull a face and press the shutter.')];
      const [src, label] = [urlOf(capture.file), title(capture)];
      if (capture.kind !== 'video') return [h('img', { src, alt: label })];
      return [
        h('video', { src, poster: urlOf(capture.thumbnail), ariaLabel: label, controls: true, playsInline: true }),
      ];
    });
  }

  #say(text: string | undefined, ...more: Node[]): void {
    this.#notice.replaceChildren(...(text ? [h('p', {}, text), ...more] : []));
  }

  #actionsFor(capture: Capture): HTMLButtonElement[] {
    const { file, name } = capture;
    const files = [new File([file], name, { type: file.type })];
    const share = (): Promise<void> =>
      navigator.share({ files }).catch((error: Error) => {
        if (error.name !== 'AbortError') this.#say('This device would not share the file. Download it instead.');
      });
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
        this.#say('Copied. Paste it anywhere.');
      } catch {
        this.#say('The browser would not let this page copy. Download the picture instead.');
      }
    };
    const save = action(DOWNLOAD, 'Download', () => download(file, name));
    save.classList.add('primary');
    return [
      save,
      navigator.canShare?.({ files }) && action(SHARE, 'Share', share),
      file.type === 'image/png' && action(COPY, 'Copy', copy),
      action(TRASH, 'Delete', () => this.#delete([capture])),
    ].filter((button) => !!button);
  }

  async #delete(captures: readonly Capture[]): Promise<void> {
    const position = this.#captures.indexOf(captures[0] as Capture);
    try {
      for (const capture of captures) await deleteCapture(capture);
    } catch {
      return this.#say('This browser’s storage is unavailable, so it could not be deleted. Reload and try again.');
    }
    const undo = async (): Promise<void> => {
      for (const capture of captures) await saveCapture(capture);
      await this.#list(position);
      this.#focus();
    };
    const button = h('button', { className: 'button', onclick: undo }, 'Undo');
    await this.#list(position);
    this.#say(captures.length > 1 ? `Deleted ${captures.length} captures.` : 'Deleted.', button);
    button.focus();
  }
}
