// Whatever a caller passes, the answer is a result or an F1Error.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import fc from 'fast-check';
import * as f1 from '../../js/index.js';
import { read } from '../../js/read/index.js';

const { ConfusionMatrix, F1Error } = f1;

const ODD_VALUES = [
  ...[undefined, null, true, NaN, Infinity, -0, -1, 0, 1, 2, 0.5, 5e-324, 1e308, 2 ** 53],
  ...[1n, 10n ** 400n, '', '1', '9007199254740993', '__proto__', Symbol('odd'), () => 1],
  ...[[], [[]], [null], new Array(4), {}, Object.create(null), { length: 4 }, new Date(0)],
  ...[new Set(), new Set([1]), new Map(), new DataView(new ArrayBuffer(4)), new BigInt64Array(4)],
  ...['binary', 'micro', 'weighted', 'none', 'samples', { data: [0, 1, 1, 0], columns: 1 }],
];
const oddValue = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...ODD_VALUES) },
  fc.anything({ maxDepth: 2, withBigInt: true, withSet: true, withTypedArray: true }),
);

/** A copy with one part replaced. Each number of the path picks a member one level down. */
function replaced(whole, path, value) {
  const isOpen = Array.isArray(whole) || whole?.constructor === Object;
  const keys = isOpen ? Object.keys(whole) : [];
  if (path.length === 0 || keys.length === 0) return value;
  const key = keys[path[0] % keys.length];
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  return Object.assign(copy, { [key]: replaced(whole[key], path.slice(1), value) });
}

