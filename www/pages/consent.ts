// Anyone can write a link, so a page that takes URLs from its link asks before it contacts another site.

import { fault } from '../fault';
import { shared } from '../shared';

function ask(host: string): Promise<boolean> {
  const make = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: object): HTMLElementTagNameMap[Tag] =>
    Object.assign(document.createElement(tag), properties);
  const dialog = make('dialog', { className: 'consent', ariaLabel: 'Load from another site?' });
  const form = dialog.appendChild(make('form', { method: 'dialog' }));
  form.append(
    make('p', {
      textContent: `This link uses a picture or video from ${host}. That site will see that you loaded it.`,
    }),
    make('button', { textContent: 'Not now' }),
    make('button', { textContent: 'Load it', value: 'load' }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === 'load');
    };
  });
}

export function askBeforeOtherOrigins(): void {
  const answers = new Map<string, Promise<boolean>>();
  shared.allowUrl = async ({ origin, protocol, host }) => {
    if (protocol === 'data:' || protocol === 'blob:' || (origin === location.origin && origin !== 'null')) return;
    if (!answers.has(origin)) answers.set(origin, ask(host || protocol));
    if (await answers.get(origin)) return;
    answers.delete(origin);
    throw fault('source-blocked', `Nothing was loaded from ${host}. Reload the page to be asked again.`);
  };
}
