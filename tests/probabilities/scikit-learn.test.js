import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose, readFixture } from '../helpers/assert.js';

const cases = readFixture('probability-cases.jsonl');

/** scikit-learn's calibration curve leaves out the empty bins. */
function run(call, yTrue, scores, options) {
  const result = f1[call](yTrue, scores, options);
  if (call !== 'calibration') return result;
  const filled = result.bins.filter(({ count }) => count > 0);
  const lists = ['count', 'predicted', 'observed'].map((key) => [
    key,
    filled.map((bin) => bin[key]),
  ]);
  return { ece: result.ece, ...Object.fromEntries(lists) };
}

for (const name of new Set(cases.map(({ call }) => call))) {
  test(`${name} agrees with scikit-learn`, () => {
    for (const one of cases.filter(({ call }) => call === name)) {
      const [yTrue, scores] = one.arguments;
      const tensor = {
        data: Float64Array.from(scores.flat()),
        dims: [yTrue.length, scores[0].length ?? 1],
      };
      for (const form of [scores, tensor]) {
        assertClose(run(name, yTrue, form, one.options), one.expected, {
          path: JSON.stringify(one),
        });
      }
    }
  });
}

test('means still agree when the rows are repeated past a window', () => {
  const repeat = (values) => values && Array(600).fill(values).flat();
  const means = cases.filter(
    ({ expected, options }) => typeof expected === 'number' && options.normalize !== false,
  );
  for (const one of means.filter((_, i) => i % 3 === 0)) {
    const options = { ...one.options, sampleWeight: repeat(one.options.sampleWeight) };
    const actual = f1[one.call](...one.arguments.map(repeat), options);
    assertClose(actual, one.expected, { tolerance: 1e-11, path: JSON.stringify(one) });
  }
});
