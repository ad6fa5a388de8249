// compareModels with `ignore`, `flatten` and labels of several dimensions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate } from '../../js/evaluate/index.js';
import { compareModels, f1Score } from '../../js/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';

const MACRO = { average: 'macro' };
const { yTrue, yPred: a } = randomLabels({ rows: 480, classes: 4 });
const b = a.map((label, row) => (row < 32 ? yTrue[row] : label));
const numbersOf = ({ a, b, low, high, pValue }) => [a, b, low, high, pValue];
const asMasks = (data) => ({ data, dims: [30, 4, 4] });

test('ignored rows count for neither model, and an ignored prediction is a miss', () => {
  const truth = [1, 1, 1, 1, 1, 1, 0, 0, -100, -100];
  const worse = [0, 0, 0, 0, 0, -100, 0, 0, 7, 1];
  const result = compareModels(truth, worse, truth, { metric: 'accuracy', ignore: -100 });
  // Six rows tell them apart, all one way.
  assertClose([result.a, result.b, result.pValue], [2 / 8, 1, 2 / 2 ** 6]);
  assertClose(compareModels(truth, worse, truth, { ignore: -100 }).difference, 1);
});

test('masks get the scores of their pixels, and the test that evaluate gives their images', async () => {
  const [truth, first, second] = [yTrue, a, b].map(asMasks);
  const options = { ...MACRO, ignore: 3 };
  const result = compareModels(truth, first, second, options);
  assertClose([result.a, result.b], [f1Score(yTrue, a, options), f1Score(yTrue, b, options)]);
  const { comparisons } = await evaluate({ yTrue: truth, runs: { first, second } }, { ignore: 3 });
  assertClose(numbersOf(result), numbersOf(comparisons[0]));
});

test('a gain on one image is no evidence, however many pixels it has', () => {
  const truth = Uint8Array.from({ length: 20 * 100 }, (_, i) => i % 3);
  const spoilt = truth.map((label, i) => (i < 100 ? 0 : label));
  const masks = [truth, spoilt, truth].map((data) => ({ data, dims: [20, 10, 10] }));
  assert.equal(compareModels(truth, spoilt, truth, MACRO).verdict.code, 'b-better');
  assert.equal(compareModels(...masks, MACRO).verdict.code, 'no-clear-difference');
  assert.equal(compareModels(truth, masks[1], truth, MACRO).verdict.code, 'no-clear-difference');
});

test('a single mask gets its scores and no test', () => {
  const masks = [yTrue, a, b].map((data) => ({ data, dims: [30, 16] }));
  const { a: score, pValue, notes } = compareModels(...masks, MACRO);
  assertClose([score, pValue, notes[0].code], [f1Score(yTrue, a, MACRO), NaN, 'too-few-units']);
});

test('with flatten, each list is one draw', () => {
  const asLists = (data) => [
    [],
    ...Array.from({ length: 30 }, (_, i) => Array.from(data.subarray(16 * i, 16 * i + 16), String)),
  ];
  const lists = compareModels(...[yTrue, a, b].map(asLists), { ...MACRO, flatten: true });
  assertClose(numbersOf(lists), numbersOf(compareModels(...[yTrue, a, b].map(asMasks), MACRO)));
});

test('specificity of masks is refused', () => {
  const options = { ...MACRO, metric: 'specificity' };
  assert.throws(() => compareModels(...[yTrue, a, b].map(asMasks), options), refusal('bad-option'));
});
