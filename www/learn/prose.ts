// Markdown with TeX, from authors whom we do not trust.

import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import temml from 'temml';
import { h } from '../controls/dom';

/** A lone `$` opens maths only before a non-space, and closes it only after one, so that prices stay prices. */
const MATHS = /\$\$([^$]+)\$\$|\$(?!\s)([^$]+)(?<!\s)\$(?!\d)/y;

function maths(state: StateInline, silent: boolean): boolean {
  MATHS.lastIndex = state.pos;
  const found = MATHS.exec(state.src);
  if (!found || MATHS.lastIndex > state.posMax) return false;
  if (!silent) state.push(found[1] ? 'display_maths' : 'maths', '', 0).content = found[1] ?? found[2] ?? '';
  state.pos = MATHS.lastIndex;
  return true;
}

// A picture would be a request to another site.
const markdown = new MarkdownIt({ html: false }).disable('image');
markdown.inline.ruler.before('escape', 'maths', maths);

type Apply = (args: string) => void;

function formula(tex: string, displayMode: boolean): HTMLElement {
  const node = h('span', displayMode ? { className: 'formula', tabIndex: 0 } : {});
  try {
    temml.render(tex, node, { displayMode, throwOnError: true, maxSize: [20, 200] });
    return node;
  } catch (error) {
    return h('code', { className: 'bad-tex', title: (error as Error).message }, tex);
  }
}

function link(href: string, apply?: Apply): HTMLElement {
  if (!href.startsWith('#')) return h('a', { href, target: '_blank', rel: 'noreferrer' });
  const onclick = (event: Event): void => {
    event.preventDefault();
    apply?.(new URLSearchParams(`args=${href.slice(1).replaceAll('&', '%26')}`).get('args') ?? '');
  };
  return h('a', { href, className: 'try', onclick });
}

function nodeOf(token: Token, apply?: Apply): Node {
  const { type, tag, content } = token;
  if (type.endsWith('maths')) return formula(content, type !== 'maths');
  if (type === 'link_open') return link(`${token.attrGet('href')}`, apply);
  if (type === 'code_inline') return h('code', {}, content);
  if (tag === 'code') return h('pre', {}, h('code', {}, content));
  if (type === 'softbreak') return new Text(' ');
  return tag ? document.createElement(tag) : new Text(content);
}

/** A link to `#arguments` calls `apply` with them. Built node by node, so that no text is ever parsed as HTML. */
export function prose(text: string, apply?: Apply): HTMLElement {
  const root = h('div', { className: 'prose' });
  let parent: Node = root;
  for (const token of markdown.parse(text, {}).flatMap((token) => token.children ?? token)) {
    if (token.hidden) continue;
    if (token.nesting < 0) parent = parent.parentNode ?? root;
    else {
      const node = parent.appendChild(nodeOf(token, apply));
      if (token.nesting > 0) parent = node;
    }
  }
  return root;
}
