// A hidden tab gets no animation frames. These let the engine draw there all the same.

const BEAT_MS = 8;

/** Slows to a beat a second in a hidden tab. Returns what stops it. */
export function timerBeat(beat: () => void): () => void {
  const timer = setInterval(beat, BEAT_MS);
  return () => clearInterval(timer);
}

/** Keeps its rate in a hidden tab, unless the page's policy forbids workers. Returns what stops it. */
export function workerBeat(beat: () => void): () => void {
  const url = URL.createObjectURL(new Blob([`setInterval(postMessage,${BEAT_MS},0)`], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  let stopTimer: (() => void) | undefined;
  const onerror = (): void => {
    stopTimer ??= timerBeat(beat);
  };
  try {
    worker = Object.assign(new Worker(url), { onmessage: beat, onerror });
  } catch {
    onerror();
  }
  return () => {
    worker?.terminate();
    stopTimer?.();
    URL.revokeObjectURL(url);
  };
}
