// "Download as a page": one HTML file that runs a student's filters with no server. Its stills are of the sample.

import { download, h } from '../controls/dom';
import { defineFilter, describeError } from '../define';
import { HOME, sourcesFor } from '../editor/carry';
import { listDrafts } from '../editor/drafts';
import { pack } from '../editor/link';
import { waiting } from '../editor/sources';
import { fault } from '../fault';
import { formatChain } from '../funhouse';
import { type Bench, paint } from '../learn/bench';
import { anyEngine } from '../loader';
import { drawOnce } from '../offscreen';
import type { FilterSource, FunhouseError } from '../types';
import css from './hand-in.css';

async function standaloneScript(): Promise<string> {
  const own = document.querySelector<HTMLScriptElement>('script[src*="funhouse.standalone"]');
  const url = HOME ? `${HOME}funhouse.standalone.js` : own?.src;
  const response = url ? await fetch(url).catch(() => undefined) : undefined;
  if (!response?.ok)
    throw fault('network', 'The page needs funhouse.standalone.js, which could not be fetched from here.');
  // Either would end the script element early, and both occur only in its strings and patterns.
  return (await response.text()).replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/** Built in a document of its own, where elements do not come alive. */
async function entry(page: Document, source: FilterSource, filters: string): Promise<HTMLElement> {
  const listings = [source.code, source.vertex].map((code) => code && h('pre', {}, h('code', {}, code)));
  const section = page.adoptNode(h('section', {}, h('h2', {}, source.name), ...listings));
  try {
    await defineFilter(source.name, source.code, source);
    const still = h('canvas');
    paint(still, await drawOnce(await anyEngine(), { filters, source: 'sample', time: 1 }));
    const cam = page.createElement('funhouse-cam');
    const attributes = { src: 'camera', filters, controls: '', autorun: '', code: await pack([source]) };
    for (const [name, value] of Object.entries(attributes)) cam.setAttribute(name, value);
    const figure = (caption: string, picture: HTMLElement): HTMLElement => {
      const node = page.adoptNode(h('figure', {}, h('figcaption', {}, caption)));
      node.prepend(picture);
      return node;
    };
    const image = h('img', { src: still.toDataURL('image/webp', 0.85), alt: `The sample through ${source.name}` });
    const pair = page.adoptNode(h('div', { className: 'pair' }));
    pair.append(figure(`Live: ${filters}`, cam), figure('A still, on the sample', image));
    section.firstChild?.after(pair);
  } catch (error) {
    section.firstChild?.after(h('p', {}, `This filter does not run. ${describeError(error as FunhouseError)}`));
  }
  return section;
}

async function handIn(bench: Bench, title: string, sources: FilterSource[]): Promise<Blob> {
  const page = document.implementation.createHTMLDocument(title);
  const script = page.createElement('script');
  const charset = page.createElement('meta');
  script.textContent = await standaloneScript();
  charset.setAttribute('charset', 'utf-8');
  page.documentElement.lang = 'en';
  page.head.prepend(charset, h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }));
  page.head.append(h('style', {}, css));
  const about = 'Made with Funhouse. This page needs no connection, and your camera’s picture never leaves it.';
  const main = page.body.appendChild(h('main', {}, h('h1', {}, title), h('p', {}, about)));
  for (const source of sources) {
    // An image that was picked for a parameter may be private.
    const args = Object.entries(bench.chain.stages.find(({ filter }) => filter.name === source.name)?.args ?? {});
    const settings = Object.fromEntries(args.filter(([, value]) => !/^url\(/i.test(value)));
    main.append(await entry(page, source, formatChain([{ filter: source, args: settings }])));
  }
  page.body.append(script);
  return new Blob(['<!doctype html>\n', page.documentElement.outerHTML], { type: 'text/html' });
}

export function handInForm(bench: Bench): HTMLElement {
  // A draft that could not be saved is only on the stage.
  const all = [...listDrafts(), ...sourcesFor({ filters: bench.state.filters ?? '' })];
  const sources = all.filter(
    ({ name }, at) => !waiting.has(name) && all.findIndex((other) => other.name === name) === at,
  );
  if (!sources.length)
    return h('p', { className: 'hint' }, 'Change a filter first. The page holds those that you write.');
  const boxes = sources.map(() => h('input', { type: 'checkbox', checked: true }));
  const title = h('input', { className: 'field', value: 'My filters', required: true });
  const button = h('button', { className: 'button primary' }, 'Download the page');
  const form = h(
    'form',
    { className: 'form' },
    h(
      'p',
      { className: 'hint' },
      'One file that works offline, with your code and stills of the sample. No face is in it.',
    ),
    h('label', {}, 'Title', title),
    h(
      'div',
      { className: 'row' },
      ...sources.map(({ name }, at) => h('label', { className: 'tick' }, boxes[at], name)),
    ),
    button,
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    try {
      const chosen = sources.filter((_, at) => boxes[at]?.checked);
      if (!chosen.length) throw new Error('Tick at least one filter.');
      const name = title.value.match(/[\p{L}\d]+/gu)?.join('-') ?? 'filters';
      download(await handIn(bench, title.value, chosen), `${name.toLowerCase()}.html`);
    } catch (error) {
      bench.chain.complain(error as Error);
    }
    button.disabled = false;
  };
  return form;
}
