// A page's state in its URL: `#filters=fisheye+mosaic(size=16)&src=camera&controls`.

import { fault } from '../fault';

/** A flag's value is the empty string. */
export type PageState = Record<string, string>;

/** Chromium refuses longer URLs. */
const MAX_FRAGMENT_LENGTH = 2_000_000;

/** Throws an error with the code `limit` if the fragment is too long. */
export function readFragment(fragment: string = location.hash): PageState {
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw fault('limit', 'A link may have at most two million characters.');
  // A link copied out of HTML source keeps its `&amp;`.
  const pairs = new URLSearchParams(fragment.replace(/^#/, '').replaceAll('&amp;', '&'));
  return Object.fromEntries(Array.from(pairs, ([key, value]) => [key.trim().toLowerCase(), value]));
}

/** Escapes only what it must, so that people can read the link. Includes the `#`. */
export function writeFragment(state: PageState): string {
  const encode = (text: string): string =>
    encodeURIComponent(text.toWellFormed())
      .replace(/%(2C|2F|3A|3D)/g, decodeURIComponent)
      .replaceAll("'", '%27')
      .replaceAll('%20', '+');
  const pairs = Object.entries(state).map(([key, value]) => (value ? `${key}=${encode(value)}` : key));
  return `#${pairs.join('&')}`;
}
