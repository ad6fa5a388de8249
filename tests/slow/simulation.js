// Draws test sets from known populations, and counts how often intervals and tests are right.
import * as f1 from '../../js/index.js';
import { seededRandom } from '../helpers/random.js';

const SHAPES = {
  balanced: () => 1,
  '90/10': (i, classes) => (i === 0 ? 9 : 1 / (classes - 1)),
  Zipf: (i) => 1 / (i + 1),
};
const FEWEST_EXPECTED = 5;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const range = (length) => Array.from({ length }, (_, i) => i);

/** The populations and sizes in which each class expects 5 rows or more. */
function* settings(sizes) {
  for (const classes of [2, 3, 5, 10]) {
    for (const [shape, weightOf] of Object.entries(SHAPES)) {
      const weights = range(classes).map((i) => weightOf(i, classes));
      const shares = weights.map((weight) => weight / sum(weights));
      for (const rows of sizes) {
        if (rows * Math.min(...shares) < FEWEST_EXPECTED - 1e-9) continue;
        yield { name: `${classes} classes, ${shape}, ${rows} rows`, shares, rows };
      }
    }
  }
}

/**
 * The chance of each prediction for each true class. `right` is one chance, or that of the first
 * class and of the last. Mistakes fall on the other classes in proportion to `pulls`.
 */
function modelOf(pulls, right) {
  const [first, last = first] = [right].flat();
  return pulls.map((own, truth) => {
    const chance = first + ((last - first) * truth) / (pulls.length - 1);
    return pulls.map((pull, guess) =>
      guess === truth ? chance : ((1 - chance) * pull) / (sum(pulls) - own),
    );
  });
}

const evenly = (shares) => shares.map(() => 1);

const MODELS = {
  '70% right': (shares) => modelOf(evenly(shares), 0.7),
  '95% right': (shares) => modelOf(evenly(shares), 0.95),
  '70% right, favouring common classes': (shares) => modelOf(shares, 0.7),
  '95% right, favouring common classes': (shares) => modelOf(shares, 0.95),
  '95% right on the commonest class, 70% on the rarest': (shares) => modelOf(shares, [0.95, 0.7]),
};

/** Draws an index with these chances. */
function sampler(chances, random) {
  let total = 0;
  const ends = chances.map((chance) => (total += chance));
  return () => {
    const point = random() * total;
    let index = 0;
    while (ends[index] <= point) index++;
    return index;
  };
}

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
    ((metric !== 'recall' && takes(guess)) || (/recall|f1/.test(metric) && takes(truth)));
  return {
    value: f1[`${metric}Score`](yTrue, yPred, { ...options, sampleWeight }),
    errors: sum(cells.filter(isSeen).map(({ share }) => share)),
  };
}

const shareOf = (results, holds) => results.filter(holds).length / results.length;
const coverageOf = (results, value) =>
  shareOf(results, ({ low, high }) => low <= value + 1e-12 && value - 1e-12 <= high);

/** The mean width, over 3.92 standard deviations of the estimate. */
function widthOf(results, key) {
  const mean = sum(results.map((one) => one[key])) / results.length;
  const variance = sum(results.map((one) => (one[key] - mean) ** 2)) / (results.length - 1);
  return (
    sum(results.map(({ low, high }) => high - low)) / results.length / (3.92 * variance ** 0.5)
  );
}

/**
 * Measures every question on `runs` test sets. Of thousands of such figures, chance alone puts some
 * past a bound, so those near one are measured anew on 10 times as many.
 */
function* measureAll(asked, draw, runs, measure) {
  const few = range(runs).map(draw);
  let many;
  for (const question of asked) {
    const first = measure(question, few);
    const isNear = first.coverage < 0.945 || first.width > 1.35 || first.falseAlarms > 0.05;
    if (isNear) many ??= range(10 * runs).map(draw);
    yield { group: question.group, ...(isNear ? measure(question, many) : first) };
  }
}

/** Yields `{ group, setting, coverage, width }`; `width` only where 5 errors are expected. */
export function* simulateIntervals({ runs, seed = 1 }) {
  const random = seededRandom(seed);
  for (const { name, shares, rows } of settings([30, 50, 100, 300, 1000])) {
    for (const [modelName, modelFor] of Object.entries(MODELS)) {
      const model = modelFor(shares);
      const drawTruth = sampler(shares, random);
      const drawGuess = model.map((chances) => sampler(chances, random));
      const draw = () => {
        const table = shares.map(() => shares.map(() => 0));
        for (let row = 0; row < rows; row++) {
          const truth = drawTruth();
          table[truth][drawGuess[truth]()]++;
        }
        return f1.ConfusionMatrix.fromArray(table);
      };
      yield* measureAll(questions(shares.length), draw, runs, (question, matrices) => {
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
  [0.95, 0.95, 0.5],
  [0.7, 0.95, 0],
  [0.7, 0.95, 0.7],
];

/** The same for a comparison, with `falseAlarms` where the models are equally good. */
export function* simulateComparisons({ runs, resamples, seed = 1 }) {
  const random = seededRandom(seed);
  for (const { name, shares, rows } of settings([30, 100, 1000])) {
    const labels = range(shares.length);
    // The commonest class and a part of the classes add time here, and no harder case.
    const asked = questions(shares.length).filter(
      ({ options }) => (options.labels?.[0] ?? labels.at(-1)) === labels.at(-1),
    );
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
      yield* measureAll(asked, draw, runs, (question, tests) => {
        const [a, b] = [modelA, modelB].map((model) => inPopulation(shares, model, question).value);
        const options = { ...question.options, metric: question.metric, resamples };
        const results = tests.map((test, run) => f1.compareCounts(test, { ...options, seed: run }));
        return {
          setting: `${name}, ${rightA * 100}% against ${rightB * 100}% right, ${copies * 100}% copied`,
          coverage: coverageOf(results, b - a),
          falseAlarms:
            rightA === rightB ? shareOf(results, ({ pValue }) => pValue < 0.05) : undefined,
        };
      });
    }
  }
}
