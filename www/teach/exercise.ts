// One exercise: its task, the student's code, and how near that comes to the target.

import { h, iconButton } from '../controls/dom';
import { RESET } from '../controls/icons';
import { fileButtons, handInDrawer } from '../editor/actions';
import { sourcesFor } from '../editor/carry';
import { listDrafts } from '../editor/drafts';
import { Editor } from '../editor/editor';
import { releases, waiting } from '../editor/sources';
import { formatChain } from '../funhouse';
import { type Bench, coalesced, paint, switcher } from '../learn/bench';
import { prose } from '../learn/prose';
import { parseChain } from '../library';
import { shared } from '../shared';
import type { FilterSource } from '../types';
import { type Mark, mark, outputs, overall, PICTURES } from './marking';

export interface Exercise {
  /** The `origin` of the drafts that answer it. */
  id: string;
  title: string;
  /** Markdown. */
  task: string;
  starter: FilterSource;
  /** A chain. */
  target: string;
}

const CAPTIONS = { result: 'Yours', target: 'Target', difference: 'Difference' } as const;

function marksView(): [HTMLElement, HTMLElement, (marks: Mark[]) => void] {
  let [marks, picture]: [Mark[], number] = [[], 0];
  const canvases = Object.entries(CAPTIONS).map(([key, caption]) => ({
    key: key as keyof typeof CAPTIONS,
    caption,
    canvas: h('canvas', { width: 16, height: 9, role: 'img', ariaLabel: caption, className: key }),
  }));
  const draw = (): void => {
    const shown = marks[picture];
    if (shown) for (const { key, canvas } of canvases) paint(canvas, shown[key]);
  };
  const titles = PICTURES.map((title, at): [string, string] => [`${at}`, title]);
  const pictures = switcher('Picture to compare on', titles, (key) => {
    picture = Number(key);
    draw();
  });
  const figures = canvases.map(({ canvas, caption }) => h('figure', {}, h('figcaption', {}, caption), canvas));
  const show = (latest: Mark[]): void => {
    marks = latest;
    draw();
  };
  return [h('div', { className: 'trio' }, ...figures), pictures, show];
}

export async function exerciseView(bench: Bench, exercise: Exercise, signal: AbortSignal): Promise<HTMLElement> {
  const { id, starter, target } = exercise;
  const editor = new Editor(bench, signal, true);
  const [trio, pictures, showMarks] = marksView();
  const meter = h('meter', { max: 100, value: 0, ariaHidden: 'true' });
  const verdict = h('span', { role: 'status' }, 'Comparing…');
  const score = h('div', { className: 'score' }, meter, verdict);
  let targets: ImageData[] | undefined;
  let marked: string | undefined;

  async function compare(): Promise<void> {
    const { name } = editor.manuscript.draft;
    const needed = sourcesFor({ filters: name, target });
    if (needed.some(({ name }) => waiting.has(name))) throw new Error("Run the link's code to begin.");
    if (needed.some(({ wgsl }) => wgsl === undefined)) throw new Error('There is no score until the code runs.');
    const filters = editor.isOnStage ? formatChain(bench.chain.stages.slice(editor.index, editor.index + 1)) : name;
    const now = JSON.stringify([filters, shared.defined.get(name)]);
    if (now === marked || (editor.error && marked)) return;
    await parseChain(filters).catch(() => Promise.reject(new Error('There is no score until the code runs.')));
    targets ??= await outputs(target);
    const marks = await mark(await outputs(filters), targets);
    marked = now;
    meter.value = overall(marks);
    score.dataset.score = `${meter.value}`;
    verdict.replaceChildren(h('b', {}, `${meter.value}`), meter.value === 100 ? ' / 100. A match!' : ' / 100');
    showMarks(marks);
  }

  const rescore = coalesced(() =>
    compare().catch(({ message }: Error) => {
      marked = undefined;
      verdict.textContent = message;
    }),
  );
  const answer = listDrafts().find(({ origin }) => origin === id);
  // A link may hold someone's answer, to be looked at.
  const linked = sourcesFor({ filters: bench.state.filters ?? '' }).find(({ name }) => name !== starter.name);
  const isVisiting = linked && waiting.has(linked.name);
  await editor.open(isVisiting ? linked : (answer ?? starter), id, 0);
  rescore();
  editor.addEventListener('change', rescore);
  bench.chain.addEventListener('change', rescore, { signal });
  releases.addEventListener('change', rescore, { signal });

  const restart = iconButton(RESET, 'Start again', () => waiting.has(starter.name) || editor.replace(starter));
  const buttons = [restart, ...fileButtons(bench, editor, 'exercises')];
  return h(
    'div',
    { className: 'exercise' },
    prose(exercise.task),
    trio,
    h('div', { className: 'row' }, score, pictures),
    editor.node,
    h('div', { className: 'row toolbar' }, editor.languageMenu, ...buttons),
    handInDrawer(bench),
  );
}
