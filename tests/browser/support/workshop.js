// For the tests of the Learn, Edit and Exercises panels.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { server } from './harness.js';
import { encodePng, TEST_CARD } from './pictures.js';

server.files.set('/card.png', encodePng(TEST_CARD));

/** Room for a panel, and nothing that moves. */
export const ROOMY = { viewport: { width: 900, height: 700 }, reducedMotion: 'reduce' };

export const shade = (body) => `fn shade(uv: vec2f) -> vec4f {\n${body}\n}\n`;
export const flat = (red, green, blue) => shade(`return vec4f(${red}, ${green}, ${blue}, 255) / 255;`);

/** Adds an element as wide as the window, on the test card. */
export function open(page, attributes) {
  const add = (attributes) => {
    make({ src: '/card.png', time: 0, ...attributes }).style.width = '';
  };
  return page.evaluate(add, attributes);
}

/** Pastes over all that is in the editor. */
export async function paste(page, text) {
  const code = page.getByRole('textbox', { name: 'Code', exact: true });
  await code.press('ControlOrMeta+a');
  await code.evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    content.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Waits until the middle of the first element's picture has this colour. */
export function showing(page, rgb) {
  const wait = (cam, rgb) =>
    until(async () => {
      const canvas = await cam.snapshotCanvas?.().catch(() => undefined);
      const found = canvas?.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
      return found && rgb.every((level, channel) => Math.abs(level - found[channel]) <= 1);
    });
  return page.locator('funhouse-cam').first().evaluate(wait, rgb);
}

export async function assertAccessible(page, selector) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  const { violations } = await page.evaluate((selector) => axe.run(selector), selector);
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
