import { readFileSync } from 'node:fs';
import { read } from 'f1-metrics/read';
import { race } from '../measure.js';

/** `files` has the paths of each size. Reading them from disk is part of the time, as for the peers. */
export async function measure(files) {
  const results = {};
  for (const [rows, paths] of Object.entries(files).toReversed()) {
    const ours = async () => {
      const [yTrue, yPred] = paths.map((path) => readFileSync(path));
      return (await read({ yTrue, yPred })).models[0].report.accuracy;
    };
    results[rows] = await race({ ours }, { rounds: rows < 1e6 ? 15 : 3 });
  }
  return results;
}
