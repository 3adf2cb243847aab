// The service worker. It serves one release, whole, from a cache of its own. `scripts/offline.js` builds it.

/** Each file's integrity hash, by path. Empty in a build for development. */
declare const FILE_HASHES: Record<string, string>;
declare const RELEASE: string;

// TypeScript cannot have its worker types beside the DOM's.
interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options?: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const FILES = FILE_HASHES;
const { scope } = self.registration;
/** Copies of the site in other folders share this origin's caches. */
const PREFIX = `funhouse ${scope} `;
const CACHE = PREFIX + RELEASE;
const PARALLEL_DOWNLOADS = 4;
const isRetiring = Object.keys(FILES).length === 0;

/** Rejects if the server has another release's file there, as it may halfway through an upload. */
async function download(path: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: 'no-cache', integrity: FILES[path], priority: 'low' });
  // A page cannot be opened from a response that was redirected.
  return new Response(response.body, { headers: response.headers });
}

async function install(): Promise<void> {
  if (isRetiring) return self.skipWaiting();
  const cache = await caches.open(CACHE);
  const queue = Object.keys(FILES);
  const work = async (): Promise<void> => {
    for (let path = queue.pop(); path; path = queue.pop()) {
      if (!(await cache.match(scope + path))) await cache.put(scope + path, await download(path));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await (isRetiring ? self.registration.unregister() : self.clients.claim());
}

/** An open page may yet ask for files of its own release, so this one waits until only the asker is left. */
async function takeOver(answer: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) answer?.postMessage('other tabs');
  else await self.skipWaiting();
}

async function serve(path: string, request: Request): Promise<Response> {
  return (await caches.match(scope + path, { cacheName: CACHE })) ?? download(path).catch(() => giveWay(request));
}

/** The cache was emptied and the server has moved on. The next load is then all from the server. */
async function giveWay({ mode, url }: Request): Promise<Response> {
  await self.registration.unregister();
  return mode === 'navigate' ? Response.redirect(url) : Response.error();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(takeOver(event.ports[0])));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/s, '') || 'index.html';
  if (Object.hasOwn(FILES, path)) event.respondWith(serve(path, event.request));
});

export {};
