// Runs in Node and in the browser.
import { read } from 'f1-metrics/read';
import { race } from '../measure.js';

/** In the browser, the picked files. In Node, reading them from disk is part of the time, as for the peers. */
async function sourcesOf(paths, rows) {
  if (globalThis.document)
    return [...document.querySelector('input').files].filter(({ name }) =>
      paths.some((path) => path.split(/[\\/]/).at(-1) === name),
    );
  const { createReadStream, readFileSync } = process.getBuiltinModule('node:fs');
  return paths.map((path) =>
    rows < 1e6 ? readFileSync(path) : createReadStream(path, { highWaterMark: 2 ** 20 }),
  );
}

/** `files` has the paths of each size. */
export async function measure(files) {
  const results = {};
  for (const [rows, paths] of Object.entries(files).toReversed()) {
    const ours = async () => {
      const [yTrue, yPred] = await sourcesOf(paths, rows);
      return (await read({ yTrue, yPred })).models[0].report.accuracy;
    };
    results[rows] = await race({ ours }, { rounds: rows < 1000 ? 1000 : rows < 1e6 ? 31 : 5 });
  }
  return results;
}
