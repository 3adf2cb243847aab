// Code that arrives in a link. Until the visitor agrees, only stand-ins run.

import { adoptStyles, h } from '../controls/dom';
import { defineFilter, defineStandIn, describeError } from '../define';
import { fault } from '../fault';
import type { FunhouseCam } from '../funhouse';
import { shared } from '../shared';
import type { FilterSource, FunhouseError } from '../types';
import { draftOf } from './drafts';
import css from './gate.css';
import { asJson, unpack } from './link';
import { builtIn, essence, releases, waiting } from './sources';

/** Links' code that this page has dealt with, and the JSON in it. */
export const settled = new Map<string, string>();
/** That which it wrote itself, from filters that it already has. */
export const packedHere = new Set<string>();

const gates = new WeakMap<FunhouseCam, HTMLElement>();

function showGate(cam: FunhouseCam, text: string, ...buttons: HTMLElement[]): void {
  const root = cam.shadowRoot as ShadowRoot;
  const dismiss = h('button', { onclick: () => gate.remove() }, buttons.length ? 'Not now' : 'Close');
  const gate = h('div', { className: 'gate', role: 'alert' }, h('p', {}, text), ...buttons, dismiss);
  gate.part.add('gate');
  // A press on the picture would drag a filter's point.
  gate.onpointerdown = (event) => event.stopPropagation();
  adoptStyles(css, root);
  gates.get(cam)?.remove();
  gates.set(cam, gate);
  root.querySelector('.frame')?.append(gate);
}

async function run(cam: FunhouseCam, sources: FilterSource[]): Promise<void> {
  gates.get(cam)?.remove();
  for (const source of sources) {
    await defineFilter(source.name, source.code, source).catch((error: FunhouseError) =>
      showGate(cam, `The filter “${source.name}” cannot run. ${describeError(error)}`),
    );
    waiting.delete(source.name);
  }
  releases.dispatchEvent(new Event('change'));
}

/** For a click by which the visitor agrees. */
export function runWaiting(cam: FunhouseCam): Promise<void> {
  return run(
    cam,
    [...waiting].flatMap((name) => shared.sources?.get(name) ?? []),
  );
}

export async function receive(cam: FunhouseCam): Promise<void> {
  const { code, autorun } = cam;
  if (packedHere.has(code)) return;
  gates.get(cam)?.remove();
  if (!code) return;
  let sources: FilterSource[] = [];
  try {
    sources = await unpack(code);
    const files = await builtIn();
    const usurper = sources.find(({ name }) => Object.hasOwn(files, name));
    if (usurper) throw fault('link', `This link would replace the built-in “${usurper.name}”. Rename that filter.`);
    const fresh = sources.filter((source) => {
      const known = shared.sources?.get(source.name);
      return !known?.wgsl || essence(known) !== essence(source);
    });
    const trusted = fresh.filter((source) => autorun || draftOf(source));
    const foreign = fresh.filter((source) => !trusted.includes(source));
    for (const source of foreign) waiting.add(source.name);
    // Trusted code gets one too, so that it can be opened and put right if it has an error.
    for (const source of fresh) await defineStandIn(source);
    await run(cam, trusted);
    if (foreign.length) {
      const go = h('button', { className: 'go', onclick: () => runWaiting(cam) }, 'Run it');
      showGate(cam, 'This link carries code that someone wrote.', go);
    }
  } catch (error) {
    showGate(cam, (error as Error).message);
    throw error;
  } finally {
    settled.set(code, asJson(sources));
  }
}
