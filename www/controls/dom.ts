// Builds DOM with no markup and no inline style sheets, so that text stays text and a strict CSP is met.

export type Child = Node | string | false | null | undefined;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<Omit<HTMLElementTagNameMap[Tag], 'style'>>;

/** `h('p', { className: 'hint' }, 'Hello')`. Children that are `false` or missing are left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => !!child));
  return element;
}

/** A line drawing in the text's colour, from the data of an SVG path in a 24×24 box. `icons.ts` has some. */
export function icon(path: string): SVGSVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.classList.add('icon');
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', path);
  return svg;
}

/** A round button that shows only an icon. */
export function iconButton(path: string, label: string, onclick: () => void): HTMLButtonElement {
  return h('button', { type: 'button', className: 'icon-button', ariaLabel: label, title: label, onclick }, icon(path));
}

const sheets = new Map<string, CSSStyleSheet>();

/** Applies an imported `.css` file, once however often it is called. */
export function adoptStyles(css: string, root: DocumentOrShadowRoot = document): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the browser's file picker. */
export function pickFile(accept: string, take: (file: File) => void): void {
  const input = h('input', { type: 'file', accept, onchange: () => input.files?.[0] && take(input.files[0]) });
  input.click();
}
