// Installs the service worker, and offers a new release when one has arrived.

import type { Site } from '../site/site';

const POLL_MS = 1000;

/** The download must not compete with the first frame. */
async function firstFrame(): Promise<void> {
  const hasDrawn = (): boolean => [...document.querySelectorAll('funhouse-cam')].some(({ stats }) => stats.frames);
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (!hasDrawn());
}

function offerUpdate(site: Site, registration: ServiceWorkerRegistration, text: string): void {
  const run = (): void => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => offerUpdate(site, registration, 'Close the other Funhouse tabs first.');
    if (registration.waiting) registration.waiting.postMessage('take over', [port2]);
    else location.reload();
  };
  site.say(text, { action: { label: 'Update', run } });
}

async function register(site: Site, workers: ServiceWorkerContainer): Promise<void> {
  // One worker takes over from another only for an update that was asked for, or for a developer's build.
  let { controller } = workers;
  workers.addEventListener('controllerchange', () => {
    if (controller) location.reload();
    controller = workers.controller;
  });
  await firstFrame();
  const registration = await workers.register('service-worker.js');
  const check = (): void => {
    if (registration.waiting && controller) offerUpdate(site, registration, 'A new version of Funhouse is ready.');
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  watch();
  check();
}

export async function workOffline(site: Site): Promise<void> {
  try {
    await register(site, navigator.serviceWorker);
  } catch {
    // Plain http, a sandbox and some private windows have no service workers. The site works there while online.
  }
}
