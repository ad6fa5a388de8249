// Checks on the whole input. They hold for every form, so that a layout which nobody foresaw ends
// in a question and not in a number.
import { forEachCell } from '../../count/cell-log.js';
import { followsTagScheme } from '../../input/tags.js';
import { isFraction, isNumber } from '../cells.js';
import { askForCount } from '../columns/count-column.js';
import { LEAST_ROWS_OF_IDS } from '../columns/profile.js';
import { countedPairs, pairCount, rowsByValue, totalOf } from '../counts/pairs.js';
import { ask, fault } from '../messages.js';
import { askForLists, findCompound } from '../sets.js';
import { codedDifferently } from './coding.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Pairs } from '../counts/pairs.js' */
/** @import { RowCounts } from '../counts/count-rows.js' */
/** @import { Meaning } from '../meaning/classify.js' */
/** @import { Coded } from '../meaning/models.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Side } from '../readings/sides.js' */
/** @import { Form, ReadOptions } from '../types.js' */

/**
 * One side of a model, as it was counted.
 * @typedef {object} CountedSide
 * @property {Profile} column
 * @property {Form} form
 * @property {Meaning[]} meanings By code.
 * @property {Map<string, number>} classes The rows of each.
 */

/**
 * What a check looks at: one model against the truth.
 * @typedef {object} Result
 * @property {[CountedSide, CountedSide]} sides
 * @property {Side} model
 * @property {Pairs} pairs Those with a true label.
 * @property {number} rows In the input.
 * @property {boolean} isSets
 * @property {Plan} plan
 * @property {ReadOptions} options
 */

/** @typedef {(result: Result) => Error | undefined} Check */

/** @type {(counted: RowCounts, coded: Coded, plan: Plan, options: ReadOptions) => void} */
export function checkResults(counted, { truth, models, isSets = false }, plan, options) {
  const checks = [
    shortened,
    pieceOfList,
    countsRepeat,
    ...(isSets ? [sequences] : [notLabels, compoundLabels, copyOfTruth, codedDifferently]),
  ];
  for (const [i, { classes: predicted, pairs: all }] of models.entries()) {
    const model = counted.sides[i + 1];
    const pairs = countedPairs(all, truth);
    const sides = [truth, predicted].map((meanings, side) => {
      const [column] = (side === 0 ? counted.sides[0] : model).columns;
      const counts = [...rowsByValue(pairs, side, meanings)];
      const classes = new Map(counts.filter(([name]) => typeof name === 'string'));
      return { column, form: column.grid.about.form, meanings, classes };
    });
    const result = /** @type {Result} */ ({
      sides,
      model,
      pairs,
      rows: counted.rows,
      isSets,
      plan,
      options,
    });
    for (const check of checks) {
      const error = check(result);
      if (error) throw error;
    }
  }
}

/** @type {Check} A lone `...` stands for rows that were left out, and a printout may cut labels short. */
function shortened({ sides }) {
  const cut = sides.find(({ classes, form }) =>
    [...classes].some(([name, rows]) => {
      if (!/(?:\.\.\.|…|⋮)$|^\.\.\. \d+ more/.test(name)) return false;
      if (['aligned', 'ruled', 'printout'].includes(form)) return name.length > 3;
      return /^(?:\.\.\.|…|⋮)/.test(name) && rows === 1 && ['list', 'delimited'].includes(form);
    }),
  );
  return cut && fault('shortened', { input: cut.column.input });
}

