// JavaScript passes enums as numbers and reads structs by offset, so it has copies of both.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MAX_CLASSES } from '../js/input/labels.js';
import * as coders from '../js/read/counts/coders.js';
import * as scanner from '../js/read/tables/scanner.js';
import { FIELD_LENGTH } from '../js/read/tables/split.js';
import { COUNTS_FIELDS, ELEMENT_TYPES, FAULTS } from '../js/wasm/counter.js';
import * as entities from '../js/wasm/entities.js';
import * as metrics from '../js/wasm/metrics.js';
import { rowScoreFields } from '../js/wasm/multilabel.js';
import * as probabilities from '../js/wasm/probabilities.js';
import * as ranking from '../js/wasm/ranking.js';
import * as statistics from '../js/wasm/statistics.js';
import { ENTRY_FIELDS } from '../js/wasm/units.js';
import { constantOf, enumOf, structOf } from './helpers/c-headers.js';

const letters = (name) => String(name).toLowerCase().replace(/[-_]/g, '');

/** `renamed` has C's word for each name that differs by more than its spelling. */
function assertSameNames(copy, names, renamed = {}, prefix = '') {
  const expected = copy.map((name) => letters(prefix + (renamed[name] ?? name)));
  assert.deepEqual(names.map(letters), expected);
}

const ENUMS = {
  f1_status: [
    ['ok', ...FAULTS, 'outOfMemory'],
    'F1_',
    {
      yTrue: 'bad_truth',
      yPred: 'bad_prediction',
      sampleWeight: 'bad_weight',
      classes: 'too_many_classes',
    },
  ],
  f1_type: [ELEMENT_TYPES.map(({ name }) => name.replace(/Big|Array/g, '')), 'F1_'],
  f1_metric: [metrics.METRICS, 'F1_'],
  f1_average: [metrics.AVERAGES, 'F1_'],
  f1_kappa_weights: [metrics.KAPPA_WEIGHTS, 'F1_', { undefined: 'unweighted' }],
  f1_share: [metrics.SHARES, 'F1_SHARE_OF_', { true: 'truth', pred: 'predicted' }],
  f1_agreement: [statistics.AGREEMENTS, 'F1_', { mcc: 'matthews' }],
  f1_match: [entities.MATCHES, 'F1_MATCH_'],
  f1_verdict: [[...entities.VERDICTS, 'verdictCount'], 'F1_', { both: 'wrong_both' }],
  f1_area: [ranking.AREAS, 'F1_'],
  f1_curve_rate: [ranking.RATES, 'F1_CURVE_', { fscore: 'fbeta' }],
  f1_scan_form: [scanner.FORMS, 'F1_SCAN_'],
  f1_scan_status: [[...scanner.STATUSES, 'outOfMemory'], 'F1_SCAN_', { json: 'bad_json' }],
  f1_scan_quotes: [
    scanner.QUOTES,
    'F1_QUOTES_',
    { undefined: 'judged', true: 'always', false: 'never' },
  ],
};

for (const [name, [copy, prefix, renamed]] of Object.entries(ENUMS)) {
  test(`the enum ${name}`, () => assertSameNames(copy, enumOf(name), renamed, prefix));
}

const SAMPLES = Object.fromEntries([...metrics.METRICS, 'f1'].map((name) => [name, 'samples']));

/** Structs whose fields all have one size in bytes. */
const STRUCTS = {
  f1_counts: [COUNTS_FIELDS, 4],
  f1_unit_entry: [ENTRY_FIELDS, 4],
  f1_interval: [statistics.INTERVAL_FIELDS, 8],
  f1_comparison: [statistics.COMPARISON_FIELDS, 8],
  f1_spread: [statistics.SPREAD_FIELDS, 8],
  f1_curve_summary: [ranking.SUMMARY_FIELDS, 8],
  f1_operating_point: [ranking.POINT_FIELDS, 8],
  f1_row_mean: [probabilities.MEAN_FIELDS, 8],
  f1_bin_sums: [probabilities.BIN_SUM_FIELDS, 8],
  f1_bin: [probabilities.BIN_FIELDS, 8],
  f1_mistake: [probabilities.MISTAKE_FIELDS, 8],
  f1_row_scores: [
    rowScoreFields(),
    8,
    {
      ...SAMPLES,
      unpredicted: 'unpredicted_rows',
      unlabelled: 'unlabelled_rows',
      empty: 'empty_rows',
    },
  ],
};

for (const [name, [copy, fieldSize, renamed]] of Object.entries(STRUCTS)) {
  test(`the struct ${name}`, () => {
    const { fields, size } = structOf(name);
    assertSameNames(
      copy,
      fields.map((field) => field.name),
      renamed,
    );
    assert.equal(size, copy.length * fieldSize);
  });
}

test('structs that JavaScript steps through have the sizes that it takes', () => {
  const sizes = {
    f1_outcomes: metrics.OUTCOME_LENGTH * 8,
    f1_cell: metrics.CELL_LENGTH * 8,
    f1_batch: probabilities.BATCH_WORDS * 4,
    f1_entity: entities.ENTITY_LENGTH * 4,
    f1_entity_pair: entities.PAIR_LENGTH * 4,
    f1_scan_place: scanner.PLACE_LENGTH * 4,
    f1_scan_field: FIELD_LENGTH * 4,
  };
  for (const [name, size] of Object.entries(sizes)) assert.equal(structOf(name).size, size, name);
});

test('each field of an f1_scoring is written where C reads it', () => {
  const scoring = {
    metric: 'jaccard',
    average: 'weighted',
    averagedCount: 7,
    skipAbsent: true,
    zeroDivision: 0.5,
  };
  const written = statistics.statistics.run((wasm) => {
    const pointer = statistics.copyScoring(wasm, scoring);
    return structOf('f1_scoring').fields.map(({ name, type, offset }) => [
      name,
      type === 'double' ? wasm.doubles[(pointer + offset) / 8] : wasm.words[(pointer + offset) / 4],
    ]);
  });
  assert.deepEqual(Object.fromEntries(written), {
    metric: enumOf('f1_metric').indexOf('F1_JACCARD'),
    average: enumOf('f1_average').indexOf('F1_WEIGHTED'),
    class_count: 7,
    skip_absent: 1,
    zero_division: 0.5,
  });
});

test('constants have C’s values', () => {
  const copies = {
    F1_MAX_CLASSES: MAX_CLASSES,
    F1_NO_CLASS: metrics.NO_CLASS,
    F1_TAG_OPENS: entities.TAG_OPENS,
    F1_TAG_CLOSES: entities.TAG_CLOSES,
    F1_TAG_TYPE_SHIFT: entities.TAG_TYPE_SHIFT,
    F1_UNKNOWN_TAG: entities.UNKNOWN_TAG,
    F1_IGNORED_TAG: entities.IGNORED_TAG,
    F1_SCAN_PADDING: scanner.PADDING,
    F1_SCAN_NUMBER: scanner.NUMBER,
    F1_NO_SCORE: coders.NO_SCORE,
    F1_TIE: coders.TIE,
    F1_BELOW_CUT: coders.BELOW_CUT,
    F1_FIRST_COLUMN: coders.FIRST_COLUMN,
  };
  for (const [name, value] of Object.entries(copies)) assert.equal(constantOf(name), value, name);
});
