// The Embed tab: the stage as a snippet of HTML, with a preview.

import { COPY } from '../controls/icons';
import { ATTRIBUTES } from '../element/attributes';
import type { PageState } from '../pages/fragment';
import { radioChips } from './chips';
import styles from './embed.css';
import { copyText } from './page';
import { adoptStyles, h, icon, type Site } from './site';
import { elementSnippet, embedUrl, FORMATS, iframeSnippet } from './snippet';

const CONTROLS = { params: 'Settings', camera: 'Camera', snapshot: 'Photo' };
const SOURCES = { camera: 'Their camera', sample: 'The sample', screen: 'Their screen', address: 'An address' };

/** Outlives the tab. */
const choices = { format: 'iframe' as keyof typeof FORMATS, controls: new Set(Object.keys(CONTROLS)) };

function row(label: string, ...inputs: HTMLElement[]): HTMLElement {
  return h('div', { className: 'embed-row' }, h('span', { className: 'hint' }, label), ...inputs);
}

function controlChips(changed: () => void): HTMLElement {
  const chips = Object.entries(CONTROLS).map(([part, label]) => {
    const box = h('input', { type: 'checkbox', checked: choices.controls.has(part) });
    box.onchange = () => {
      choices.controls[box.checked ? 'add' : 'delete'](part);
      changed();
    };
    return h('label', { className: 'chip' }, box, label);
  });
  return h('div', { className: 'chips', role: 'group', ariaLabel: 'Controls' }, ...chips);
}

function notes({ stage }: Site): string[] {
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return [
    stage.srcObject &&
      'Your file is on this device only, so a snippet cannot show it. Put it on the web, and choose “An address”.',
    isLocal && 'This copy of Funhouse runs on your computer only. Publish it, and copy the snippet from there.',
    choices.format === 'element' &&
      'The element needs a page that allows scripts. Most course sites take only iframes.',
  ].filter((note) => typeof note === 'string');
}

export function mount(site: Site, container: HTMLElement): () => void {
  adoptStyles(styles);
  const { src } = site.stage;
  let source = (Object.hasOwn(SOURCES, src) ? src : 'address') as keyof typeof SOURCES;
  const address = h('input', { type: 'url', className: 'field', ariaLabel: 'Address of a picture or video' });
  Object.assign(address, { placeholder: 'https://…/picture.jpg', value: source === 'address' ? src : '' });
  const preview = h('funhouse-cam', { className: 'embed-preview' });
  const code = h('textarea', { className: 'field code', readOnly: true, ariaLabel: 'Snippet', rows: 5 });
  const link = h('a', { className: 'button', target: '_blank' }, 'Open on its own');
  const remarks = h('div', { role: 'status' });

  function attributes(): PageState {
    const { filters, selfie, time, code } = site.state;
    const typed = address.value.trim();
    const url = typed && URL.canParse(typed, location.href) ? new URL(typed, location.href).href : '';
    const parts = Object.keys(CONTROLS).filter((part) => choices.controls.has(part));
    const given = Object.entries({ filters, src: source === 'address' ? url : source, selfie, time });
    return {
      ...(Object.fromEntries(given.filter(([, value]) => value)) as PageState),
      ...(code && { autorun: '', code }),
      ...(parts.length && { controls: parts.length === Object.keys(CONTROLS).length ? '' : parts.join(' ') }),
    };
  }

  function refresh(): void {
    const state = attributes();
    const title = `Funhouse: ${site.chain.stages.map(({ filter }) => filter.title).join(', ') || 'no filter'}`;
    // This page has the filters already, and must not run a link's code for a preview.
    for (const name of ATTRIBUTES) if (!/^(code|autorun)$/.test(name)) Reflect.set(preview, name, state[name]);
    code.value = choices.format === 'iframe' ? iframeSnippet(state, title) : elementSnippet(state);
    link.href = embedUrl(state);
    address.hidden = source !== 'address';
    remarks.replaceChildren(...notes(site).map((note) => h('p', { className: 'hint' }, note)));
  }

  const formats = radioChips('Format', FORMATS, choices.format, (format) => {
    choices.format = format;
    refresh();
  });
  const sources = radioChips('Picture', SOURCES, source, (chosen) => {
    source = chosen;
    refresh();
  });
  const copy = h('button', { className: 'button primary' }, icon(COPY), 'Copy the snippet');
  copy.onclick = () => copyText(site, code.value, 'Copied. Paste it into the HTML of your page.');
  code.onfocus = () => code.select();
  address.onchange = refresh;
  preview.addEventListener('input', () => site.update({ filters: preview.filters }, 'merge'));

  container.classList.add('embed');
  container.append(
    preview,
    row('Picture', sources, address),
    row('Controls', controlChips(refresh)),
    row('Format', formats),
    code,
    h('div', { className: 'embed-buttons' }, copy, link),
    remarks,
  );
  const closing = new AbortController();
  // The stage shares a camera that the preview opens, so that the site's "Turn camera off" is there and works.
  preview.addEventListener('sourcechange', () => {
    if (preview.picture?.kind === 'camera' && site.stage.picture?.kind !== 'camera') site.startCamera();
  });
  const sourceChanged = (): void => {
    if (site.stage.picture?.kind !== 'camera' && preview.picture?.kind === 'camera') preview.stop();
    refresh();
  };
  site.stage.addEventListener('sourcechange', sourceChanged, closing);
  site.stage.addEventListener('chainchange', refresh, closing);
  closing.signal.addEventListener('abort', site.onChange(refresh));
  refresh();
  return () => closing.abort();
}
