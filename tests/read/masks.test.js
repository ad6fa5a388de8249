import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../js/read/index.js';
import { refusal } from '../helpers/assert.js';
import { inChunks, npyOf } from './helpers.js';

// biome-ignore format: as the pixels lie
const TRUTH = [
  0, 0, 1,
  2, 1, 1,

  0, 2, 2,
  0, 0, 1,
];
// biome-ignore format: as the pixels lie
const PREDICTED = [
  0, 1, 1,
  2, 1, 1,

  0, 2, 0,
  0, 0, 1,
];
const COUNTS = [
  [4, 1, 0],
  [0, 4, 0],
  [1, 0, 2],
];

const bytes = (shape, pixels) => npyOf('|u1', shape, Uint8Array.from(pixels));
const countsOf = async (...args) => (await read(...args)).models[0].matrix.toArray();
const choicesOf = (sources) => read(sources).catch(({ details }) => details.choices);

const byColumn = [0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11].map((place) => TRUTH[place]);
const rows = [0, 3, 6, 9].map((start) => TRUTH.slice(start, start + 3));
const TRUTHS = {
  'a .npy file in small chunks': inChunks(bytes([2, 2, 3], TRUTH), [5]),
  'a .npy file by column': npyOf('|u1', [2, 2, 3], Uint8Array.from(byColumn), true),
  'a big-endian .npy file': npyOf('>u2', [2, 2, 3], Uint8Array.from(TRUTH.flatMap((n) => [0, n]))),
  'int64 with a channel axis': npyOf('<i8', [2, 1, 2, 3], BigInt64Array.from(TRUTH, BigInt)),
  'a tensor': { data: Float32Array.from(TRUTH), dims: [2, 2, 3] },
  'nested lists': [rows.slice(0, 2), rows.slice(2)],
};

for (const [name, yTrue] of Object.entries(TRUTHS)) {
  test(`masks are read from ${name}`, async () => {
    const { models, reading } = await read({ yTrue, yPred: bytes([2, 2, 3], PREDICTED) });
    assert.deepEqual([reading.kind, models[0].matrix.toArray()], ['masks', COUNTS]);
  });
}

test('one mask of several classes needs no option', async () => {
  const sources = { yTrue: bytes([3, 4], TRUTH), yPred: bytes([3, 4], PREDICTED) };
  assert.deepEqual(await countsOf(sources), COUNTS);
});

test('two dimensions of 0 and 1 get a question, which flatten settles', async () => {
  const sources = {
    yTrue: bytes([2, 3], [0, 1, 1, 0, 1, 1]),
    yPred: bytes([2, 3], [0, 1, 0, 1, 1, 1]),
  };
  const { options } = (await choicesOf(sources)).find((choice) => choice.options.flatten);
  assert.deepEqual(await countsOf(sources, options), [
    [1, 1],
    [1, 3],
  ]);
});

test('a void label that is never predicted gets a question', async () => {
  const sources = { yTrue: bytes([3, 4], TRUTH.with(0, 255)), yPred: bytes([3, 4], PREDICTED) };
  const [ignoring, keeping] = await choicesOf(sources);
  assert.deepEqual(await countsOf(sources, ignoring.options), COUNTS.with(0, [3, 1, 0]));
  assert.deepEqual((await countsOf(sources, keeping.options)).at(-1), [1, 0, 0, 0]);
});

test('0 and 255 against 0 and 1 is paired, and what is not background is positive', async () => {
  const stripes = (row) => bytes([8, 4], Array(8).fill(row).flat());
  const sources = { yTrue: stripes([0, 255, 255, 255]), yPred: stripes([0, 1, 1, 0]) };
  const [{ options }] = await choicesOf(sources);
  const { models, reading } = await read(sources, options);
  assert.deepEqual([reading.positive, models[0].report.accuracy], [255, 3 / 4]);
});

test('each further input is a model', async () => {
  const [yTrue, worse] = [bytes([2, 2, 3], TRUTH), bytes([2, 2, 3], PREDICTED)];
  const { models } = await read({ yTrue, runs: { worse, perfect: yTrue } });
  assert.deepEqual(
    models.map(({ name, report }) => [name, report.accuracy]),
    [
      ['worse', 10 / 12],
      ['perfect', 1],
    ],
  );
});

test('masks that cannot be paired are refused with the cause', async () => {
  const yTrue = bytes([3, 4], TRUTH);
  const stack = bytes([2, 2, 3], TRUTH);
  await assert.rejects(
    read({ yTrue, yPred: bytes([4, 3], PREDICTED) }),
    refusal('unequal-shapes', '3×4', '4×3'),
  );
  await assert.rejects(read(stack), refusal('bad-file', 'true masks'));
  await assert.rejects(
    read({ yTrue: stack, yPred: stack.subarray(0, -1) }),
    refusal('bad-file', 'damaged'),
  );
});

test('masks may be pasted as JSON or as NumPy prints them', async () => {
  const { models } = await read({
    yTrue: '[[[0, 1], [2, 2]], [[0, 0], [1, 2]]]',
    yPred: '[[[0 1]\n  [2 1]]\n\n [[0 0]\n  [1 2]]]',
  });
  assert.deepEqual(models[0].matrix.toArray(), [
    [3, 0, 0],
    [0, 2, 0],
    [0, 1, 2],
  ]);
});

test('one mask alone is one side, and no table of truth and predictions', async () => {
  const mask = npyOf('|u1', [4, 3], Uint8Array.from(TRUTH));
  await assert.rejects(read(mask), { code: 'one-list' });
  await assert.doesNotReject(read(mask, { true: 1, pred: 2 }));
});
