import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from '../../../scripts/lib/run.js';
import { race } from '../measure.js';
import { budget } from '../table.js';

async function bundledKilobytes() {
  const { outputFiles } = await build({
    stdin: { contents: "export { f1Score } from 'f1-metrics';", resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length / 1000;
}

async function startUpMilliseconds() {
  const folder = join(ROOT, '.build');
  mkdirSync(folder, { recursive: true });
  const starter = (name, program) => {
    writeFileSync(join(folder, name), program);
    return () => void execFileSync(process.execPath, [join(folder, name)], { env: {} });
  };
  const contenders = {
    empty: starter('empty.js', ''),
    ours: starter('first.js', "import { f1Score } from 'f1-metrics'; f1Score([1, 0], [1, 1]);"),
  };
  const { empty, ours } = await race(contenders, { rounds: 61 });
  return ours.ms - empty.ms;
}

export default async function* budgets() {
  yield budget('`f1Score` bundled, minified and gzipped', await bundledKilobytes(), 30, 'KB');
  yield budget('Import to first result, over empty Node', await startUpMilliseconds(), 35, 'ms');
}
