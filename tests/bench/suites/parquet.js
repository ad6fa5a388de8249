import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomLabels } from '../../helpers/random.js';
import { PEER } from '../cases/parquet.js';
import { inNode, inPython, pythonHas } from '../engines.js';
import { compare } from '../table.js';

const CASES = new URL('../cases/parquet.js', import.meta.url);
const WRITER = new URL('../peers/write_parquet.py', import.meta.url);
/** Within 1.4 times the peer's time. */
const TARGETS = { [PEER]: 0.71 };

export default async function* parquet() {
  if (!pythonHas('polars, pandas, pyarrow')) return yield* compare('Parquet', 'Node');
  const folder = mkdtempSync(join(tmpdir(), 'f1-parquet-'));
  try {
    const { yTrue, yPred } = randomLabels({ rows: 5e6, classes: 10 });
    for (const [name, path] of Object.entries(inPython(WRITER, { yTrue, yPred }, folder))) {
      yield* compare(`Parquet, 5M rows of ${name}`, 'Node', inNode(CASES, path), TARGETS);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
