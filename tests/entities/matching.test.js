import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EntityCounter, entitiesOf, entityReport, formatReport } from '../../js/index.js';
import { followsTagScheme } from '../../js/input/tags.js';

const NO_MISTAKES = { wrongType: 0, wrongBoundary: 0, both: 0, missed: 0, spurious: 0 };
const tags = (...sentences) => sentences.map((sentence) => sentence.split(' '));

// One right answer, and then one mistake of each kind.
const TRUTH = tags('B-PER', 'B-PER', 'B-PER I-PER', 'B-PER I-PER', 'B-LOC', 'O');
const PREDICTED = tags('B-PER', 'B-LOC', 'B-PER O', 'O B-LOC', 'O', 'B-LOC');

test('each rule of matching forgives its own kind of mistake', () => {
  const outcome = (match) => {
    const { micro, mistakes } = entityReport(TRUTH, PREDICTED, { match });
    return { recall: micro.recall, ...mistakes };
  };
  const unpaired = { ...NO_MISTAKES, missed: 1, spurious: 1 };
  assert.deepEqual(outcome('exact'), {
    ...unpaired,
    recall: 0.2,
    wrongType: 1,
    wrongBoundary: 1,
    both: 1,
  });
  assert.deepEqual(outcome('overlap'), { ...unpaired, recall: 0.4, wrongType: 2 });
  assert.deepEqual(outcome('boundary'), { ...unpaired, recall: 0.4, wrongBoundary: 2 });
});

test('the matrix has only right answers on its diagonal, and "none" last', () => {
  const matrix = new EntityCounter().update(TRUTH, PREDICTED).matrix();
  assert.deepEqual(matrix.labels, ['LOC', 'PER', 'none']);
  assert.deepEqual(matrix.toArray(), [
    [0, 0, 1],
    [1, 1, 2],
    [2, 1, 0],
  ]);
});

test('a type may be called none', () => {
  const counter = new EntityCounter().update(tags('B-none O'), tags('B-none B-none'));
  assert.deepEqual(counter.matrix().labels, ['none', '(none)']);
  assert.equal(counter.report().micro.precision, 0.5);
});

test('an entity is matched at most once', () => {
  const whole = [[[0, 4, 'ORG']]];
  const split = entityReport(
    whole,
    [
      [
        [0, 2, 'ORG'],
        [2, 4, 'ORG'],
      ],
    ],
    { match: 'overlap' },
  );
  assert.deepEqual([split.micro.precision, split.micro.recall], [0.5, 1]);
  const twice = entityReport(whole, [
    [
      [0, 4, 'ORG'],
      [0, 4, 'ORG'],
    ],
  ]);
  assert.deepEqual(twice.mistakes, { ...NO_MISTAKES, spurious: 1 });
});

test('spans may nest, and overlap pairs as many of them as can be', () => {
  const yTrue = [
    [
      [0, 9, 'X'],
      [1, 2, 'X'],
    ],
  ];
  const yPred = [
    [
      [0, 3, 'X'],
      [8, 9, 'X'],
    ],
  ];
  assert.equal(entityReport(yTrue, yPred, { match: 'overlap' }).micro.f1, 1);
});

test('a sentence of 100,000 spans that all overlap is paired whole', () => {
  const nest = (shift) => [Array.from({ length: 1e5 }, (_, i) => [1e5 - i, 2e5 + i + shift, 'X'])];
  assert.deepEqual(entityReport(nest(0), nest(1)).mistakes, { ...NO_MISTAKES, wrongBoundary: 1e5 });
});

test('an entity ends with its sentence', () => {
  const names = ['O', 'B-X', 'I-X'];
  const ids = Uint8Array.of(0, 1, 2, 0);
  assert.equal(entityReport(ids, ids, { names }).total, 1);
  assert.equal(entityReport(ids, ids, { names, lengths: [2, 0, 2] }).total, 2);
  const tensor = { data: ids, dims: [2, 2] };
  assert.equal(entityReport(tensor, tensor, { names: { ...names } }).total, 2);
});

test('an ignored id that is predicted on another position is O', () => {
  const options = { names: ['O', 'B-X'], ignore: -100 };
  const report = entityReport(Int8Array.of(1, 1, -100), Int8Array.of(1, -100, 77), options);
  assert.deepEqual(report.mistakes, { ...NO_MISTAKES, missed: 1 });
});

test('batches add up, and one that is refused adds nothing', () => {
  const many = (side) => Array.from({ length: 20_000 }, () => side).flat();
  const counter = new EntityCounter().update(many(TRUTH), many(PREDICTED));
  assert.throws(() => counter.update([...many(TRUTH), ['O']], [...many(TRUTH), ['oops']]));
  const { sentences, total, mistakes } = counter.update(TRUTH, PREDICTED).report();
  assert.deepEqual([sentences, total, mistakes.both], [6 * 20_001, 5 * 20_001, 20_001]);
});

test('with no entity on either side, the scores are 0/0', () => {
  const { micro, classes, notes } = entityReport([['O'], []], [['O'], []], { zeroDivision: 1 });
  assert.deepEqual([micro.f1, classes, notes[0].code], [1, [], 'no-entities']);
  assert.equal(entityReport([[[0, 1, 'X']]], [[]]).mistakes.missed, 1);
});

test('a letter may follow its type, or stand before an underscore', () => {
  const expected = [{ label: 'PER', start: 0, end: 2 }];
  assert.deepEqual(entitiesOf(['PER-B', 'PER-I']), expected);
  assert.deepEqual(entitiesOf(['B_PER', 'I_PER']), expected);
});

test('a report is printed as seqeval prints it', () => {
  const lines = formatReport(entityReport(TRUTH, PREDICTED), { format: 'csv' }).trim().split('\n');
  assert.deepEqual(lines.slice(2, 4), ['PER,0.50,0.25,0.33,4', 'micro avg,0.20,0.20,0.20,5']);
});

test('classes that look like tags follow no scheme', () => {
  const follows = (labels) => followsTagScheme(labels.split(' '));
  const tagSets = ['O B-PER', 'O I-LOC', 'B-NP I-NP', 'B-n E-n S-v', 'B I O', 'B M E S', 'O PER-B'];
  assert.deepEqual(tagSets.filter(follows), tagSets);
  const classes = [
    'B M',
    'B O',
    'A B AB O',
    'S M L',
    'B-cell T-cell',
    'B-cell M-cell',
    'S-size M-size L-size',
    'S-class E-class B-class',
    'O',
    'I E',
  ];
  assert.deepEqual(classes.filter(follows), []);
});
