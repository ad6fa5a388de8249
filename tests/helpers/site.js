import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** Starts the server that `npm start` runs, on a free port. */
export async function startSite() {
  const script = fileURLToPath(new URL('../../scripts/serve.js', import.meta.url));
  const server = spawn(process.execPath, [script], {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  return { url: String(line).match(/http\S+/)[0], stop: () => server.kill() };
}
