// Serves the pages on this machine only, and builds each afresh when it is asked for. PORT picks the port.
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { hostedPage, pageNames } from './lib/site.js';

/** @import { AddressInfo } from 'node:net' */

const DEFAULT_PORT = 8000;
/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
/** @type {Map<string, string>} */
const built = new Map();

const server = createServer(async (request, response) => {
  const name = (request.url ?? '/').split('?')[0].slice(1) || 'index.html';
  /** @type {(status: number, text: string, type?: string) => void} */
  const send = (status, text, type = 'text/plain') =>
    void response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(text);
  try {
    if (pageNames().includes(name)) {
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
