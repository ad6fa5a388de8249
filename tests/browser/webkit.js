// The main flows in WebKit, which CI does not run. With Debian's webkit2gtk-driver and xvfb:
// xvfb-run node tests/browser/webkit.js
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { runMainFlows } from '../helpers/main-flows.js';
import { startSite } from '../helpers/site.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const port = await freePort();
const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
const site = await startSite();

/** One command of the WebDriver protocol. */
async function send(path, body = {}, method = 'POST') {
  const address = `http://127.0.0.1:${port}/session${path}`;
  const { value } = await (await fetch(address, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${path}: ${value.error}. ${value.message}`);
  return value;
}

try {
  await sleep(1000);
  const { sessionId: id, capabilities } = await send('', { capabilities: {} });
  try {
    await runMainFlows(site.url, {
      open: (url) => send(`/${id}/url`, { url }),
      reload: () => send(`/${id}/refresh`),
      run: (script, ...args) =>
        send(`/${id}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      async type(value, text) {
        const [element] = Object.values(
          await send(`/${id}/element`, { using: 'css selector', value }),
        );
        await send(`/${id}/element/${element}/value`, { text });
      },
    });
    console.log(`The main flows work in WebKitGTK ${capabilities.browserVersion}.`);
  } finally {
    await send(`/${id}`, {}, 'DELETE');
  }
} finally {
  driver.kill();
  site.stop();
}
