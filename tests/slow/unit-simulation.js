// Draws test sets of rows that go wrong together, and of groups, from known populations.
import { worseGroups, worseUnitGroups } from '../../js/stats/several.js';
import { compareUnits, unitInterval } from '../../js/stats/units.js';
import { seededRandom } from '../helpers/random.js';
import { coverageOf, measureAll, shareOf, widthOf } from './measures.js';
import { MODELS, matrixDrawer, range, sampler, settings } from './populations.js';

const LABELS = [0, 1, 2];
const POPULATION = 4000;
const SAMPLE = 50;

/** How many of these rows come out true. Many rows leave nothing to chance. */
const drawCount = (rows, chance, random) =>
  rows > 50 ? Math.round(rows * chance) : range(rows).filter(() => random() < chance).length;

/** Each kind of unit: its true rows of each class, and a model's chance of a mistake in it. */
export const KINDS = {
  sentences: {
    rows: (random) =>
      [0.3, 0.15, 0.06].map((share) =>
        drawCount(1 + Math.floor(12 * random() ** 2), share, random),
      ),
    wrong: (random) => (random() < 0.2 ? 0.7 : 0.05),
  },
  patients: {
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
    isMultilabel: true,
  },
};

/**
 * A unit's `[class, tp, fp, fn]`. A missed row is taken for the next class. A multi-label row may
 * instead gain any label that it lacks.
 */
function outcomesOf({ isMultilabel }, rows, wrong, random) {
  const missed = rows.map((count) => drawCount(count, wrong, random));
  const alarms = (i) =>
    isMultilabel ? drawCount(1 - rows[i], wrong / 3, random) : missed.at(i - 1);
  return LABELS.map((i) => [i, rows[i] - missed[i], alarms(i), missed[i]]);
}

function unitsOf(list, first = 0) {
  const entries = [];
  for (const [unit, classes] of list.entries()) {
    for (const outcomes of classes) entries.push(first + unit, ...outcomes);
  }
  return { labels: LABELS, entries: Uint32Array.from(entries) };
}

const QUESTIONS = ['precision', 'recall', 'f1', 'iou'].flatMap((metric) => [
  { metric, average: 'micro', labels: [2] },
  ...['micro', 'macro', 'weighted', 'samples'].map((average) => ({ metric, average })),
]);

/** Each unit stands twice, with A and its twin swapped, so that those two are exactly as good. */
function populationOf(kind, random) {
  return range(POPULATION / 2).flatMap(() => {
    const rows = kind.rows(random);
    const draw = (wrong) => outcomesOf(kind, rows, wrong, random);
    const wrongs = [kind.wrong(random), kind.wrong(random)];
    const [a, twin] = wrongs.map(draw);
    // On half of the units B does as A does, and on the others better.
    const [b, other] = [a, twin].map((own, i) =>
      random() < 0.5 ? own : draw(wrongs[i] * kind.wrong(random)),
    );
    return [
      { a, twin, b },
      { a: twin, twin: a, b: other },
    ];
  });
}

const sampleOf = (population, size, random) =>
  range(size).map(() => population[Math.floor(random() * population.length)]);

/** Yields `{ group, setting, coverage, width, differenceCoverage, falseAlarms }`. */
export function* simulateUnits(name, seed) {
  const random = seededRandom(seed);
  const kind = KINDS[name];
  const population = populationOf(kind, random);
  const modelsOf = (units) =>
    ['a', 'twin', 'b'].map((key) => unitsOf(units.map((one) => one[key])));
  const [allA, , allB] = modelsOf(population);
  const asked = QUESTIONS.filter(({ average }) => average !== 'samples' || kind.isMultilabel);
  const draw = () => modelsOf(sampleOf(population, SAMPLE, random));
  yield* measureAll(asked, draw, (question, tests) => {
    const { metric, ...options } = question;
    const truth = compareUnits(allA, allB, question);
    const own = tests.map(([a]) => unitInterval(a, metric, options));
    const ties = tests.map(([a, twin]) => compareUnits(a, twin, question));
    const gains = tests.map(([a, , b]) => compareUnits(a, b, question));
    return {
      group: name,
      setting: JSON.stringify(question),
      coverage: coverageOf(own, truth.a),
      width: widthOf(own, 'value'),
      differenceCoverage: coverageOf(gains, truth.difference),
      falseAlarms: shareOf(ties, ({ pValue }) => pValue < 0.05),
    };
  });
}

const GROUP_COUNTS = [2, 12];
const anyMarked = (marks) => marks.includes(true);

/** Yields how often any of several equally good groups, of unequal sizes, is marked as worse. */
export function* simulateGroups(classes, seed) {
  const random = seededRandom(100 * seed + classes);
  const asked = [
    { group: 'groups of rows, macro F1', average: 'macro' },
    { group: 'groups of rows, F1 of one class', average: 'micro', labels: [classes - 1] },
  ];
  for (const { name, shares } of settings(classes, [100])) {
    for (const model of ['70% right']) {
      const drawMatrix = matrixDrawer(shares, MODELS[model](shares), random);
      for (const count of GROUP_COUNTS) {
        const draw = () => range(count).map((i) => drawMatrix([300, 30, 100, 10][i % 4]));
        yield* measureAll(asked, draw, ({ group, ...options }, tests) => ({
          setting: `${count} groups, ${name}, ${model}`,
          falseAlarms: shareOf(tests, (groups) => anyMarked(worseGroups(groups, 'f1', options))),
        }));
      }
    }
  }
}

/** The same for groups of units. */
export function* simulateUnitGroups(name, seed) {
  const random = seededRandom(seed);
  const population = populationOf(KINDS[name], random).map(({ a }) => a);
  const asked = ['macro', 'micro'].map((average) => ({
    group: `groups of ${name}`,
    average,
  }));
  for (const count of GROUP_COUNTS) {
    const draw = () =>
      range(count).map((i) => unitsOf(sampleOf(population, [60, 15, 30][i % 3], random), 60 * i));
    yield* measureAll(asked, draw, ({ average }, tests) => ({
      setting: `${count} groups of ${name}`,
      falseAlarms: shareOf(tests, (groups) =>
        anyMarked(worseUnitGroups(groups, 'f1', { average })),
      ),
    }));
  }
}
