import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate } from '../../js/evaluate/index.js';
import { ANIMALS, codesOf, csv } from './helpers.js';

const near = (actual, expected, within = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
const widthOf = ({ low, high }) => high - low;

/** Each patient has 20 rows, which a model gets all right or all wrong. */
const patients = (count) =>
  csv(
    'patient,site,y_true,pred_old,pred_new',
    ...Array.from({ length: count }, (_, i) => {
      const [truth, other] = i % 2 ? ['ill', 'well'] : ['well', 'ill'];
      const [old, fresh] = [i % 5 ? truth : other, i % 10 ? truth : other];
      return [`p${i},${i < 4 ? 'north' : 'south'},${truth},${old},${fresh}`, 20];
    }),
  );

test('rows of one unit are one draw, for intervals and for the test', async () => {
  const [byRow, byPatient] = await Promise.all(
    [{}, { unit: 'patient' }].map((options) => evaluate(patients(40), options)),
  );
  // 32 of 40 patients are right. SciPy's exact interval for that is 0.644 to 0.909.
  const { value, low, high } = byPatient.models[0].intervals.accuracy;
  near(value, 0.8);
  near(low, 0.644, 0.03);
  near(high, 0.909, 0.03);
  assert.ok(widthOf(byRow.models[0].intervals.accuracy) < 0.06);
  const { accuracy, microF1, kappa } = byPatient.models[0].intervals;
  assert.deepEqual([microF1, kappa], [accuracy, undefined]);
  // The new model wins on 4 patients, which McNemar's test gives p = 0.125.
  const [rowTest, patientTest] = [byRow, byPatient].map(({ comparisons }) => comparisons[1]);
  near(patientTest.difference, 0.1);
  assert.deepEqual(
    [rowTest.verdict.code, patientTest.verdict.code],
    ['b-better', 'no-clear-difference'],
  );
});

test('too few units give no interval and no test, and a note says why', async () => {
  const evaluation = await evaluate(patients(6), { unit: 'patient' });
  assert.deepEqual([evaluation.headline.low, evaluation.comparisons], [undefined, []]);
  assert.ok(codesOf(evaluation).includes('too-few-units'));
});

test('each group has its own units', async () => {
  const evaluation = await evaluate(patients(40), { unit: 'patient', by: 'site' });
  const [north, south] = evaluation.models[0].groups;
  assert.deepEqual([north.intervals, north.isWorse], [undefined, false]);
  near(south.intervals.accuracy.value, 29 / 36);
  assert.ok(widthOf(south.intervals.accuracy) > 0.2);
  const note = evaluation.notes.find(({ code }) => code === 'group-has-few-units');
  assert.deepEqual(note.details.names, ['north']);
});

test('units whose rows were not kept never get the narrow interval of rows', async () => {
  const evaluation = await evaluate(patients(40), { unit: 'patient', keepRows: 10 });
  assert.equal(evaluation.headline.low, undefined);
  assert.ok(codesOf(evaluation).includes('units-not-kept'));
});

const TAGGED = [
  [{ site: 'x', y_true: ['a', 'b'], pred_old: ['a'], pred_new: ['a', 'b'] }, 20],
  [{ site: 'x', y_true: ['b'], pred_old: ['b'], pred_new: ['b'] }, 30],
  [{ site: 'y', y_true: ['a', 'b'], pred_old: ['c'], pred_new: ['a'] }, 20],
  [{ site: 'y', y_true: ['c'], pred_old: ['c'], pred_new: ['c'] }, 5],
  [{ site: 'y', y_true: [], pred_old: [], pred_new: [] }, 5],
].flatMap(([row, times]) => Array(times).fill(row));

test('multi-label rows have intervals about their own scores, a test and marked groups', async () => {
  const { models, comparisons } = await evaluate(TAGGED, { by: 'site', compared: 'samples-f1' });
  for (const model of [...models, ...models[0].groups]) {
    for (const id of ['microF1', 'macroF1', 'weightedF1', 'samplesF1']) {
      const { value, low, high } = model.figures.find((figure) => figure.id === id);
      near(model.intervals[id].value, value);
      assert.ok(low <= value && value <= high && low < high);
    }
  }
  assert.deepEqual(
    comparisons.map(({ id, verdict }) => [id, verdict.code]),
    [['samplesF1', 'b-better']],
  );
  near(comparisons[0].difference, (20 * (1 / 3) + 20 * (2 / 3)) / 80);
  assert.deepEqual(
    models[0].groups.map(({ isWorse }) => isWorse),
    [false, true],
  );
});

test('weighted multi-label rows have no interval', async () => {
  const { headline } = await evaluate(TAGGED.map((row) => ({ ...row, sample_weight: 2 })));
  assert.equal(headline.low, undefined);
});

test('with dropped predictions, label sets are compared where both models answer', async () => {
  const unanswered = { site: 'x', y_true: ['a'], pred_old: null, pred_new: ['a'] };
  const options = { missing: 'drop', compared: 'samples-f1' };
  const { comparisons } = await evaluate([...TAGGED, ...Array(30).fill(unanswered)], options);
  near(comparisons[0].difference, 20 / 80);
});

test('taggers are compared sentence by sentence, by entity F1 alone', async () => {
  const sentence = (i) => ({
    y_true: ['B-PER', 'I-PER', 'O', 'B-LOC'],
    pred_old: ['B-PER', i % 2 ? 'O' : 'I-PER', 'O', 'B-LOC'],
    pred_new: ['B-PER', 'I-PER', 'O', 'B-LOC'],
  });
  const { models, comparisons } = await evaluate(Array.from({ length: 40 }, (_, i) => sentence(i)));
  near(models[0].intervals.entityF1.value, 0.75);
  assert.deepEqual(
    comparisons.map(({ id, difference, verdict }) => [id, difference, verdict.code]),
    [['entityF1', 0.25, 'b-better']],
  );
});

test('kappa and MCC have intervals about their own values', async () => {
  for (const options of [{}, { exclude: ['owl'] }]) {
    const [model] = (await evaluate(`${ANIMALS}owl,\n`, options)).models;
    for (const id of ['kappa', 'mcc']) {
      const { value, low, high } = model.figures.find((figure) => figure.id === id);
      near(model.intervals[id].value, value);
      assert.ok(low < value && value < high);
    }
  }
});
