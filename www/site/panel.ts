// The tabbed panel beside the stage.

import { arrowStep, byId, followState } from './page';
import { type HistoryMode, h, icon, type Site, type Tab } from './site';
import { TABS } from './tabs';

export function mountPanel(site: Site): void {
  const list = byId('tabs');
  const choose = (tab: Tab | undefined, history?: HistoryMode): void =>
    site.update({ tab: tab === TABS[0] ? undefined : tab?.id }, history);
  const pick = (tab: Tab): void => {
    choose(tab);
    // On a phone the panel starts at the foot of the screen.
    if (document.documentElement.scrollHeight > innerHeight) byId('panel').scrollIntoView();
  };
  const buttons = TABS.map((tab) =>
    h('button', { role: 'tab', id: `tab-${tab.id}`, onclick: () => pick(tab) }, icon(tab.icon), tab.title),
  );
  list.append(...buttons);
  let open: Tab | undefined;
  let unmount: (() => void) | undefined;

  list.onkeydown = (event) => {
    if (!arrowStep(event)) return;
    const at = (TABS.indexOf(open as Tab) + arrowStep(event)) % TABS.length;
    choose(TABS.at(at), 'merge');
    buttons.at(at)?.focus();
  };

  async function show(tab: Tab): Promise<void> {
    unmount?.();
    unmount = undefined;
    // A new container each time, so that a part that is slow to mount cannot write into its successor's.
    const container = h('div', { id: 'tab-panel', role: 'tabpanel', tabIndex: 0 });
    container.setAttribute('aria-labelledby', `tab-${tab.id}`);
    byId('tab-panel').replaceWith(container);
    document.body.classList.toggle('wide-panel', !!tab.wide);
    for (const [at, button] of buttons.entries()) {
      button.ariaSelected = `${TABS[at] === tab}`;
      button.tabIndex = TABS[at] === tab ? 0 : -1;
    }
    try {
      const part = await tab.load();
      if (!container.isConnected) return;
      const cleanup = await part.mount(site, container);
      if (container.isConnected) unmount = cleanup;
      else cleanup();
    } catch (error) {
      const text = `${tab.title} could not load. Check your connection, and reload the page. ${(error as Error).message}`;
      container.replaceChildren(h('p', { className: 'hint', role: 'alert' }, text));
    }
  }

  followState(site, () => {
    const tab = TABS.find(({ id }) => id === site.state.tab) ?? (TABS[0] as Tab);
    if (tab === open) return;
    open = tab;
    show(tab);
  });
}
