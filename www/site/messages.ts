// The one message over the stage.

import { CLOSE } from '../controls/icons';
import type { FunhouseCam } from '../funhouse';
import { byId } from './page';
import { h, iconButton, type MessageOptions } from './site';

const FADE_MS = 3500;

const region = byId('messages');
let fading: number | undefined;
/** The latest error that a change of the chain may put right. */
let shown: HTMLElement | undefined;

export function hush(): void {
  clearTimeout(fading);
  region.replaceChildren();
}

export function say(text: string, { isError, action }: MessageOptions = {}): HTMLElement {
  hush();
  const act = (): void => {
    hush();
    action?.run();
  };
  const message = h(
    'div',
    { className: isError ? 'message error' : 'message', role: isError ? 'alert' : null },
    h('p', {}, text),
    action && h('button', { className: 'button', onclick: act }, action.label),
    (isError || action) && iconButton(CLOSE, 'Dismiss', hush),
  );
  region.append(message);
  if (!isError && !action) fading = setTimeout(hush, FADE_MS);
  return message;
}

export function complain({ message }: { message: string }): void {
  shown = say(message, { isError: true });
}

function remedy(code: string, restart: () => void): MessageOptions['action'] {
  if (/^(camera-(muted|busy)|source-ended|playback-blocked)$/.test(code)) return { label: 'Start', run: restart };
  if (self !== top && /^(camera|screen)-(blocked|denied)$/.test(code)) {
    return { label: 'Open in a new tab', run: () => open(location.href, '_blank', 'noopener') };
  }
}

/** Shows the stage's errors, each until a change puts it right. */
export function reportErrors(stage: FunhouseCam, restart: () => void): void {
  stage.addEventListener('error', (event: Event) => {
    const { code, message } = (event as CustomEvent<{ code: string; message: string }>).detail;
    shown = say(message, { isError: true, action: remedy(code, restart) });
  });
  stage.addEventListener('chainchange', () => {
    const message = shown;
    if (message?.isConnected)
      stage.rendered().then(
        () => message.remove(),
        () => {},
      );
  });
}
