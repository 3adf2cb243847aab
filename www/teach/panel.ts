// Exercises: the list, or the one that the page's state names.

import { h, iconButton } from '../controls/dom';
import { BACK } from '../controls/icons';
import { defineFilter } from '../define';
import { digest, essence, sourceOf } from '../editor/sources';
import { PLAIN } from '../editor/templates';
import { fault } from '../fault';
import { type Bench, follower, isInElement, succession } from '../learn/bench';
import type { PageState } from '../pages/fragment';
import type { Exercise } from './exercise';
import { EXERCISES } from './exercises';

const NO_EXERCISE = { exercise: undefined, starter: undefined, target: undefined, task: undefined };

async function define(name: string, code: string): Promise<string> {
  await defineFilter(name, code);
  return name;
}

async function exerciseOf({ exercise = '', starter, target, task = '' }: Readonly<PageState>): Promise<Exercise> {
  if (target) {
    const source = await sourceOf(starter?.trim().toLowerCase() || (await define('start-answer', PLAIN)));
    const id = digest(JSON.stringify([essence(source), target, task]));
    return {
      id,
      title: exercise || 'Exercise',
      task: task || 'Make your result match the target.',
      starter: source,
      target,
    };
  }
  const name = exercise.trim().toLowerCase();
  const lesson = Object.hasOwn(EXERCISES, name) && EXERCISES[name];
  if (!lesson) throw fault('link', `There is no exercise “${exercise}”. Try ${Object.keys(EXERCISES).join(', ')}.`);
  const code = `fn shade(uv: vec2f) -> vec4f {\n    ${lesson.start}\n}\n`;
  return {
    ...lesson,
    id: `exercise ${name}`,
    starter: await sourceOf(await define(`start-${name}`, code)),
    target: name,
  };
}

function list(bench: Bench, signal: AbortSignal): HTMLElement[] {
  const cards = Object.entries(EXERCISES).map(([exercise, { title, skill }], at) => {
    const words = [h('strong', {}, `${at + 1}. ${title}`), h('span', { className: 'hint' }, skill)];
    const onclick = (): void => bench.update({ exercise });
    return h('button', { className: 'step', onclick }, follower(bench, exercise, signal), ...words);
  });
  const own = 'To set your own, write the solution in the editor, and choose “Make an exercise of this”.';
  return [
    h('h2', {}, 'Write the six classics yourself'),
    h('p', { className: 'hint' }, 'Each takes a line or three. Your score follows as you type.'),
    h('div', { className: 'exercise-list' }, ...cards),
    h('p', { className: 'hint' }, own),
  ];
}

export async function exercisePanel(bench: Bench, signal: AbortSignal): Promise<HTMLElement> {
  const node = h('div', { className: 'workshop teach' });
  const next = succession(signal);
  const keyOf = (state: Readonly<PageState>): string =>
    JSON.stringify(Object.keys(NO_EXERCISE).map((key) => state[key]));
  // An element that was given one exercise keeps to it.
  const hasList = !isInElement(bench) || /exercises/i.test(bench.state.panels ?? '');
  const back = hasList && iconButton(BACK, 'All exercises', () => bench.update(NO_EXERCISE));

  async function show(): Promise<void> {
    const lasting = next();
    let children: HTMLElement[];
    try {
      if (bench.state.exercise || bench.state.target) {
        const [{ exerciseView }] = await Promise.all([import('./exercise'), bench.stage.rendered().catch(() => {})]);
        const exercise = await exerciseOf(bench.state);
        const top = h('div', { className: 'row' }, back, h('h2', {}, exercise.title));
        children = [top, await exerciseView(bench, exercise, lasting)];
      } else children = list(bench, lasting);
    } catch (error) {
      children = [h('div', { className: 'row' }, back, h('p', { className: 'problem' }, (error as Error).message))];
    }
    if (!lasting.aborted) node.replaceChildren(...children);
  }

  signal.addEventListener(
    'abort',
    bench.onChange((previous) => keyOf(previous) !== keyOf(bench.state) && show()),
  );
  await show();
  return node;
}
