// Lays shots out on paper, as a booth prints them.

import { createContext, drawCovering } from './crop';

export const STRIP_SHOTS = 4;

/** Keeps the whole strip inside the 16 megapixels that an iPhone's canvas can have. */
const MAX_SHOT_SIDE = 1600;
const MIN_SHOT_SIDE = 480;

export function composeStrip(shots: readonly HTMLCanvasElement[]): HTMLCanvasElement {
  const first = shots[0] as HTMLCanvasElement;
  const side = Math.max(first.width, first.height);
  const scale = Math.min(MAX_SHOT_SIDE, Math.max(MIN_SHOT_SIDE, side)) / side;
  const [width, height] = [Math.round(first.width * scale), Math.round(first.height * scale)];
  const margin = Math.round(width * 0.05);
  const foot = margin * 4;
  const context = createContext({ width: width + 2 * margin, height: shots.length * (height + margin) + foot });
  const { canvas } = context;

  context.fillStyle = '#fffaf0';
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, shot] of shots.entries()) {
    drawCovering(context, shot, { x: margin, y: margin + index * (height + margin), width, height });
  }

  const family = getComputedStyle(document.body).fontFamily;
  context.textAlign = 'center';
  context.fillStyle = '#e0246c';
  context.font = `800 ${margin * 1.5}px ${family}`;
  context.fillText('Funhouse', canvas.width / 2, canvas.height - margin * 1.9);
  context.fillStyle = '#5c5266';
  context.font = `500 ${margin * 0.7}px ${family}`;
  const date = new Date().toLocaleDateString(undefined, { dateStyle: 'long' });
  context.fillText(date, canvas.width / 2, canvas.height - margin * 0.8);
  return canvas;
}
