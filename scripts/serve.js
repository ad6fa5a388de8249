// Serves the pages on this machine only, and builds one again if a source has changed. PORT picks the port.
import { watch } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { ROOT } from './lib/run.js';
import { hostedPage, pageNames } from './lib/site.js';

/** @import { AddressInfo } from 'node:net' */

const DEFAULT_PORT = 8000;
/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
/** @type {Map<string, string>} */
const built = new Map();

// The scripts of earlier builds stay, since an open page may still ask for them.
for (const folder of ['demo', 'web', 'js']) {
  watch(join(ROOT, folder), { recursive: true }, () => {
    for (const name of pageNames()) built.delete(name);
  });
}

const server = createServer(async (request, response) => {
  const name = (request.url ?? '/').split('?')[0].slice(1) || 'index.html';
  /** @type {(status: number, text: string, type?: string) => void} */
  const send = (status, text, type = 'text/plain') =>
    void response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(text);
  try {
    if (pageNames().includes(name) && !built.has(name)) {
      for (const file of Object.entries(await hostedPage(name))) built.set(...file);
    }
  } catch (error) {
    return send(500, String(error));
  }
  const text = built.get(name);
  return text === undefined ? send(404, 'Not found') : send(200, text, TYPES[extname(name)]);
});

const { PORT } = process.env;
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (PORT || error.code !== 'EADDRINUSE') throw error;
  server.listen(0, '127.0.0.1');
});
server.on('listening', () => {
  const { port } = /** @type {AddressInfo} */ (server.address());
  console.log(`f1-metrics is at http://127.0.0.1:${port}/`);
});
server.listen(Number(PORT ?? DEFAULT_PORT), '127.0.0.1');
