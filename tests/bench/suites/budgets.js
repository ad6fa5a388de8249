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
  const table = join(folder, 'small.csv');
  writeFileSync(table, `y_true,y_pred\n${'cat,cat\ndog,cat\ndog,dog\n'.repeat(30)}`);
  const command = [join(ROOT, 'js', 'cli', 'main.js'), table];
  const contenders = {
    command: () => void execFileSync(process.execPath, command, { env: {}, stdio: 'ignore' }),
    empty: starter('empty.js', ''),
    ours: starter('first.js', "import { f1Score } from 'f1-metrics'; f1Score([1, 0], [1, 1]);"),
  };
  const times = await race(contenders, { rounds: 31 });
  return { library: times.ours.ms - times.empty.ms, command: times.command.ms - times.empty.ms };
}

export default async function* budgets() {
  yield budget('`f1Score` bundled, minified and gzipped', await bundledKilobytes(), 30, 'KB');
  const { library, command } = await startUpMilliseconds();
  yield budget('Import to first result, over empty Node', library, 35, 'ms');
  yield budget('The command on a small file, over empty Node', command, 110, 'ms');
}
