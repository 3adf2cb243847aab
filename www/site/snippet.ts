// The HTML that puts a look on someone else's page.

import { type PageState, writeFragment } from '../pages/fragment';

export const FORMATS = { iframe: 'Iframe', element: 'Element' };

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

function tag(name: string, attributes: PageState, content: string = ''): string {
  const list = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${value.replace(/[&"<>]/g, (character) => ENTITIES[character] as string)}"` : ` ${key}`,
  );
  return `<${name}${list.join('')}>${content}</${name}>`;
}

/** What an iframe must be allowed, for the element's attributes. */
function permission({ src, controls }: PageState): string | undefined {
  if (src === 'screen') return 'display-capture';
  return src === 'camera' || controls === '' || controls?.includes('camera') ? 'camera' : undefined;
}

export const embedUrl = (attributes: PageState): string =>
  new URL(`embed.html${writeFragment(attributes)}`, location.href).href;

export function iframeSnippet(attributes: PageState, title: string): string {
  const allow = permission(attributes);
  const size = { width: '640', height: '360', style: 'max-width: 100%; border: 0' };
  return tag('iframe', { src: embedUrl(attributes), title, ...(allow && { allow }), ...size });
}

export function elementSnippet(attributes: PageState): string {
  const script = tag('script', { type: 'module', src: new URL('funhouse.js', location.href).href });
  return `${script}\n${tag('funhouse-cam', attributes)}`;
}
