// Markdown with TeX, from authors whom we do not trust.

import MarkdownIt, { type StateInline } from 'markdown-it';
import temml from 'temml';
import { h } from '../controls/dom';

/** A lone `$` opens maths only before a non-space, and closes it only after one, so that prices stay prices. */
const MATHS = /\$\$([^$]+)\$\$|\$(?!\s)([^$]+)(?<!\s)\$(?!\d)/y;

function maths(state: StateInline, silent: boolean): boolean {
  MATHS.lastIndex = state.pos;
  const found = MATHS.exec(state.src);
  if (!found || MATHS.lastIndex > state.posMax) return false;
  if (!silent) {
    const token = state.push('code_inline', 'code', 0);
    token.content = found[1] ?? found[2] ?? '';
    token.attrSet('data-tex', found[1] ? 'display' : 'inline');
  }
  state.pos = MATHS.lastIndex;
  return true;
}

// A picture would be a request to another site.
const markdown = new MarkdownIt({ html: false }).disable('image');
markdown.inline.ruler.before('escape', 'maths', maths);

/** A link to `#arguments` calls `apply` with them. */
export function prose(text: string, apply?: (args: string) => void): HTMLElement {
  const node = h('div', { className: 'prose', innerHTML: markdown.render(text) });
  for (const code of node.querySelectorAll<HTMLElement>('[data-tex]')) {
    const displayMode = code.dataset.tex === 'display';
    const formula = h('span', displayMode ? { className: 'formula', tabIndex: 0 } : {});
    try {
      temml.render(code.textContent, formula, { displayMode, throwOnError: true, maxSize: [20, 200] });
      code.replaceWith(formula);
    } catch (error) {
      code.title = (error as Error).message;
    }
  }
  for (const link of node.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    if (!href.startsWith('#')) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    else {
      link.className = 'try';
      link.onclick = (event) => {
        event.preventDefault();
        apply?.(new URLSearchParams(`args=${href.slice(1).replaceAll('&', '%26')}`).get('args') ?? '');
      };
    }
  }
  return node;
}
