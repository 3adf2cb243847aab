// A teacher's own exercise, with what is on the stage as its target.

import { h } from '../controls/dom';
import { offerLink } from '../editor/actions';
import { linkTo, sourcesFor } from '../editor/carry';
import type { Editor } from '../editor/editor';
import { digest, essence } from '../editor/sources';
import { PLAIN, TEMPLATES } from '../editor/templates';
import { formatChain } from '../funhouse';
import { detectLanguage } from '../import/detect';
import type { Bench } from '../learn/bench';

export function authorForm(bench: Bench, editor: Editor): HTMLElement {
  const { language } = editor.manuscript.draft;
  const title = h('input', { className: 'field', required: true });
  const task = h('textarea', { className: 'field', required: true, rows: 3 });
  const start = h('textarea', { className: 'field code', required: true, spellcheck: false });
  start.value = language === 'wgsl' ? PLAIN : TEMPLATES[language].replace(/.*uv\.x \+=.*\n/, '');
  const form = h(
    'form',
    { className: 'form' },
    h(
      'p',
      { className: 'hint' },
      'What is on the picture now is the target. A student can dig its code out of the link.',
    ),
    h('label', {}, 'Title', title),
    h('label', {}, 'Task, in Markdown with $maths$', task),
    h('label', {}, 'Starter code', start),
    h('button', { className: 'button primary' }, 'Copy the exercise’s link'),
  );

  async function share(): Promise<void> {
    if (editor.error) throw new Error('Put the error in the solution right first.');
    const { stages } = bench.chain;
    // Under other names, so that the link never stands in for the teacher's own drafts, or for another exercise.
    const solutions = sourcesFor({ filters: formatChain(stages) });
    const alias = (name: string): string => {
      const solution = solutions.find((source) => source.name === name);
      return solution ? `target-${digest(essence(solution))}` : name;
    };
    const target = formatChain(stages.map(({ filter, args }) => ({ filter: { name: alias(filter.name) }, args })));
    const starter = `start-answer-${digest(start.value)}`;
    const sources = [
      { name: starter, code: start.value, language: detectLanguage(start.value) },
      ...solutions.map((source) => ({ ...source, name: alias(source.name) })),
    ];
    const state = {
      filters: starter,
      tab: 'exercises',
      exercise: title.value,
      task: task.value,
      starter,
      target,
    };
    await offerLink(bench, await linkTo(state, sources), form);
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    share().catch(bench.chain.complain);
  };
  return form;
}
