// A table with the TP, FP, FN and perhaps TN of each class. It does not say which class was taken
// for which, so it has scores but no matrix.
import { clean, toCount } from '../cells.js';
import { describeInputs } from '../describe.js';
import { Classes } from '../meaning/classes.js';
import { ask, fault } from '../messages.js';
import { isRateName, isTotalsWord, outcomeOf } from '../names.js';
import { sum } from '../sums.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { DataFrame, Offer } from '../readings/offer.js' */
/** @import { BareDataset } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */

/** @typedef {{ names: string[], counts: number[][], isSingleLabel: boolean }} ClassOutcomes A TN that is not given is NaN. */

const OUTCOMES = ['TP', 'FP', 'FN', 'TN'];
const MOST_CLASSES = 100_000;

/** @type {(table: DataFrame, options: ReadOptions) => Promise<Omit<Offer, 'tables'> | undefined>} */
export async function offerOutcomes({ grid, layout, columns }, options) {
  const [tp, fp, fn, tn] = OUTCOMES.map((outcome) =>
    columns.find(({ name }) => outcomeOf(name) === outcome),
  );
  const hasSides =
    options.true !== undefined ||
    columns.some((one) => one.namedRole === 'pred' && !outcomeOf(one.name));
  if (!tp || !fp || !fn || hasSides || layout.sample.length === 0) return undefined;
  const evidence = [{ 'outcomes of each class': true }];
  const others = columns.filter(({ name }) => !outcomeOf(name) && !isRateName(name));
  /** @type {Profile | undefined} */
  const named =
    others.find(({ namedRole }) => namedRole === 'label') ??
    others.find((one) => !one.isNumeric) ??
    others[0];
  const all = grid.isWhole
    ? layout.sample
    : ((await grid.all?.(MOST_CLASSES)) ?? []).slice(layout.start);
  const isSumOfRest = (/** @type {unknown[]} */ row) =>
    2 * Number(row[tp.index]) === sum(all.map((other) => Number(other[tp.index])));
  const rows = all.filter(
    (row, i) => !(named && i >= all.length - 3 && isSummary(row[named.index], isSumOfRest(row))),
  );
  const names = rows.map((row, i) => (named ? clean(row[named.index]) : String(i)));
  if (rows.length === 0 || new Set(names).size < names.length) {
    return { refusal: fault('bad-matrix', { reason: 'several' }), evidence };
  }
  const cells = rows.map((row) =>
    [tp, fp, fn, tn].map((column) => (column ? row[column.index] : 0)),
  );
  const [bad] = cells
    .flat()
    .filter((cell) => toCount(cell) === undefined)
    .map(clean);
  if (bad !== undefined)
    return { refusal: fault('bad-matrix', { reason: 'cell', value: bad }), evidence };

  const counts = cells.map((row) =>
    row.map((cell, i) => (i < 3 || tn ? Number(toCount(cell)) : NaN)),
  );
  const isSingleLabel = holdsOneLabelARow(counts);
  // The rows may as well be models, folds or thresholds.
  const areClasses = isSingleLabel || named?.namedRole === 'label' || options.multilabel;
  if (areClasses) return { outcomes: { names, counts, isSingleLabel }, evidence };
  const choice = {
    code: 'rows-are-classes',
    details: { names: names.slice(0, 8) },
    options: { multilabel: true },
  };
  return { refusal: ask('bad-matrix', { reason: 'several' }, [choice]), evidence };
}

/** @type {(name: unknown, isSum: boolean) => boolean} `all` may be a class too. */
const isSummary = (name, isSum) =>
  /\b(?:micro|macro|weighted)\b/i.test(String(name)) ||
  (isTotalsWord(name) && (isSum || name !== 'all'));

/**
 * With one label a row, each mistake is one FP and one FN, and each class sees every row.
 * @param {number[][]} counts
 */
function holdsOneLabelARow(counts) {
  const [tp, fp, fn] = [0, 1, 2].map((i) => sum(counts.map((row) => row[i])));
  return fp === fn && counts.every((row) => sum(row) === tp + fn);
}

/** @type {(outcomes: ClassOutcomes, table: DataFrame) => BareDataset} */
export function readOutcomes({ names, counts, isSingleLabel }, table) {
  const classes = new Classes(new Map(), () => {}, {});
  classes.include(names);
  const labels = classes.labelsOf(names);
  const byLabel = new Map(names.map((name, row) => [classes.labelOf(name), counts[row]]));
  const outcomes = Float64Array.from(labels.flatMap((label) => byLabel.get(label) ?? []));
  const rows = names.length;
  return {
    models: [{ name: 'model', matrix: null, outcomes: { labels, outcomes, isSingleLabel } }],
    labels,
    reading: { kind: 'outcomes', inputs: describeInputs([table]), rowsRead: rows, rowsUsed: rows },
  };
}
