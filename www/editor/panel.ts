// Edit: any filter's real source.

import { h, iconButton } from '../controls/dom';
import { LANGUAGES } from '../define';
import { type Bench, isInElement } from '../learn/bench';
import type { FilterSource } from '../types';
import { drawer, fileButtons, handInDrawer } from './actions';
import { HOME, sourcesFor } from './carry';
import { type Draft, deleteDraft, draftOf, findDraft, lastEdited, listDrafts } from './drafts';
import { Editor } from './editor';
import { readFiles } from './files';
import { inbox, post, SHADER_FILES } from './inbox';
import { builtIn, digest, essence, sourceOf } from './sources';
import { TEMPLATES } from './templates';

const FOLDER = 'M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2Z';
const BIN = 'M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13';

let isFreshPage = true;

export async function editPanel(bench: Bench, signal: AbortSignal): Promise<HTMLElement> {
  const { chain } = bench;
  const [files] = await Promise.all([builtIn(), bench.stage.rendered().catch(() => {})]);
  const editor = new Editor(bench, signal, false);
  const menu = h('select', { className: 'field', ariaLabel: 'Filter to edit' });
  const chainNames = (): string[] => chain.stages.map(({ filter }) => filter.name);

  async function openNamed(name: string, index: number, resumed?: Draft): Promise<void> {
    const source = await sourceOf(name);
    const origin = digest(essence(source));
    await editor.open(draftOf(source) ?? (resumed?.origin === origin ? resumed : source), origin, index);
  }

  async function choose(kind: string, key: string): Promise<void> {
    const draft = findDraft(key);
    const language = key as FilterSource['language'];
    if (kind === 'stage') await openNamed(chainNames()[Number(key)] ?? '', Number(key));
    else if (kind === 'built-in') await openNamed(key, editor.index);
    else if (kind === 'new') await editor.openNew({ name: 'filter', language, code: TEMPLATES[language] });
    else if (draft) await editor.open(draft, '');
  }

  function list(): void {
    const { draft, isDraft } = editor.manuscript;
    const group = (label: string, kind: string, entries: [string | number, string][]): HTMLElement[] => {
      const options = entries.map(([key, title]) => h('option', { value: `${kind} ${key}` }, title));
      return options.length ? [h('optgroup', { label }, ...options)] : [];
    };
    const twice = (name: string): [string, string] => [name, name];
    const blanks = Object.entries(LANGUAGES).map(([key, title]): [string, string] => [key, `New ${title} filter`]);
    menu.replaceChildren(
      h('option', { value: '', hidden: true }, draft.name),
      ...group('In the chain', 'stage', [...chainNames().entries()]),
      ...group('New', 'new', blanks),
      ...group(
        'Your drafts',
        'draft',
        listDrafts().map(({ name }) => twice(name)),
      ),
      ...group('Built in', 'built-in', Object.keys(files).map(twice)),
    );
    menu.value = '';
    bin.hidden = !isDraft;
  }

  async function takeFiles(): Promise<void> {
    const { source, vertex } = await readFiles(inbox.files.splice(0));
    if (source) await editor.openNew(source);
    else if (editor.manuscript.draft.language === 'isf') editor.replace({ ...editor.manuscript.draft, vertex });
    else throw new Error('A .vs file belongs to an ISF filter. Open its .fs file first, or both together.');
  }

  /** `resumed` is opened in place of the filter that it was made from. */
  async function followChain(resumed?: Draft): Promise<void> {
    // A filter with an error leaves no stages.
    const name = chainNames().at(-1) ?? sourcesFor({ filters: bench.state.filters ?? '' })[0]?.name;
    const latest = lastEdited();
    if (name) await openNamed(name, Math.max(chain.stages.length - 1, 0), resumed);
    else if (latest) await editor.open(latest, '', 0);
    else await editor.openNew({ name: 'filter', language: 'wgsl', code: TEMPLATES.wgsl });
  }

  function remove(): void {
    const { name } = editor.manuscript.draft;
    if (!confirm(`Delete the draft ${name}? This cannot be undone.`)) return;
    deleteDraft(name);
    openNamed('fisheye', editor.index).catch(chain.complain);
  }

  const bin = iconButton(BIN, 'Delete this draft', remove);
  const picker = h('input', { type: 'file', accept: SHADER_FILES, multiple: true, hidden: true });
  picker.onchange = () => {
    if (!post(picker.files ?? [])) bench.say(`A shader's file ends in one of ${SHADER_FILES}`, { isError: true });
    picker.value = '';
  };
  menu.onchange = () => choose(...(menu.value.split(' ') as [string, string])).catch(chain.complain);
  editor.addEventListener('change', list);
  addEventListener('storage', list, { signal });
  inbox.addEventListener('change', () => takeFiles().catch(chain.complain), { signal });

  // The site's address names a draft once it has run. An element's attributes are its author's again after a reload.
  const unnamed = lastEdited();
  await followChain(!unnamed?.ran || (isFreshPage && isInElement(bench)) ? unnamed : undefined);
  isFreshPage = false;
  if (inbox.files.length) takeFiles().catch(chain.complain);
  let names = chainNames().join();
  const onChainChange = (): void => {
    if (names === chainNames().join()) return;
    names = chainNames().join();
    const index = editor.isOnStage ? editor.index : chainNames().indexOf(editor.manuscript.draft.name);
    if (index >= 0) editor.index = index;
    else if (names) followChain().catch(chain.complain);
    list();
  };
  chain.addEventListener('change', onChainChange, { signal });

  const open = iconButton(FOLDER, 'Open a file', () => picker.click());
  const buttons = [open, ...fileButtons(bench, editor, 'edit'), bin];
  const setExercise = async (): Promise<HTMLElement> => (await import('../teach/author')).authorForm(bench, editor);
  const node = h(
    'div',
    { className: 'workshop edit' },
    h('div', { className: 'row toolbar' }, menu, editor.languageMenu, picker, ...buttons),
    editor.node,
    handInDrawer(bench),
    HOME && drawer(bench, 'Make an exercise of this', setExercise),
  );
  node.ondragover = (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault();
  node.addEventListener(
    'drop',
    (event) => !event.defaultPrevented && post(event.dataTransfer?.files ?? []) && event.preventDefault(),
    true,
  );
  return node;
}
