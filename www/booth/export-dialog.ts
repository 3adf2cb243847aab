// Shows the progress of a video file through the chain.

import type { FunhouseCam } from '../funhouse';
import { h } from '../site/site';
import type { Take } from './capture';

async function sourceFile({ srcObject, src }: FunhouseCam, signal: AbortSignal): Promise<Blob> {
  if (srcObject instanceof Blob) return srcObject;
  const response = await fetch(src, { signal }).catch(() => undefined);
  if (!response?.ok) throw new Error('The video could not be downloaded. Save it, and open the file instead.');
  return response.blob();
}

/** Gives nothing if the visitor cancels. */
export async function exportWithProgress(stage: FunhouseCam): Promise<Take | undefined> {
  const cancelling = new AbortController();
  const cancel = cancelling.signal;
  const preview = h('div', { className: 'tray-viewer' });
  const progress = h('progress', { ariaLabel: 'Progress' });
  const percent = h('p', { className: 'hint' }, 'Opening…');
  const dialog = h(
    'dialog',
    { className: 'tray exporting', ariaLabel: 'Filtering the video', onclose: () => cancelling.abort() },
    h('div', { className: 'tray-top' }, h('h2', {}, 'Filtering every frame'), percent),
    preview,
    progress,
    h('button', { className: 'button', onclick: () => dialog.close() }, 'Cancel'),
  );
  const onProgress = (fraction: number, frame: HTMLCanvasElement): void => {
    progress.value = fraction;
    percent.textContent = `${Math.floor(fraction * 100)}%`;
    if (!frame.isConnected) preview.append(frame);
  };
  document.body.append(dialog);
  dialog.showModal();
  // Leaves the GPU and the decoder to the export.
  const { paused } = stage;
  stage.paused = true;
  try {
    const [{ exportVideo }, file] = await Promise.all([import('./export'), sourceFile(stage, cancel)]);
    return await exportVideo(file, stage, { cancel, onProgress });
  } catch (error) {
    if (!cancel.aborted) throw error;
  } finally {
    stage.paused = paused;
    dialog.close();
    dialog.remove();
  }
}
