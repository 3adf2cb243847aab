// What can be done with the filter in the editor.

import { h, iconButton } from '../controls/dom';
import { LINK } from '../controls/icons';
import type { Bench } from '../learn/bench';
import type { PageState } from '../pages/fragment';
import { HOME, linkTo } from './carry';
import type { Editor } from './editor';
import { downloadSource } from './files';

const DOWNLOAD = 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14';

/** Copies a link, or shows it in `near` where the browser will not copy, as in many iframes. */
export async function offerLink(bench: Bench, link: string, near: HTMLElement): Promise<void> {
  const field = h('input', { className: 'field link', readOnly: true, value: link, ariaLabel: 'Link' });
  near.querySelector('.link')?.remove();
  try {
    await navigator.clipboard.writeText(link);
    bench.say('Link copied. It carries the code, not your picture.');
  } catch {
    near.append(field);
    field.select();
    bench.say('The link is selected, ready to copy.');
  }
}

export function fileButtons(bench: Bench, editor: Editor, tab: string): HTMLElement[] {
  const share = async (): Promise<void> => {
    if (editor.error) throw new Error('Put the error right first, or download the file to share it as it is.');
    const keys = tab === 'edit' ? ['filters'] : ['filters', 'exercise', 'starter', 'target', 'task'];
    const state: PageState = Object.fromEntries(Object.entries(bench.state).filter(([key]) => keys.includes(key)));
    await offerLink(bench, await linkTo({ ...state, tab }), link.parentElement as HTMLElement);
  };
  const link = iconButton(LINK, 'Copy a link with the code', () => share().catch(bench.chain.complain));
  link.hidden = !HOME;
  return [iconButton(DOWNLOAD, 'Download the file', () => downloadSource(editor.manuscript.draft)), link];
}

/** A part that is built each time that it is opened. */
export function drawer(bench: Bench, title: string, build: () => Promise<HTMLElement>): HTMLElement {
  const summary = h('summary', {}, title);
  const details = h('details', {}, summary);
  details.ontoggle = async () => {
    summary.nextSibling?.remove();
    const content = details.open && (await build().catch(bench.chain.complain));
    summary.nextSibling?.remove();
    if (content) details.append(content);
    if (content) content.scrollIntoView({ block: 'nearest' });
  };
  return details;
}

export function handInDrawer(bench: Bench): HTMLElement {
  return drawer(bench, 'Download as a page', async () => (await import('../teach/hand-in')).handInForm(bench));
}
