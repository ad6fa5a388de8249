// Draws test sets of rows that go wrong together, and of groups, from known populations.
import { ConfusionMatrix } from '../../js/index.js';
import { worseGroups } from '../../js/stats/several.js';
import { compareUnits, unitInterval } from '../../js/stats/units.js';
import { seededRandom } from '../helpers/random.js';
import { coverageOf, measureAll, shareOf, widthOf } from './measures.js';
import { MODELS, range, sampler, settings } from './populations.js';

const LABELS = [0, 1, 2];
const POPULATION = 4000;

/** How many of these rows come out true. Many rows leave nothing to chance. */
const drawCount = (rows, chance, random) =>
  rows > 50 ? Math.round(rows * chance) : range(rows).filter(() => random() < chance).length;

/** Each kind of unit: its true rows of each class, and a model's chance of a mistake in it. */
const KINDS = {
  sentences: {
    rows: (random) =>
      [0.3, 0.15, 0.06].map((share) =>
        drawCount(1 + Math.floor(12 * random() ** 2), share, random),
      ),
    wrong: (random) => (random() < 0.2 ? 0.7 : 0.05),
  },
  'patients, all right or all wrong': {
    rows: (random) => {
      const own = sampler([0.5, 0.3, 0.2], random)();
      return LABELS.map((label) => (label === own ? 1 + Math.floor(20 * random()) : 0));
    },
    wrong: (random) => Number(random() < 0.12),
  },
  images: {
    rows: (random) =>
      [5e4, 2e4 * random(), random() < 0.4 ? 1e4 * random() ** 2 : 0].map(Math.ceil),
    wrong: (random) => 0.03 + 0.3 * random() ** 3,
  },
  'images, one in ten a failure': {
    rows: (random) => [5e4, 2e4 * random(), 5e3 * random()].map(Math.ceil),
    wrong: (random) => (random() < 0.1 ? 0.6 : 0.1 * random()),
  },
  'multi-label rows': {
    rows: (random) => [0.6, 0.3, 0.12].map((share) => Number(random() < share)),
    wrong: (random) => 0.4 * random() ** 2,
  },
};

/** A unit's `[class, tp, fp, fn]`. A missed row is taken for the next class. */
function outcomesOf(rows, wrong, random) {
  const missed = rows.map((count) => drawCount(count, wrong, random));
  return LABELS.map((i) => [i, rows[i] - missed[i], missed.at(i - 1), missed[i]]);
}

function unitsOf(list) {
  const entries = [];
  for (const [unit, classes] of list.entries()) {
    for (const outcomes of classes) entries.push(unit, ...outcomes);
  }
  return { labels: LABELS, entries: Uint32Array.from(entries) };
}

const QUESTIONS = [
  { group: 'accuracy', metric: 'accuracy', options: {} },
  ...['precision', 'recall', 'f1', 'iou'].flatMap((metric) =>
    ['one class', 'micro', 'macro', 'weighted', 'samples'].map((group) => ({
      group,
      metric,
      options: group === 'one class' ? { average: 'micro', labels: [2] } : { average: group },
    })),
  ),
];

/** Yields `{ group, setting, coverage }` and `width` for one model, or `falseAlarms` for a tie. */
export function* simulateUnits({ runs, sizes, seed = 1 }) {
  const random = seededRandom(seed);
  for (const [name, kind] of Object.entries(KINDS)) {
    // Each unit stands twice, with A and its twin swapped, so that those two are exactly as good.
    const population = range(POPULATION / 2).flatMap(() => {
      const rows = kind.rows(random);
      const wrongs = [kind.wrong(random), kind.wrong(random)];
      const [a, twin] = wrongs.map((wrong) => outcomesOf(rows, wrong, random));
      const [b, other] = wrongs.map((wrong, i) =>
        random() < 0.5 ? [a, twin][i] : outcomesOf(rows, wrong * kind.wrong(random), random),
      );
      return [
        { a, twin, b },
        { a: twin, twin: a, b: other },
      ];
    });
    const modelsOf = (units) =>
      ['a', 'twin', 'b'].map((key) => unitsOf(units.map((one) => one[key])));
    const [allA, , allB] = modelsOf(population);
    for (const size of sizes) {
      const draw = () =>
        modelsOf(range(size).map(() => population[Math.floor(random() * POPULATION)]));
      yield* measureAll(QUESTIONS, draw, runs, ({ metric, options }, tests) => {
        const truth = compareUnits(allA, allB, { metric, ...options });
        const own = tests.map(([a]) => unitInterval(a, metric, options));
        const ties = tests.map(([a, twin]) => compareUnits(a, twin, { metric, ...options }));
        const gains = tests.map(([a, , b]) => compareUnits(a, b, { metric, ...options }));
        const coverages = [coverageOf(own, truth.a), coverageOf(gains, truth.difference)];
        return {
          setting: `${size} ${name}, ${metric}`,
          coverage: Math.min(...coverages),
          coverages,
          width: widthOf(own, 'value'),
          falseAlarms: shareOf(ties, ({ pValue }) => pValue < 0.05),
        };
      });
    }
  }
}

/** Yields how often any of several equally good groups, of unequal sizes, is marked as worse. */
export function* simulateGroups({ runs, seed = 1 }) {
  const random = seededRandom(seed);
  for (const { name, shares } of settings([100])) {
    const drawTruth = sampler(shares, random);
    const drawGuess = MODELS['70% right'](shares).map((chances) => sampler(chances, random));
    const drawGroup = (rows) => {
      const table = shares.map(() => shares.map(() => 0));
      for (const truth of range(rows).map(drawTruth)) table[truth][drawGuess[truth]()]++;
      return ConfusionMatrix.fromArray(table);
    };
    for (const count of [2, 12]) {
      const marks = range(runs).map(() => {
        const groups = range(count).map((i) => drawGroup([300, 100, 30, 10][i % 4]));
        return worseGroups(groups, 'f1', { average: 'macro' });
      });
      yield {
        setting: `${count} groups, ${name}`,
        falseAlarms: shareOf(marks, (one) => one.includes(true)),
      };
    }
  }
}
