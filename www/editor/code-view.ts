// CodeMirror, set up for shaders.

import { autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { FunhouseError } from '../types';
import { completeWgsl, shaderLanguage } from './language';

export interface Listener {
  /** Undoing counts as pasting, since it may take a paste back. */
  edited(code: string, wasPasted: boolean): void;
  isWgsl(): boolean;
}

export class CodeView {
  readonly #view: EditorView;
  readonly #label: string;
  readonly #listener: Listener | undefined;

  /** With no listener, it is for reading. */
  constructor(root: Node, label: string, signal: AbortSignal, listener?: Listener) {
    this.#view = new EditorView({ root: root as Document | ShadowRoot });
    this.#label = label;
    this.#listener = listener;
    signal.addEventListener('abort', () => this.#view.destroy());
  }

  get node(): HTMLElement {
    return this.#view.dom;
  }

  /** Starts a new history of changes. */
  open(doc: string, isReadOnly: boolean = !this.#listener): void {
    const listener = this.#listener;
    const extensions = [
      lineNumbers(),
      highlightActiveLine(),
      history(),
      bracketMatching(),
      indentUnit.of('    '),
      shaderLanguage,
      syntaxHighlighting(classHighlighter),
      autocompletion({ icons: false, override: [(context) => (listener?.isWgsl() ? completeWgsl(context) : null)] }),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorState.readOnly.of(isReadOnly),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': this.#label,
        'aria-description': 'Press Escape and then Tab to leave.',
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const wasPasted = transactions.some((change) =>
          ['input.paste', 'undo', 'redo'].some((kind) => change.isUserEvent(kind)),
        );
        if (docChanged) listener?.edited(state.doc.toString(), wasPasted);
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** As an edit, which can be undone. */
  replace(insert: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  mark(error?: FunhouseError): void {
    const { state } = this.#view;
    const { from, to, text } = state.doc.line(Math.min(error?.line || 1, state.doc.lines));
    const start = from + Math.max(text.search(/\S/), 0);
    const marks = error?.line ? [{ from: start, to, severity: 'error' as const, message: error.message }] : [];
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  goTo(line: number, takeFocus: boolean): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor } });
    // Only its own scroller, since CodeMirror would also scroll the page around an embed.
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(Math.min(anchor, view.state.doc.length)).top - view.scrollDOM.clientHeight / 3,
      write: (top, view) => {
        view.scrollDOM.scrollTo({ top });
        // An editor that has just appeared ignores scroll events, and would leave these lines undrawn.
        queueMicrotask(() => view.requestMeasure());
      },
    });
    if (takeFocus) this.#view.focus();
  }
}
