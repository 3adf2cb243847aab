// <funhouse-cam>. `docs/element.md` is its reference.

import loaders from 'funhouse:filters';
import type { Notice, Settings, Shell } from '../engine';
import { engineFor } from '../loader';
import { type Media, openMedia } from '../media';
import { shared } from '../shared';
import type { CameraChoice, FunhouseError, Picture, Stage, Stats } from '../types';
import { ATTRIBUTES, WithAttributes } from './attributes';
import { Chrome } from './chrome';
import { Outlet } from './outlet';
import { View } from './view';

type Source = MediaStream | Blob | ImageBitmap;

export class FunhouseCam extends WithAttributes {
  static observedAttributes: readonly string[] = ATTRIBUTES;

  readonly #chrome = new Chrome(this);
  readonly #stats: Stats = { backend: null, frames: 0, passes: 0 };
  readonly #nearness = new IntersectionObserver(
    (entries) => {
      this.#visible = !!entries.at(-1)?.isIntersecting;
      this.#update();
    },
    { rootMargin: '100px' },
  );
  readonly #resizes = new ResizeObserver(() => this.#update());
  #view: View | undefined;
  #outlet: Outlet | undefined;
  #controls: Promise<void> | undefined;
  #attach: typeof import('../learn/attach').attach | undefined;
  #srcObject: Source | null = null;
  #picture: Picture | null = null;
  #media: Media | undefined;
  /** What is wrong with the settings, and what went wrong with the camera. */
  #fault: FunhouseError | undefined;
  #mishap: FunhouseError | undefined;
  #visible = false;
  #updateQueued = false;
  #autostarted = false;
  /** Calls under way, which need the view even off the page. */
  #calls = 0;
  /** The latest `start()`, until it is stopped. */
  #claim: object | undefined;

  constructor() {
    super();
    this.#chrome.start.onclick = () => this.start().catch(() => {});
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave'] as const) {
      this.#chrome.frame.addEventListener(type, ({ clientX, clientY, buttons }) => {
        const over = type !== 'pointerleave';
        this.#view?.engine.movePointer(this.#view.id, ...this.uvAt(clientX, clientY), over, over && buttons === 1);
      });
    }
  }

  connectedCallback(): void {
    // Properties that were set before the element was defined hide the real ones.
    for (const name of [...ATTRIBUTES, 'srcObject']) {
      const own = Object.getOwnPropertyDescriptor(this, name);
      if (own && Reflect.deleteProperty(this, name)) Reflect.set(this, name, own.value);
    }
    if (!shared.chosen) shared.chooser ??= this;
    this.#nearness.observe(this);
    this.#resizes.observe(this);
    document.addEventListener('slidechanged', this.#onSlideChange);
    this.#update();
  }

  disconnectedCallback(): void {
    // A move puts it back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#nearness.disconnect();
      this.#resizes.disconnect();
      document.removeEventListener('slidechanged', this.#onSlideChange);
      if (shared.chooser === this) shared.chooser = undefined;
      this.#visible = this.#autostarted = false;
      if (!this.#outlet) this.stop();
      this.#update();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (name === 'src' || name === 'autostart') this.#autostarted = false;
    if (name === 'src') this.#mishap = this.#claim = undefined;
    this.#update();
  }

  get srcObject(): Source | null {
    return this.#srcObject;
  }

  set srcObject(source: Source | null | undefined) {
    this.#srcObject = source ?? null;
    if (source) this.#mishap = this.#claim = undefined;
    this.#update();
  }

  get stats(): Stats {
    return { ...this.#stats };
  }

  get picture(): Picture | null {
    return this.#picture;
  }

  get deviceId(): string | undefined {
    return this.#media?.deviceId;
  }

  get track(): MediaStreamTrack | undefined {
    return this.#media?.track;
  }

  get stages(): Stage[] {
    return this.#view?.engine.stages(this.#view.id) ?? [];
  }

  async start({ deviceId, facingMode }: CameraChoice = {}): Promise<void> {
    if (this.#fault?.code !== 'playback-blocked') {
      this.srcObject = null;
      if (this.src !== 'screen') this.src = 'camera';
    }
    const claim = {};
    this.#claim = claim;
    this.#autostarted = true;
    this.#mishap = undefined;
    await this.#use(async (view) => {
      if (this.#claim !== claim) return;
      try {
        await view.engine.start(view.id, deviceId ? { deviceId: { exact: deviceId } } : facingMode && { facingMode });
      } catch (error) {
        this.#report(error, true);
        throw error;
      }
      // So that `picture` is the camera's by now. A bad chain is not the camera's failure.
      if (this.#claim === claim) await view.rendered().catch(() => {});
    });
  }

  stop(): void {
    this.#claim = undefined;
    this.#view?.engine.stop(this.#view.id);
    this.#update();
  }

  rendered(): Promise<void> {
    return this.#use((view) => view.rendered());
  }

  snapshotCanvas(): Promise<HTMLCanvasElement> {
    return this.#use(async (view) => {
      const canvas = document.createElement('canvas');
      while (!view.engine.snapshot(view.id, canvas)) await view.rendered();
      return canvas;
    });
  }

  async snapshot(type: string = 'image/png'): Promise<Blob> {
    const canvas = await this.snapshotCanvas();
    return new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture is too large to save.'))), type),
    );
  }

  /** Filters one frame of a video of your own, at `seconds`. Filters that remember frames take it as the next. */
  async filterFrame(frame: ImageBitmapSource, seconds: number): Promise<HTMLCanvasElement> {
    const bitmap = await createImageBitmap(frame);
    if (this.#srcObject instanceof ImageBitmap && this.#view) {
      this.#view.engine.replaceFrame(this.#view.id, await openMedia(bitmap, false, 8192, () => {}));
      bitmap.close();
    } else this.srcObject = bitmap;
    this.time = seconds;
    return this.snapshotCanvas();
  }

  captureStream(): MediaStream {
    this.#outlet ??= new Outlet(
      () => this.#view?.engine.beat(),
      () => {
        this.#outlet = undefined;
        if (!this.isConnected) this.stop();
        this.#update();
      },
    );
    this.#outlet.follow(this.#srcObject instanceof MediaStream ? this.#srcObject : this.#media?.pixels);
    this.#update();
    return this.#outlet.open();
  }

  uvAt(clientX: number, clientY: number): [number, number] {
    const box = this.#chrome.picture.getBoundingClientRect();
    const { width, height } = this.#picture ?? box;
    const fit = this.#fit();
    const scale = Math[fit === 'cover' ? 'max' : 'min'](box.width / width, box.height / height);
    const [across, down] = fit === 'fill' ? [box.width, box.height] : [width * scale, height * scale];
    return [0.5 + (clientX - box.x - box.width / 2) / across, 0.5 + (clientY - box.y - box.height / 2) / down];
  }

  #fit(): string {
    return getComputedStyle(this).getPropertyValue('--funhouse-fit').trim() || 'contain';
  }

  /** reveal.js keeps the slides that it has left in the page. */
  readonly #onSlideChange = (event: Event & { previousSlide?: Element }): void => {
    if (event.previousSlide?.contains(this)) this.stop();
  };

  #settings(): Settings {
    const { src, selfie } = this;
    const { width, height } = this.#chrome.picture.getBoundingClientRect();
    const density = this.resolution === 'source' ? 0 : devicePixelRatio;
    return {
      filters: this.filters,
      source: this.#srcObject ?? src,
      selfie: selfie === 'auto' ? undefined : selfie === 'on',
      time: this.time,
      paused: this.paused,
      visible: this.#visible,
      width: width * density,
      height: height * density,
      covers: this.#fit() !== 'contain',
      stream: this.#outlet?.canvas,
    };
  }

  /** Runs `job` with an engine that knows the current settings. */
  async #use<T>(job: (view: View) => Promise<T> | undefined): Promise<T> {
    this.#calls++;
    try {
      if (this.#attach || this.matches('[panels],[code],[exercise],[target]')) {
        this.#attach ??= (await import('../learn/attach')).attach;
        await this.#attach(this, (error) => this.#report(error, true));
      }
      const view = this.#view ?? (await this.#openView());
      view.engine.configure(view.id);
      return (await job(view)) as T;
    } finally {
      this.#calls--;
      this.#refresh();
    }
  }

  async #openView(): Promise<View> {
    // Fetched beside the wasm, to save a round trip once that has parsed the chain.
    for (const [word] of this.filters.slice(0, 999).matchAll(/[\w-]+/g)) {
      if (Object.hasOwn(loaders, word) && !shared.catalogue) loaders[word]?.().catch(() => {});
    }
    const engine = await engineFor(this).catch((error: unknown) => {
      if (this.#chrome.fallback.hidden) this.#report(error, false);
      this.#chrome.fallback.hidden = false;
      throw error;
    });
    if (document.querySelector('script[data-name][type^="text/" i]')) {
      await (await import('../editor/scripts')).defineScripts(this.filters).catch((error: unknown) => {
        if (error !== this.#fault) this.#report(error, false);
        throw error;
      });
    }
    const settings = (): Settings => this.#settings();
    const shell: Shell = {
      get settings() {
        return settings();
      },
      show: (canvas) => canvas.parentNode === this.#chrome.picture || this.#chrome.picture.replaceChildren(canvas),
      drawn: (passes) => Object.assign(this.#stats, { passes, frames: this.#stats.frames + 1 }),
      // Listeners may call the engine, so they wait until it has returned.
      notify: (notice, detail) =>
        notice === 'rendered' ? this.#view?.answer(detail) : queueMicrotask(() => this.#take(notice, detail)),
    };
    if (!this.#view) this.#fault = undefined;
    this.#chrome.fallback.hidden = true;
    this.#stats.backend = engine.backend;
    this.#view ??= new View(engine, shell);
    return this.#view;
  }

  #take(notice: Notice, detail: unknown): void {
    if (notice === 'source') {
      const { media, ...picture } = detail as Picture & { media: Media };
      this.#picture = picture;
      this.#media = media;
      this.#outlet?.follow(media.pixels);
    } else if (notice === 'progress') {
      Object.assign(this.#chrome.progress, { value: detail, hidden: detail === 1 });
    } else if (notice === 'chain') this.#chrome.progress.hidden = true;
    else {
      this.#report(detail, notice === 'ended');
      return;
    }
    this.#refresh();
    this.dispatchEvent(
      new CustomEvent(notice === 'progress' ? notice : `${notice}change`, notice === 'progress' ? { detail } : {}),
    );
  }

  #report(thrown: unknown, isMishap: boolean): void {
    const error = thrown as FunhouseError | undefined;
    if (isMishap) this.#mishap = error;
    else this.#fault = error;
    this.#refresh();
    if (error) this.dispatchEvent(new CustomEvent('error', { detail: { code: error.code, message: error.message } }));
  }

  /** Acts on changes, once for all that were made together. */
  #update(): void {
    if (this.#updateQueued) return;
    this.#updateQueued = true;
    queueMicrotask(() => {
      this.#updateQueued = false;
      const inUse = this.#visible || this.#outlet || this.#calls;
      if (this.autostart && this.src === 'camera' && !this.#srcObject && inUse && !this.#autostarted) {
        this.start().catch(() => {});
      } else if (inUse || this.#view) this.#use(() => undefined).catch(() => {});
      else this.#refresh();
    });
  }

  #refresh(): void {
    if (this.#view && !(this.isConnected || this.#calls || this.#outlet || this.#claim)) {
      this.#view.engine.removeView(this.#view.id);
      this.#view = this.#media = undefined;
    }
    if (this.controls && this.#stats.backend) {
      this.#controls ??= import('../controls/overlay').then(({ addControls }) =>
        addControls(this, this.#chrome, (error) => this.#report(error, true)),
      );
    }
    const { src, quiet } = this;
    const { start, fallback } = this.#chrome;
    const awaitsConsent = !this.#srcObject && /^(camera|screen)$/.test(src) && this.#picture?.kind !== src;
    const restarts = this.#fault?.code === 'playback-blocked' || this.#fault?.code === 'camera-muted';
    start.hidden = quiet || !fallback.hidden || !(awaitsConsent || restarts);
    start.textContent = restarts ? 'Start' : src === 'screen' ? 'Share my screen' : 'Use my camera';
    this.#chrome.say(quiet ? undefined : (this.#fault ?? this.#mishap));
  }
}
