// One filter's code, running on the stage as it is typed.

import { h } from '../controls/dom';
import { defineFilter, describeError, LANGUAGES } from '../define';
import { formatChain } from '../funhouse';
import { detectLanguage } from '../import/detect';
import { type Bench, coalesced, controlsOf } from '../learn/bench';
import { parseChain } from '../library';
import { shared } from '../shared';
import type { FilterSource, FunhouseError, Stage } from '../types';
import { carryCode } from './carry';
import { CodeView } from './code-view';
import { type Draft, Manuscript } from './drafts';
import { runWaiting } from './receive';
import { essence, releases, waiting } from './sources';

const TYPING_PAUSE_MS = 150;

/** Without the arguments that the filter no longer takes. */
async function stillValid(name: string, args: Stage['args']): Promise<Stage['args']> {
  const kept: Stage['args'] = {};
  for (const [key, value] of Object.entries(args)) {
    await parseChain(`${name}(${key}=${value})`).then(
      () => Object.assign(kept, { [key]: value }),
      () => {},
    );
  }
  return kept;
}

/** Fires `change` when it opens another filter, and after each attempt to run. */
export class Editor extends EventTarget {
  readonly node: HTMLElement;
  readonly languageMenu = h('select', { className: 'field', ariaLabel: 'Language' });
  manuscript = new Manuscript({ name: '', code: '', language: 'wgsl' }, '');
  /** The place in the chain that it runs in. */
  index = 0;
  error: FunhouseError | undefined;
  /** Whether it has the stage to itself. */
  readonly #isAlone: boolean;
  readonly #bench: Bench;
  readonly #code: CodeView;
  readonly #translation: CodeView;
  readonly #vertex = h('textarea', { className: 'field code', spellcheck: false, ariaLabel: 'Vertex shader' });
  readonly #vertexPart = h('details', {}, h('summary', {}, 'Vertex shader (.vs)'), this.#vertex);
  readonly #translationPart: HTMLElement;
  readonly #status = h('div', { className: 'status', role: 'status' });
  readonly #refreshControls: () => void;
  readonly #run = coalesced(() => this.#runLatest());
  readonly #signal: AbortSignal;
  /** Whether the arguments in the chain are this filter's. */
  #ownsArguments = false;
  /** Whether it was opened as a link's code that may not run yet. */
  #wasWaiting = false;
  #pause: number | undefined;

