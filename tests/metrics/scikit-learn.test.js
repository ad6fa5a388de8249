import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose, readFixture } from '../helpers/assert.js';

const [{ pools }, ...cases] = readFixture('label-cases.jsonl');

const reportRow = ({ precision, recall, f1: score, support }) => [
  precision,
  recall,
  score,
  support,
];

/** The calls whose results scikit-learn shapes differently. */
const RESHAPED = {
  precisionRecallFscoreSupport: (...args) =>
    Object.values(f1.precisionRecallFscoreSupport(...args)),
  confusionMatrix: (yTrue, yPred, { normalize, ...options }) =>
    f1.confusionMatrix(yTrue, yPred, options).toArray({ normalize }),
  classificationReport: (...args) => {
    const report = f1.classificationReport(...args);
    return [
      ...report.classes.map(reportRow),
      report.microIsAccuracy ? report.accuracy : reportRow(report.micro),
      reportRow(report.macro),
      reportRow(report.weighted),
    ];
  },
};

const labelsOf = (one, side) => [...one[side]].map((code) => pools[one.pool][code]);
const repeat = (values, times) => Array(times).fill(values).flat();

test('the fixture has at least 1,000 cases', () => assert.ok(cases.length >= 1000));

for (const name of new Set(cases.map(({ call }) => call))) {
  test(`${name} agrees with scikit-learn`, () => {
    for (const one of cases.filter(({ call }) => call === name)) {
      const run = RESHAPED[name] ?? f1[name];
      const actual = run(labelsOf(one, 'truth'), labelsOf(one, 'predicted'), one.options);
      assertClose(actual, one.expected, { path: JSON.stringify(one) });
    }
  });
}

test('scores still agree when the rows are repeated until the fast paths take them', () => {
  for (const one of cases.filter(({ call }) => /Score$|Loss|Corrcoef/.test(call))) {
    const [yTrue, yPred] = ['truth', 'predicted'].map((side) => repeat(labelsOf(one, side), 512));
    const sampleWeight = one.options.sampleWeight && repeat(one.options.sampleWeight, 512);
    const actual = f1[one.call](yTrue, yPred, { ...one.options, sampleWeight });
    assertClose(actual, one.expected, { path: JSON.stringify(one) });
  }
});

test('the text report is scikit-learn’s, character for character', () => {
  const printed = cases.filter(({ text }) => text);
  assert.ok(printed.length >= 30);
  for (const one of printed) {
    const sides = [labelsOf(one, 'truth'), labelsOf(one, 'predicted')];
    // With no right answer at all, scikit-learn prints its whole supports as floats.
    const expected = one.text.replace(/( +\d+)\.0$/gm, '  $1');
    assert.equal(f1.formatReport(f1.classificationReport(...sides, one.options)), expected);
  }
});
