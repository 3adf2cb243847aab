// A static file server on the loopback address, for the tests and the benchmark.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.mp4': 'video/mp4',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webm': 'video/webm',
  '.webmanifest': 'application/manifest+json',
  '.webp': 'image/webp',
};

/**
 * `folders` maps the start of a path to a folder. Add to the returned `files` (a path to a body, or to
 * `{ body, headers }`) to serve more. `headers(path)` adds to every answer's, and `requests` lists the paths asked for.
 */
export async function serve(folders, headers = () => ({})) {
  const files = new Map();
  const requests = [];
  async function find(path) {
    if (files.has(path)) return files.get(path);
    const [start, folder] = Object.entries(folders).find(([start]) => path.startsWith(start)) ?? [];
    return folder && readFile(join(folder, normalize(`/${path.slice(start.length)}`))).catch(() => undefined);
  }
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(/\/$/, '/index.html');
    requests.push(path);
    const file = await find(path);
    if (file === undefined) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, ...headers(path), ...file.headers }).end(file.body ?? file);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://localhost:${server.address().port}`, files, requests, close };
}
