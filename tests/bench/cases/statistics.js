// Runs in Node and in the browser.
import * as f1 from 'f1-metrics';
import { randomLabels, seededRandom } from '../../helpers/random.js';
import { race } from '../measure.js';

/** A positive row's score leans high. With `levels`, the scores tie on that many values. */
export function scoreRows({ rows, type = 'float32', levels, weighted }) {
  const random = seededRandom(1);
  const yTrue = new Uint8Array(rows).map(() => random() < 0.4);
  const scores = new (type === 'float32' ? Float32Array : Float64Array)(rows).map((_, row) => {
    const score = 1 / (1 + Math.exp(6 * (random() - random()) + 2 - 4 * yTrue[row]));
    return levels ? Math.round(score * levels) / levels : score;
  });
  return { yTrue, scores, ...(weighted && { weights: new Float64Array(rows).map(random) }) };
}

/** Rows add up to 1, as scikit-learn demands. */
export function scoreMatrix({ rows, columns }) {
  const random = seededRandom(1);
  const { yTrue, yPred } = randomLabels({ rows, classes: columns, seed: 2 });
  const scores = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const odds = Array.from({ length: columns }, (_, i) =>
      Math.exp(4 * random() + 3 * (i === yPred[row])),
    );
    const total = odds.reduce((sum, value) => sum + value);
    scores.set(
      odds.map((value) => value / total),
      row * columns,
    );
  }
  return { yTrue, scores };
}

function flagRows({ rows, columns }) {
  const random = seededRandom(1);
  const yTrue = new Uint8Array(rows * columns).map(() => random() < 0.1);
  return { yTrue, yPred: yTrue.map((flag) => (random() < 0.8 ? flag : random() < 0.1)) };
}

function twoModels({ rows, columns }) {
  const random = seededRandom(2);
  const { yTrue, yPred } = randomLabels({ rows, classes: columns });
  return {
    yTrue,
    yPred,
    yPredB: yTrue.map((label) => (random() < 0.8 ? label : random() * columns)),
  };
}

export const arraysOf = (job) => ({ scoreRows, scoreMatrix, flagRows, twoModels })[job.data](job);

const rowsOf = (data, columns) =>
  Array.from({ length: data.length / columns }, (_, row) =>
    Array.from(data.subarray(row * columns, (row + 1) * columns)),
  );

const FORMS = {
  flat: (data, columns) => ({ data, columns }),
  rows: rowsOf,
  sets: (data, columns) =>
    rowsOf(data, columns).map((row) => new Set(row.flatMap((flag, i) => (flag ? [i] : [])))),
};

function contender(job) {
  const { call, columns, average, form = 'flat' } = job;
  const { yTrue, yPred, yPredB, scores, weights } = arraysOf(job);
  if (job.data === 'twoModels') {
    return () => f1.compareModels(yTrue, yPred, yPredB, { average }).a;
  }
  if (job.data === 'flagRows') {
    const sides = [yTrue, yPred].map((side) => FORMS[form](side, columns));
    return () => f1.f1Score(...sides, { average });
  }
  if (columns) return () => f1[call](yTrue, { data: scores, columns }, { average });
  return () => {
    const result = f1[call](yTrue, scores, { sampleWeight: weights });
    return result.thresholds?.length ?? result;
  };
}

export const measure = (job) => race({ ours: contender(job) }, { calls: job.calls, rounds: 9 });