/** @type {Check} Lines of a printed list, with something around them that hid its form. */
function pieceOfList({ sides }) {
  const isPiece = (/** @type {string} */ name) =>
    /', +'|^\[[^\]]*$|^[A-Za-z.]+\([^)]*$|^[^{]*\{[^}]*$/.test(name);
  for (const { classes, column } of sides.filter(({ form }) => form === 'list')) {
    const value = [...classes.keys()].find(isPiece);
    if (value) return fault('bad-label', { reason: 'piece', value, input: column.input });
  }
  return undefined;
}

/** @type {Check} Counted pairs that were each there once in the head, but come again below it. */
function countsRepeat({ plan: { count, models, tables, by }, pairs, rows, options }) {
  const isUnseen =
    count && !options.count && !tables[0].grid.isWhole && models.length === 1 && by.length === 0;
  return isUnseen && tables[0].columns.length <= 3 && pairCount(pairs) * 2 < rows
    ? askForCount([count])
    : undefined;
}

/** @type {Check} Lists of one length on both sides of every row are more likely tags in order than sets. */
function sequences({ sides, pairs, model, options }) {
  if (options.multilabel || model.multiHot) return undefined;
  let [longRows, areEven, areSorted] = [0, true, true];
  forEachCell(pairs, (trueCode, predictedCode, rows) => {
    const [truth, predicted] = [
      sides[0].meanings[trueCode] ?? [],
      sides[1].meanings[predictedCode] ?? [],
    ];
    areEven &&= truth.length === predicted.length;
    areSorted &&= String(truth) === String([...truth].sort());
    if (truth.length > 1) longRows += rows;
  });
  const areTags = followsTagScheme(
    [...new Set(sides[0].meanings.flat())].filter((name) => name != null),
  );
  return areTags || (areEven && !areSorted && longRows > 2) ? askForLists() : undefined;
}

/** @type {Check} Labels such as `a;b` may be sets. */
function compoundLabels({ sides, model, options }) {
  if (options.multilabel !== undefined || model.scores) return undefined;
  // An answer in free text may list classes where the truth never does.
  const labels = [...new Set(sides.flatMap(({ classes }) => [...classes.keys()]))];
  const value = findCompound(labels, [...sides[0].classes.keys()]);
  return value === undefined
    ? undefined
    : ask('maybe-multilabel', { value }, [
        { code: 'sets', options: { multilabel: true } },
        { code: 'one-label', details: { value }, options: { multilabel: false } },
      ]);
}

/**
 * Naming both columns says that they are meant, however odd their labels.
 * @type {(result: Result, code: string, details: Record<string, unknown>) => Error | undefined}
 */
function unlessMeant({ sides: [truth, predicted], options }, code, details) {
  if (options.true !== undefined && options.pred !== undefined) return undefined;
  const choice = { true: truth.column.choice, pred: predicted.column.choice };
  const columns = { truth: truth.column.column, columns: [predicted.column.column] };
  return ask(code, details, [{ code: 'columns', details: columns, options: choice }]);
}

/** @type {Check} Scores, ids, free text or whole rows that were taken for labels. */
function notLabels(result) {
  const { sides, model, rows, options } = result;
  if (model.scores || options.labels) return undefined;
  for (const [
    side,
    {
      classes,
      column: { column, input },
    },
  ] of sides.entries()) {
    const names = [...classes.keys()];
    const strays = names.filter((name) => !sides[1 - side].classes.has(name));
    const fractions = strays.filter(isFraction);
    if (fractions.length * 2 > names.filter(isFraction).length && names.every(isNumber)) {
      return fault('not-labels', { reason: 'scores', column, input, value: fractions[0] });
    }
    const details = { reason: 'ids', column, input, rows, distinct: names.length };
    if (names.length <= 0.9 * rows) continue;
    if (rows >= LEAST_ROWS_OF_IDS && strays.length * 2 > names.length)
      return fault('not-labels', details);
    const accuracy = shareAgreeing(result);
    const mayBeClasses = model.isNamed || (sides[side].column.grid.isList && accuracy > 0.5);
    if (rows >= LEAST_ROWS_OF_IDS && (!mayBeClasses || accuracy === 1))
      return unlessMeant(result, 'not-labels', details);
    const uncut = names.filter((name) => /[,;|，、]|(?: \S+){3}/.test(name));
    if (side === 0 && !model.isNamed && uncut.length * 2 > names.length) {
      return unlessMeant(result, 'not-labels', { reason: 'uncut', value: uncut[0], input });
    }
  }
  return undefined;
}

/** @param {Result} result */
function shareAgreeing({ sides: [truth, predicted], pairs }) {
  let hits = 0;
  forEachCell(pairs, (trueCode, predictedCode, rows) => {
    if (truth.meanings[trueCode] === predicted.meanings[predictedCode]) hits += rows;
  });
  return hits / totalOf(pairs);
}

/** @type {Check} Logs often hold the truth twice, and a column that nothing names may be that. */
function copyOfTruth(result) {
  const {
    sides: [truth, predicted],
    model,
    rows,
  } = result;
  const isOpen = !model.isNamed && !model.scores && truth.column.layout === predicted.column.layout;
  if (!isOpen || truth.column.layout.header === 'none' || rows < 4 || shareAgreeing(result) < 1)
    return undefined;
  return unlessMeant(result, 'copy-of-truth', {
    truth: truth.column.column,
    prediction: predicted.column.column,
  });
}
