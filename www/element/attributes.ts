// The element's attributes, as properties.

export const ATTRIBUTES: readonly string[] =
  'filters src autostart selfie controls resolution time paused backend quiet panels code autorun exercise starter target task'.split(
    ' ',
  );

const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

export class WithAttributes extends Base {
  declare filters: string;
  declare src: string;
  declare autostart: boolean;
  declare selfie: 'auto' | 'on' | 'off';
  /** Set a list such as `'params snapshot'` to show only some. */
  declare controls: boolean | string;
  declare resolution: 'auto' | 'source';
  declare time: number | null;
  declare paused: boolean;
  declare backend: 'auto' | 'webgpu' | 'webgl2';
  declare quiet: boolean;
  declare panels: string;
  declare code: string;
  declare autorun: boolean;
  declare exercise: string;
  declare starter: string;
  declare target: string;
  declare task: string;
}

const keyword = (text: string | null): string => text?.trim().toLowerCase() || 'auto';
const flag = (text: string | null): boolean => text !== null;

const READERS: Record<string, (text: string | null) => unknown> = {
  ...Object.fromEntries(
    'filters panels code exercise starter target task'.split(' ').map((name) => [name, (text: unknown) => text ?? '']),
  ),
  src: (text) => (/^(sample|camera|screen)$/.test(keyword(text)) ? keyword(text) : text?.trim() || 'sample'),
  selfie: keyword,
  resolution: keyword,
  backend: keyword,
  time: (text) => (Number.isFinite(Number.parseFloat(`${text}`)) ? Number.parseFloat(`${text}`) : null),
};

for (const name of ATTRIBUTES) {
  Object.defineProperty(WithAttributes.prototype, name, {
    configurable: true,
    get(this: Element) {
      return (READERS[name] ?? flag)(this.getAttribute(name));
    },
    set(this: Element, value: unknown) {
      if (value === null || value === undefined || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? '' : `${value}`);
    },
  });
}
