import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { parquetMetadata } from 'hyparquet';
import { F1Error } from '../../js/index.js';
import { read } from '../../js/read/index.js';
import { seededRandom } from '../helpers/random.js';
import { inChunks } from './helpers.js';

const file = (name) =>
  readFileSync(new URL(`../fixtures/parquet/${name}.parquet`, import.meta.url));

const matrixOf = async (source, options) =>
  (await read(source, options)).models[0].matrix.toArray();

/** Each file holds the same seven rows, some of them many times. */
const matrix = (times = 1) => [
  [3 * times, times],
  [times, 2 * times],
];

for (const name of [
  'pandas',
  'polars',
  'categories',
  'gzip',
  'long-ids',
  'signed',
  'scores',
  'scores-as-text',
  'nested',
]) {
  test(name, async () => assert.deepEqual(await matrixOf(file(name)), matrix()));
}

test('a null is a missing value', async () => {
  for (const name of ['missing', 'missing-text'])
    assert.deepEqual(await matrixOf(file(name), { missing: 'drop' }), matrix());
});

test('several row groups and pages, from every kind of source', async () => {
  const bytes = file('groups');
  for (const source of [bytes, new Blob([bytes]), inChunks(bytes, [100]), gzipSync(bytes)]) {
    assert.deepEqual(await matrixOf(source), matrix(600));
  }
});

/** The row groups in which a file's first column is read from a Blob. */
async function groupsRead(name, times) {
  const bytes = new Uint8Array(file(name));
  const blob = new Blob([bytes]);
  const slice = test.mock.method(blob, 'slice');
  assert.deepEqual(await matrixOf(blob), matrix(times));
  // The first call is for the directory, and takes all of so small a file.
  const ranges = slice.mock.calls.slice(1).map((call) => call.arguments);
  return parquetMetadata(bytes.buffer).row_groups.flatMap(({ columns }, group) => {
    const at = columns[0].meta_data.data_page_offset;
    return ranges.some(([start, end]) => start <= at && at < end) ? [group] : [];
  });
}

test('a column that is not in use is read only for the head', async () => {
  assert.deepEqual(await groupsRead('groups', 600), [0]);
});

test('a column of documents is not read at all', async () => {
  assert.deepEqual(await groupsRead('bulky', 200), []);
});

test('another compression is named', () => assert.rejects(read(file('brotli')), /BROTLI/));

test('no rows', () => assert.rejects(read(file('no-rows')), { code: 'no-rows' }));

test('a file that is cut short', () =>
  assert.rejects(read(file('pandas').subarray(0, 900)), /Parquet file is damaged/));

test('a changed byte ends in a result or in an error of ours', async () => {
  const random = seededRandom(1);
  for (const name of ['gzip', 'polars', 'nested']) {
    for (let round = 0; round < 100; round++) {
      const bytes = file(name);
      bytes[Math.floor(random() * bytes.length)] = random() * 256;
      await read(bytes).catch((error) => assert.ok(error instanceof F1Error, error.stack));
    }
  }
});

test('an index that pandas only notes pairs with one that it stores', async () => {
  assert.deepEqual(await matrixOf({ yTrue: file('truth'), yPred: file('shuffled') }), matrix());
});
