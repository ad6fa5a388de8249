// Every public function on plain rows, and the main ones on rows that nothing was tuned to.
// Runs in Node and in the browser.
import * as f1 from 'f1-metrics';
import { ConfusionMatrix as MlConfusionMatrix } from 'ml-confusion-matrix';
import { randomLabels, seededRandom } from '../../helpers/random.js';
import { race } from '../measure.js';

const usual = (rows, classes = 10, right = 0.8) => randomLabels({ rows, classes, right, seed: 7 });
const bothSides = ({ yTrue, yPred }, change) => ({ yTrue: change(yTrue), yPred: change(yPred) });
const fractions = (rows) => new Float64Array(rows).map(seededRandom(8));

function scored(rows, type, round = (score) => score) {
  const { yTrue } = usual(rows, 2);
  const noise = fractions(rows);
  return { yTrue, yPred: type.from(yTrue, (truth, row) => round(0.3 * truth + 0.7 * noise[row])) };
}

export const INPUTS = {
  '10 classes': usual,
  sorted(rows) {
    const { yTrue, yPred } = usual(rows);
    const sorted = yTrue.toSorted();
    return {
      yTrue: sorted,
      yPred: yPred.map((guess, row) => (guess === yTrue[row] ? sorted[row] : guess)),
    };
  },
  'one class at 99%': (rows) =>
    bothSides(usual(rows, 1000), (side) => side.map((code) => (code < 10 ? code : 0))),
  'all wrong'(rows) {
    const { yTrue, yPred } = usual(rows, 10, 0);
    return { yTrue, yPred: yPred.map((guess, row) => (yTrue[row] + 1 + (guess % 9)) % 10) };
  },
  'sparse and negative ids': (rows) =>
    bothSides(usual(rows), (side) => side.map((code) => code * 100_003 - 400_000)),
  '100 classes': (rows) => usual(rows, 100),
  '1,000 classes': (rows) => usual(rows, 1000),
  '50,000 classes': (rows) => usual(rows, 50_000),
  Float32: (rows) => bothSides(usual(rows), (side) => Float32Array.from(side)),
  BigInt64: (rows) => bothSides(usual(rows), (side) => BigInt64Array.from(side, BigInt)),
  weights: (rows) => ({ ...usual(rows), sampleWeight: fractions(rows) }),
  'long Chinese strings'(rows) {
    const names = Array.from(
      { length: 10 },
      (_, code) => `新闻频道／国际要闻／经济与金融市场／第${code}类`,
    );
    return { ...bothSides(usual(rows), (side) => Array.from(side, (code) => names[code])), names };
  },
  'two models': (rows) => ({ ...usual(rows), yPredB: usual(rows, 10, 0.81).yPred }),
  'Float32 scores': (rows) => scored(rows, Float32Array),
  'Float64 scores': (rows) => scored(rows, Float64Array),
  'scores tied on 20 values': (rows) =>
    scored(rows, Float32Array, (score) => Math.round(score * 20) / 20),
};

const BATCH_ROWS = 50;
const WARM_UP_ROUNDS = 60;
const plainly =
  (name, options) =>
  ({ yTrue, yPred, sampleWeight }) =>
    f1[name](yTrue, yPred, { ...options, sampleWeight });
const each = (names, options) =>
  Object.fromEntries(names.map((name) => [name, plainly(name, options)]));

const LABEL_CALLS = {
  ...each(
    [
      'f1Score',
      'precisionScore',
      'recallScore',
      'specificityScore',
      'jaccardScore',
      'precisionRecallFscoreSupport',
    ],
    { average: 'macro' },
  ),
  ...each(['fbetaScore'], { average: 'macro', beta: 2 }),
  ...each([
    'accuracyScore',
    'hammingLoss',
    'matthewsCorrcoef',
    'balancedAccuracyScore',
    'cohenKappaScore',
  ]),
  ...each(['confusionMatrix', 'multilabelConfusionMatrix', 'classificationReport']),
  formatReport: ({ yTrue, yPred }) => f1.formatReport(f1.classificationReport(yTrue, yPred)),
  interval: ({ yTrue, yPred }) =>
    f1.confusionMatrix(yTrue, yPred).interval('f1', { average: 'macro' }),
  'update in batches of 50'({ yTrue, yPred }) {
    const matrix = new f1.ConfusionMatrix();
    for (let row = 0; row < yTrue.length; row += BATCH_ROWS) {
      matrix.update(yTrue.subarray(row, row + BATCH_ROWS), yPred.subarray(row, row + BATCH_ROWS));
    }
  },
};
const SCORE_CALLS = {
  ...each([
    'rocAucScore',
    'averagePrecisionScore',
    'rocCurve',
    'precisionRecallCurve',
    'bestThreshold',
    'thresholdTable',
  ]),
  confusionMatrixAt: ({ yTrue, yPred }) => f1.confusionMatrixAt(yTrue, yPred, 0.5),
};
const CALLS = {
  ...LABEL_CALLS,
  ...SCORE_CALLS,
  compareModels: ({ yTrue, yPred, yPredB }) =>
    f1.compareModels(yTrue, yPred, yPredB, { average: 'macro' }),
};

const pairs = (calls, inputs) => calls.flatMap((call) => inputs.map((input) => ({ call, input })));
const inputNames = Object.keys(INPUTS);
const untunedLabels = inputNames.slice(1, inputNames.indexOf('two models'));

export const JOBS = [
  ...pairs(Object.keys(LABEL_CALLS), ['10 classes']),
  ...pairs(['f1Score'], untunedLabels),
  ...pairs(
    ['confusionMatrix'],
    ['sparse and negative ids', '1,000 classes', '50,000 classes', 'weights'],
  ),
  ...pairs(Object.keys(SCORE_CALLS), ['Float32 scores']),
  ...pairs(['rocAucScore'], ['Float64 scores', 'scores tied on 20 values']),
  ...pairs(['compareModels'], ['two models']),
];

/** ml-confusion-matrix takes no weights or bigints, and its time grows with rows × classes. */
function javaScriptPeers({ call, input, rows }, { yTrue, yPred }) {
  const applies = ['f1Score', 'confusionMatrix'].includes(call) && !/weights|BigInt/.test(input);
  if (!applies || rows > (input === '50,000 classes' ? 100 : 100_000)) return {};
  const count = () => {
    const matrix = MlConfusionMatrix.fromLabels(yTrue, yPred);
    if (call === 'f1Score') matrix.getLabels().map((label) => matrix.getF1Score(label));
  };
  return { 'ml-confusion-matrix': count };
}

export async function measure({ call, input, sizes, withPeers }) {
  const results = {};
  // The largest goes first, as small inputs alone would take long to warm the engine up.
  for (const rows of sizes.toReversed()) {
    const data = INPUTS[input](rows);
    const ours = () => {
      const result = CALLS[call](data);
      return typeof result === 'number' ? result : undefined;
    };
    const peers = withPeers && javaScriptPeers({ call, input, rows }, data);
    const calls = call === 'compareModels' ? 1 : Math.ceil(50_000 / rows);
    const contenders = { ours, ...peers };
    // Large inputs warm up the loops over rows, but not the code that runs once a call.
    if (calls > 1) await race(contenders, { rounds: WARM_UP_ROUNDS, calls });
    results[rows] = await race(contenders, { rounds: rows > 1e6 ? 5 : 9, calls });
  }
  return results;
}