  constructor(bench: Bench, signal: AbortSignal, isAlone: boolean) {
    super();
    [this.#bench, this.#signal, this.#isAlone] = [bench, signal, isAlone];
    const root = bench.overlay.getRootNode();
    this.#code = new CodeView(root, 'Code', signal, {
      isWgsl: () => this.manuscript.draft.language === 'wgsl',
      edited: (code, wasPasted) => {
        // A scrap of GLSL has none of the marks that tell it from WGSL.
        const found = wasPasted && detectLanguage(code);
        this.edit(found && (found !== 'wgsl' || /\bfn\b/.test(code)) ? { code, language: found } : { code });
      },
    });
    this.#translation = new CodeView(root, 'Translated WGSL', signal);
    this.#translationPart = h('details', {}, h('summary', {}, 'Translated WGSL'), this.#translation.node);
    this.languageMenu.append(...Object.entries(LANGUAGES).map(([value, title]) => h('option', { value }, title)));
    this.languageMenu.onchange = () => this.edit({ language: this.languageMenu.value as Draft['language'] });
    this.#vertex.oninput = () => this.edit({ vertex: this.#vertex.value || undefined });
    const [controls, refreshControls] = controlsOf(bench, () => (this.#ownsArguments ? this.index : -1), signal);
    this.#refreshControls = refreshControls;
    const parts = [this.#code.node, this.#status, controls, this.#vertexPart, this.#translationPart];
    this.node = h('div', { className: 'editor' }, ...parts);
    releases.addEventListener('change', () => this.#wasWaiting && this.#show(), { signal });
    carryCode(bench);
  }

  get isOnStage(): boolean {
    return this.#bench.chain.stages[this.index]?.filter.name === this.manuscript.draft.name;
  }

  /** Opens a filter, and puts it at `index` in the chain. `origin` is for the draft that it may become. */
  open(source: FilterSource | Draft, origin: string, index: number = this.index): Promise<void> {
    this.manuscript = new Manuscript(source, origin);
    this.index = index;
    this.#ownsArguments = this.isOnStage;
    return this.#show();
  }

  /** Opens something that has no other home, and so is a draft at once. */
  openNew(source: FilterSource): Promise<void> {
    const manuscript = new Manuscript(source, '');
    manuscript.change({});
    this.manuscript = manuscript;
    this.#ownsArguments = false;
    return this.#show();
  }

  /** As an edit, which can be undone. */
  replace({ code, language, vertex }: FilterSource): void {
    this.#code.replace(code);
    this.#vertex.value = vertex ?? '';
    this.edit({ code, language, vertex });
  }

  edit(changes: Partial<Draft>): void {
    this.manuscript.change(changes);
    this.#describe();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(this.#run, TYPING_PAUSE_MS);
  }

  #show(): Promise<void> {
    const { name, code, vertex = '' } = this.manuscript.draft;
    this.#wasWaiting = this.#vertex.readOnly = waiting.has(name) && !this.manuscript.isDraft;
    this.languageMenu.disabled = this.#wasWaiting;
    this.error = undefined;
    this.#vertex.value = vertex;
    this.#code.open(code, this.#wasWaiting);
    // Past the lesson, to the code.
    this.#code.goTo(code.slice(0, Math.max(code.search(/^fn /m), 0)).split('\n').length, false);
    this.#describe();
    return this.#run();
  }

  async #runLatest(): Promise<void> {
    const { manuscript } = this;
    const { draft, isDraft } = manuscript;
    const known = shared.sources?.get(draft.name);
    const isDefined = known ? known.wgsl !== undefined && essence(known) === essence(draft) : !isDraft;
    const isLatest = (): boolean => this.manuscript === manuscript && !this.#signal.aborted;
    let error: FunhouseError | undefined;
    try {
      if (!isDefined && !this.#wasWaiting) await defineFilter(draft.name, draft.code, draft);
      if (isDraft) waiting.delete(draft.name);
      if (isDraft && manuscript.isStored && draft.ran !== essence(draft)) manuscript.change({ ran: essence(draft) });
      if (isLatest()) await this.#putOnStage(draft.name);
    } catch (thrown) {
      error = thrown as FunhouseError;
    }
    // An error's line is of no use once the code has changed again.
    if (!isLatest() || essence(manuscript.draft) !== essence(draft)) return;
    this.error = error;
    this.#code.mark(error);
    if (draft.language !== 'wgsl') this.#translation.open(shared.sources?.get(draft.name)?.wgsl ?? '');
    this.#describe();
    this.dispatchEvent(new Event('change'));
  }

  async #putOnStage(name: string): Promise<void> {
    const bench = this.#bench;
    const old = bench.chain.stages;
    const args = this.#ownsArguments ? (old[this.index]?.args ?? {}) : {};
    this.index = this.#isAlone ? 0 : Math.min(this.index, old.length);
    this.#ownsArguments = true;
    const stages = [];
    const others: { filter: { name: string }; args: Stage['args'] }[] = this.#isAlone ? [] : old;
    for (const stage of others.toSpliced(this.index, 1, { filter: { name }, args })) {
      stages.push(stage.filter.name === name ? { ...stage, args: await stillValid(name, stage.args) } : stage);
    }
    const filters = formatChain(stages);
    if (filters !== formatChain(old)) bench.update({ filters }, this.isOnStage ? 'replace' : 'push');
  }

  #describe(): void {
    const { draft, isDraft, isStored } = this.manuscript;
    const { error } = this;
    this.languageMenu.value = draft.language;
    this.#vertexPart.hidden = draft.language !== 'isf';
    this.#translationPart.hidden = draft.language === 'wgsl';
    this.#refreshControls();
    const unsaved = 'This browser would not save your draft. Download it to keep it.';
    const note = !isDraft ? 'Change anything: the picture follows.' : isStored ? `Saved as ${draft.name}.` : unsaved;
    const goToError = (): void => this.#code.goTo(error?.line ?? 1, true);
    const agree = (): Promise<void> => runWaiting(this.#bench.stage);
    const parts = this.#wasWaiting
      ? [
          'This came in a link, and has not run.',
          h('button', { className: 'button primary', onclick: agree }, 'Run it'),
        ]
      : [error ? h('button', { className: 'problem', onclick: goToError }, describeError(error)) : '', note];
    // Unchanged, so that a screen reader does not say it at every key.
    if (this.#status.textContent !== h('p', {}, ...parts).textContent) this.#status.replaceChildren(...parts);
  }
}
