import assert from 'node:assert/strict';
import { test } from 'node:test';
import { argmax, f1Score } from '../../js/index.js';
import { refusal } from '../helpers/assert.js';
import { seededRandom } from '../helpers/random.js';

const product = (lengths) => lengths.reduce((size, length) => size * length, 1);

function plainArgmax(data, dims, axis) {
  const [classes, positions] = [dims[axis], product(dims.slice(axis + 1))];
  return Int32Array.from({ length: data.length / classes }, (_, item) => {
    const first = Math.floor(item / positions) * classes * positions + (item % positions);
    const scores = Array.from({ length: classes }, (_, index) => data[first + index * positions]);
    return scores.indexOf(Math.max(...scores));
  });
}

const nest = (values, [length, ...inner]) =>
  inner.length === 0
    ? Array.from(values)
    : Array.from({ length }, (_, i) =>
        nest(values.subarray(i * product(inner), (i + 1) * product(inner)), inner),
      );

test('every axis of every container gives what a plain loop gives, ties included', () => {
  const random = seededRandom(5);
  const shapes = [
    [1, 1],
    [3, 2],
    [5001, 7],
    [9, 1001],
    [2, 3, 5],
    [2, 5, 45, 47],
    [3, 2049, 2],
  ];
  for (const dims of shapes) {
    for (const Type of [Float32Array, Float64Array, Int8Array]) {
      const data = new Type(product(dims)).map(() => Math.floor(random() * 30) - 20);
      for (const axis of dims.keys()) {
        const indexes = plainArgmax(data, dims, axis);
        const expected =
          dims.length > 2 ? { data: indexes, dims: dims.toSpliced(axis, 1) } : indexes;
        assert.deepEqual(argmax({ data, dims }, { axis }), expected);
        assert.deepEqual(argmax(nest(data, dims), { axis: axis - dims.length }), expected);
      }
    }
  }
});

test('the axis is the last by default, and a lone vector gives a number', () => {
  assert.deepEqual(argmax({ data: [0, 1, 5, 5, -1, -2], columns: 2 }), Int32Array.of(1, 0, 0));
  assert.equal(argmax([-Infinity, -3, Infinity, Infinity]), 2);
});

test('the result is scored as it comes', () => {
  const logits = { data: Float32Array.of(9, 0, 0, 0, 0, 9, 9, 0, 0, 0, 0, 9), dims: [1, 3, 2, 2] };
  const mask = { data: Uint8Array.of(0, 1, 2, 2), dims: [1, 2, 2] };
  assert.equal(f1Score(mask, argmax(logits, { axis: 1 }), { average: 'micro' }), 3 / 4);
});

test('bad input is refused with its place', () => {
  const data = new Float32Array(3 * 50 * 50).with(2 * 2500 + 49 * 50 + 7, NaN);
  const faults = [
    [() => argmax({ data, dims: [3, 50, 50] }, { axis: 0 }), 'bad-score', '[2][49][7] is NaN'],
    [() => argmax([[1, '2']]), 'bad-score', 'scores[0][1] is "2"'],
    [() => argmax([2n ** 53n, 2n ** 53n + 1n]), 'bad-score', 'scores[1]', 'exactly'],
    [() => argmax([[1, 2]], { axis: 2 }), 'bad-option', 'from -2 to 1'],
    [() => argmax([[1, 2], [3]]), 'bad-input', 'scores[1] has 1'],
    [
      () =>
        argmax([
          [[1, 2]],
          [
            [3, 4],
            [5, 6],
          ],
        ]),
      'bad-input',
      'differ in length',
    ],
    [() => argmax([]), 'no-rows'],
    [() => argmax(null), 'bad-input', 'null'],
  ];
  for (const [call, ...expected] of faults) assert.throws(call, refusal(...expected), String(call));
});
