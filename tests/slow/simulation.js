// Draws test sets of independent rows from known populations, and counts how often intervals and tests are right.
import * as f1 from '../../js/index.js';
import { seededRandom } from '../helpers/random.js';
import { coverageOf, measureAll, shareOf, widthOf } from './measures.js';
import {
  evenly,
  FEWEST_EXPECTED,
  MODELS,
  matrixDrawer,
  modelOf,
  range,
  sampler,
  settings,
  sum,
} from './populations.js';

/** Every metric and average. "One class" is the last, which is the rarest, and the first. */
function questions(classes) {
  const groups = [
    ['one class', { average: 'macro', labels: [classes - 1] }],
    ['one class', { average: 'macro', labels: [0] }],
    ...['micro', 'macro', 'weighted'].map((average) => [average, { average }]),
  ];
  if (classes > 2) groups.push(['micro', { average: 'micro', labels: range(classes).slice(1) }]);
  const metrics = ['precision', 'recall', 'specificity', 'f1'];
  return [
    { group: 'accuracy', metric: 'accuracy', options: {} },
    ...metrics.flatMap((metric) =>
      groups.map(([name, options]) => ({ group: `${metric}, ${name}`, metric, options })),
    ),
  ];
}

const MATRIX_QUESTIONS = [
  { group: 'IoU, macro', metric: 'iou', options: { average: 'macro' } },
  { group: 'kappa', metric: 'kappa', options: {} },
  { group: 'MCC', metric: 'mcc', options: {} },
];
const SCORERS = { iou: f1.jaccardScore, kappa: f1.cohenKappaScore, mcc: f1.matthewsCorrcoef };

/** A metric in the population, and the share of rows that are mistakes which it sees. */
function inPopulation(shares, model, { metric, options }) {
  const cells = range(shares.length).flatMap((truth) =>
    model[truth].map((chance, guess) => ({ truth, guess, share: shares[truth] * chance })),
  );
  const [yTrue, yPred, sampleWeight] = ['truth', 'guess', 'share'].map((key) =>
    cells.map((cell) => cell[key]),
  );
  const takes = (label) => options.labels?.includes(label) ?? true;
  const isSeen = ({ truth, guess }) =>
    truth !== guess &&
    ((metric !== 'recall' && takes(guess)) || (/recall|f1|iou/.test(metric) && takes(truth)));
  return {
    value: (SCORERS[metric] ?? f1[`${metric}Score`])(yTrue, yPred, { ...options, sampleWeight }),
    errors: sum(cells.filter(isSeen).map(({ share }) => share)),
  };
}

/** Yields `{ group, setting, coverage, width }`; `width` only where 5 errors are expected. */
export function* simulateIntervals(classes, seed) {
  const random = seededRandom(100 * seed + classes);
  for (const { name, shares, rows } of settings(classes, [30, 50, 100, 300, 1000])) {
    for (const [modelName, modelFor] of Object.entries(MODELS)) {
      const model = modelFor(shares);
      const drawMatrix = matrixDrawer(shares, model, random);
      const draw = () => drawMatrix(rows);
      const asked = [...questions(shares.length), ...MATRIX_QUESTIONS].map((one) => ({
        ...one,
        widest: 1.4,
      }));
      yield* measureAll(asked, draw, (question, matrices) => {
        const { value, errors } = inPopulation(shares, model, question);
        const results = matrices.map((one) => one.interval(question.metric, question.options));
        return {
          setting: `${name}, ${modelName}`,
          coverage: coverageOf(results, value),
          width: errors * rows >= FEWEST_EXPECTED - 1e-9 ? widthOf(results, 'value') : undefined,
        };
      });
    }
  }
}

/** How often A is right, how often B is when it answers for itself, and how often it copies A. */
const PAIRS = [
  [0.7, 0.7, 0],
  [0.9, 0.9, 0],
  [0.95, 0.95, 0.5],
  [0.7, 0.95, 0],
  [0.7, 0.95, 0.7],
  [0.8, 0.99, 0.9],
];

/**
 * The same for a comparison, with `falseAlarms` where the models are equally good, and `width` where
 * they err independently on 60 to 300 rows.
 */
export function* simulateComparisons(classes, seed) {
  const random = seededRandom(100 * seed + classes);
  for (const { name, shares, rows } of settings(classes, [30, 60, 100, 300])) {
    const labels = range(shares.length);
    // The commonest class and a part of the classes add time here, and no harder case.
    const asked = questions(shares.length)
      .filter(({ options }) => (options.labels?.[0] ?? labels.at(-1)) === labels.at(-1))
      .map((one) => ({ ...one, widest: /accuracy|f1/.test(one.metric) ? 1.2 : Infinity }));
    for (const [rightA, rightB, copies] of PAIRS) {
      const rights = [rightA, rightB, copies * rightA + (1 - copies) * rightB];
      const [modelA, ownB, modelB] = rights.map((right) => modelOf(evenly(shares), right));
      const drawTruth = sampler(shares, random);
      const [drawA, drawB] = [modelA, ownB].map((model) =>
        model.map((row) => sampler(row, random)),
      );
      const draw = () => {
        const counted = new Map();
        for (let row = 0; row < rows; row++) {
          const truth = drawTruth();
          const a = drawA[truth]();
          const key = 100 * truth + 10 * a + (random() < copies ? a : drawB[truth]());
          counted.set(key, (counted.get(key) ?? 0) + 1);
        }
        const [truth, a, b] = [100, 10, 1].map((place) =>
          [...counted.keys()].map((key) => Math.floor(key / place) % 10),
        );
        return { labels, truth, a, b, counts: [...counted.values()] };
      };
      yield* measureAll(asked, draw, (question, tests) => {
        const [a, b] = [modelA, modelB].map((model) => inPopulation(shares, model, question).value);
        const options = { ...question.options, metric: question.metric };
        const results = tests.map((test) => f1.compareCounts(test, options));
        return {
          setting: `${name}, ${rightA * 100}% against ${rightB * 100}% right, ${copies * 100}% copied`,
          differenceCoverage: coverageOf(results, b - a),
          width: copies === 0 && rows >= 60 ? widthOf(results, 'difference') : undefined,
          falseAlarms:
            rightA === rightB ? shareOf(results, ({ pValue }) => pValue < 0.05) : undefined,
        };
      });
    }
  }
}
