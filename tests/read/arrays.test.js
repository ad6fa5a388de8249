import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../js/read/index.js';
import { cellsOf } from './helpers.js';

const cellsFrom = async (sources, options) => cellsOf((await read(sources, options)).models[0]);

test('arrays are cleaned as files are, and null is no prediction', async () => {
  const yTrue = ['cat', 'dog', 'dog', null];
  const yPred = [' Cat.', 'dog', null, 'cat'];
  assert.deepEqual(await cellsFrom({ yTrue, yPred }), ['cat>cat:1', 'dog>dog:1', 'dog>null:1']);
});

test('an array of records is a table, with nested fields as columns', async () => {
  const records = [
    { id: 1, expected: 'a', output: { label: 'a' } },
    { id: 2, expected: 'b', output: { label: 'a' } },
  ];
  const options = { true: 'expected', pred: 'output.label' };
  assert.deepEqual(await cellsFrom(records, options), ['a>a:1', 'b>a:1']);
});

for (const Type of [Uint8Array, Int8Array, Int32Array, Float32Array, Float64Array, BigInt64Array]) {
  test(`a view of a long ${Type.name} is labels`, async () => {
    const item = Type === BigInt64Array ? BigInt : Number;
    const yTrue = Type.from({ length: 600_001 }, (_, i) => item(i % 2)).subarray(1);
    const yPred = new Type(600_000).fill(item(1));
    assert.deepEqual(await cellsFrom({ yTrue, yPred }), ['0>1:300000', '1>1:300000']);
  });
}

test('a Uint8Array that holds text is a file', async () => {
  const yTrue = new TextEncoder().encode('0\n1\n1\n');
  assert.deepEqual(await cellsFrom({ yTrue, yPred: [0, 1, 0] }), ['0>0:1', '1>0:1', '1>1:1']);
});

test('fractions in an array are scores', async () => {
  const sources = { yTrue: [0, 1, 1], yPred: Float32Array.of(0.2, 0.9, 0.4) };
  assert.deepEqual(await cellsFrom(sources), ['0>0:1', '1>0:1', '1>1:1']);
});

test('an empty array has no rows', () => assert.rejects(read([]), { code: 'no-rows' }));
