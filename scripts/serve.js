// Serves demo/ on this machine only, and bundles it afresh at each request. PORT picks the port.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { context } from 'esbuild';
import { ROOT } from './lib/run.js';

const demo = join(ROOT, 'demo');
const site = await context({
  entryPoints: readdirSync(demo)
    .filter((name) => name.endsWith('.js'))
    .map((name) => join(demo, name)),
  outdir: join(demo, 'assets'),
  bundle: true,
  write: false,
});
const { PORT } = process.env;
const { port } = await site.serve({
  servedir: demo,
  host: '127.0.0.1',
  ...(PORT && { port: Number(PORT) }),
});
console.log(`f1-metrics is at http://127.0.0.1:${port}/`);