/** Tries `call` on the valid arguments, and then with one or two of their parts made odd. */
async function checkChanges(call, valid, numRuns) {
  await call(...valid);
  const change = fc.tuple(fc.array(fc.nat(99), { minLength: 1, maxLength: 4 }), oddValue);
  const property = fc.asyncProperty(
    fc.array(change, { minLength: 1, maxLength: 2 }),
    async (changes) => {
      const given = changes.reduce((whole, [path, value]) => replaced(whole, path, value), valid);
      try {
        await call(...given);
      } catch (error) {
        if (!(error instanceof F1Error))
          assert.fail(`${inspect(given, { depth: 4 })} gave ${error.stack}`);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns });
}

const bits = [0, 1, 1, 0];
const names = ['a', 'b', 'c', 'a'];
const flags = bits.map((bit) => [bit, 1 - bit, 1]);
const sets = [['a', 'b'], [], ['c'], new Set(['a'])];
const scores = [0.1, 0.8, 0.4, 0.4];
const scoreRows = scores.map((score) => [score, 1 - score, 0.5]);
const labels = ['a', 'b', 'c'];
const sampleWeight = [1, 2, 0, 0.5];
const matrix = () => f1.confusionMatrix(names, names.toReversed());

const oneLabel = (options) => [
  [bits, bits, { sampleWeight }],
  [names, names, { sampleWeight, ...options }],
];
const anyLabels = (options) => [
  [names, names, { sampleWeight, ...options }],
  [sets, sets, { sampleWeight, ...options }],
  [flags, { data: flags.flat(), columns: 3 }, { ...options, ...(options && { labels: [2, 0] }) }],
];
const averaged = (options) => [
  [bits, bits, { average: 'binary', posLabel: 0, ...options }],
  ...anyLabels({ average: 'macro', labels, zeroDivision: 1, ...options }),
];
const ranked = (options, ...threshold) => [
  [bits, scores, ...threshold, { sampleWeight, ...options }],
  [names, scoreRows, ...threshold, { labels, posLabel: 'b' }],
  [flags, { data: Float32Array.from(scoreRows.flat()), columns: 3 }, ...threshold, { posLabel: 1 }],
];
const areas = [...ranked(), [names, scoreRows, { labels, average: 'weighted' }]];
const chances = scores.map((score) => [score / 2, 0.5, 0.5 - score / 2]);
const probable = (options) => [
  [bits, scores, { sampleWeight, posLabel: 1, ...options }],
  [names, chances, { labels, ignore: 'c', ...options }],
  [
    [
      [0, 1],
      [2, 0],
    ],
    { data: scoreRows.flat(), dims: [2, 2, 3] },
    { logits: true, flatten: true },
  ],
];
const question = { average: 'macro', labels, level: 0.9, zeroDivision: 0 };
const comparing = { ...question, metric: 'f1', resamples: 5, seed: 1 };

/** Lists of valid arguments for each function. */
const CALLS = {
  accuracyScore: anyLabels(),
  argmax: [[scoreRows], [{ data: scoreRows.flat(), dims: [2, 3, 2] }, { axis: 1 }]],
  averagePrecisionScore: areas,
  balancedAccuracyScore: oneLabel({ adjusted: true }),
  bestThreshold: [
    ...ranked({ beta: 2, minRecall: 0.5 }),
    [flags, scoreRows, { average: 'none', costs: { fp: 1, fn: 2 } }],
  ],
  brierScoreLoss: probable({ scaleByHalf: true }),
  calibration: probable({ bins: 3 }),
  classificationReport: anyLabels({ labels, zeroDivision: 0, beta: 2 }),
  cohenKappaScore: oneLabel({ labels, weights: 'linear' }),
  compareCounts: [[{ labels, truth: bits, a: bits, b: [2, 1, 0, 0], counts: bits }, comparing]],
  compareModels: [
    [bits, bits, [1, 1, 0, 0], { metric: 'accuracy' }],
    [names, names, names.toReversed(), comparing],
  ],
  confidentMistakes: probable({ count: 2 }),
  confusionMatrix: oneLabel({ labels }),
  confusionMatrixAt: ranked({}, 0.4),
  entitiesOf: [[['B-a', 'I-a', 'O'], { scheme: 'IOB2' }]],
  entityReport: [
    [
      [['B-a', 'O'], ['I-b']],
      [[[0, 1, 'a']], [{ start: 0, end: 1, label: 'c' }]],
      { labels, match: 'overlap', beta: 2 },
    ],
    [
      Int8Array.from(bits),
      { data: bits, dims: [2, 2] },
      { names: ['O', 'B-a'], lengths: [2, 2], ignore: -100 },
    ],
  ],
  f1Score: averaged(),
  fbetaOf: [[0.5, 0.25, { beta: 2 }]],
  fbetaScore: averaged({ beta: 2 }),
  formatReport: [
    [matrix().report(), { format: 'text', digits: 3 }],
    [f1.classificationReport(sets, sets), { format: 'latex' }],
  ],
  hammingLoss: anyLabels(),
  jaccardScore: averaged(),
  logLoss: probable({ normalize: false }),
  matthewsCorrcoef: oneLabel(),
  multilabelConfusionMatrix: anyLabels({ labels }),
  precisionRecallCurve: ranked(),
  precisionRecallFscoreSupport: averaged({ beta: 2 }),
  precisionScore: averaged(),
  recallScore: averaged(),
  rocAucScore: [
    ...areas,
    [names, chances, { labels, multiClass: 'ovo' }],
    [flags, scoreRows, { average: 'samples', maxFpr: 0.5 }],
  ],
  rocCurve: ranked({ dropIntermediate: false }),
  specificityScore: averaged(),
  thresholdTable: ranked({ beta: 2 }),
  topKAccuracyScore: probable({ k: 1 }),
};

for (const name of Object.keys(f1).filter((key) => /^[a-z]/.test(key))) {
  test(`${name} takes any arguments`, async () => {
    for (const valid of CALLS[name]) await checkChanges(f1[name], valid, 150);
  });
}

const METHODS = {
  update: [names, names, { sampleWeight }],
  merge: [matrix()],
  toArray: [{ labels, normalize: 'true' }],
  report: [{ labels, zeroDivision: 1, beta: 2 }],
  interval: ['f1', question],
};

for (const [name, valid] of Object.entries(METHODS)) {
  test(`a matrix's ${name} takes any arguments`, async () => {
    await checkChanges((...given) => matrix()[name](...given), valid, 200);
  });
}

const table = [0, 1, 2].map((count) => [count, 3, 0]);
const MAKERS = [
  ['the constructor', (options) => new ConfusionMatrix(options), [{ labels }]],
  ['fromJSON', ConfusionMatrix.fromJSON, [matrix().toJSON()]],
  ['fromJSON of big ids', ConfusionMatrix.fromJSON, [f1.confusionMatrix([1], [2 ** 60]).toJSON()]],
  ['fromArray', ConfusionMatrix.fromArray, [table, { labels }]],
  ['fromCounts', ConfusionMatrix.fromCounts, [{ tp: 3, fp: 1, fn: 0, tn: 2 }]],
];

for (const [name, make, valid] of MAKERS) {
  test(`${name} refuses, or makes a matrix that can be stored and scored`, async () => {
    const use = (...given) => {
      const made = make(...given);
      const stored = JSON.stringify(made);
      assert.doesNotThrow(() => {
        assert.deepEqual(ConfusionMatrix.fromJSON(JSON.parse(stored)).toArray(), made.toArray());
      });
      if (made.toJSON().cells.length === 0) return;
      const { accuracy } = made.report();
      assert.ok(accuracy >= 0 && accuracy <= 1, `accuracy is ${accuracy}`);
      made.interval('f1', { average: 'macro' });
    };
    await checkChanges(use, valid, 1000);
  });
}

test('read takes any arguments', async () => {
  const text = 'id,true,pred,prob,w\n1,1,1,0.9,2\n2,0,1,0.6,1\n3,0,0,0.2,1';
  const columns = { true: 'true', pred: ['pred'], score: 'prob', weight: 'w', count: false };
  const meaning = {
    positive: 1,
    threshold: 0.5,
    labels: [0, 1],
    missing: 'drop',
    multilabel: false,
  };
  const form = { header: true, separator: ',', encoding: 'utf-8', sheet: undefined, id: 'id' };
  const running = { keepRows: true, onProgress() {}, signal: new AbortController().signal };
  for (const valid of [
    [text, { ...columns, ...meaning }],
    [
      { yTrue: text, yPred: Buffer.from(text) },
      { ...form, ...running },
    ],
    ['5 1\n2 7', { matrix: 'truth-in-columns', labels: ['a', 'b'], positive: 'a' }],
  ]) {
    await checkChanges(read, valid, 200);
  }
});
