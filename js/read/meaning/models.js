// Counted codes and their classes become matrices.
import { forEachCell } from '../../count/cell-log.js';
import { matrixOfPart } from '../../count/confusion-matrix.js';
import { isInteger } from '../cells.js';
import { countedPairs, recoded, rowsByCode, totalOf } from '../counts/pairs.js';
import { fault, note } from '../messages.js';

/** @import { Label, MatrixJSON } from '../../types.js' */
/** @import { Classes } from './classes.js' */
/** @import { Pairs } from '../counts/pairs.js' */
/** @import { Context } from '../stages.js' */
/** @import { CountedModel } from '../types.js' */

/**
 * What a code stands for: a class, a set of classes, or `null` for a missing value. `undefined` is
 * a header that comes again.
 * @typedef {string | string[] | null | undefined} Meaning
 */

/**
 * @typedef {object} CodedModel
 * @property {string} name
 * @property {Meaning[]} classes By code.
 * @property {Pairs} pairs How many rows each pair of codes has.
 * @property {Pairs} weights What they count for.
 * @property {string} [input]
 */

/** @typedef {{ truth: Meaning[], models: CodedModel[], always?: string[] }} Coded `always` are classes even with no row. */

const MOST_IN_A_NOTE = 20;

/**
 * @param {Coded} coded
 * @param {Classes} classes
 * @param {{ kind: MatrixJSON['kind'], keepsEmpty?: boolean, isMultilabel?: boolean }} how `keepsEmpty`
 *   keeps the classes that have no row.
 * @param {Context} context
 * @returns {{ models: CountedModel[], labels: Label[], positive: Label | undefined }}
 */
export function buildModels({ truth, models, always = [] }, classes, how, context) {
  const { options, notes } = context;
  const isDropped = options.missing === 'drop';
  /** @type {(model: CodedModel, pairs: Pairs) => Pairs} */
  const counted = (model, pairs) =>
    countedPairs(pairs, truth, isDropped ? model.classes : undefined);
  const listed = [...new Set(options.labels?.map((label) => classes.ofOption(label)))];
  const used = models.map((model) => {
    const pairs = counted(model, model.pairs);
    const sides = [truth, model.classes].map((meanings, side) => {
      const rows = rowsByCode(pairs, side, meanings.length);
      return new Set(
        meanings.flatMap((meaning, code) =>
          rows[code] > 0 || how.keepsEmpty ? (meaning ?? []) : [],
        ),
      );
    });
    return { sides, names: new Set([...always, ...sides[0], ...sides[1]]) };
  });
  const all = new Set(used.flatMap(({ names }) => [...names]));
  classes.include([...all, ...listed]);
  /** @param {Set<string>} names */
  const ordered = (names) => {
    const first = new Set(listed);
    const others = classes.labelsOf([...names].filter((name) => !first.has(name)));
    return [...listed.map((name) => classes.labelOf(name)), ...others];
  };
  const labels = ordered(all);
  const unlisted = labels.slice(listed.length);
  if (listed.length > 0 && unlisted.length > 0) {
    notes.push(note('unlisted-classes', { labels: unlisted.slice(0, MOST_IN_A_NOTE) }));
  }

  const built = models.map((model, i) => {
    const pairs = counted(model, model.weights);
    if (pairs.length === 0) {
      throw fault('no-rows', {
        reason: 'all-left-out',
        rows: totalOf(model.pairs),
      });
    }
    noteMissing(truth, model, i === 0, context);
    const [trueNames, predictedNames] = used[i].sides;
    if (areCodedDifferently(trueNames, predictedNames)) {
      const [trueLabels, predictedLabels] = used[i].sides.map((names) =>
        classes.labelsOf(names).slice(0, MOST_IN_A_NOTE),
      );
      notes.push(note('coded-differently', { trueLabels, predictedLabels, model: model.name }));
    }
    const build = how.isMultilabel ? multilabelModel : matrixModel;
    const sides = [truth, model.classes];
    return { name: model.name, ...build(sides, pairs, ordered(used[i].names), classes, how.kind) };
  });
  notes.push(...classes.notes());
  return { models: built, labels, positive: positiveOf(all, labels, classes, context) };
}

/** @typedef {(sides: Meaning[][], pairs: Pairs, labels: Label[], classes: Classes, kind: MatrixJSON['kind']) => Omit<CountedModel, 'name'>} Builder */

/** @type {Builder} */
const matrixModel = (sides, pairs, labels, classes, kind) => {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  const none = labels.length;
  const [rows, columns] = sides.map((meanings) =>
    meanings.map(
      (name) => indexOf.get(classes.labelOf(/** @type {string | null} */ (name ?? null))) ?? none,
    ),
  );
  const hasNone = rowsByCode(pairs, 1, columns.length).some(
    (count, code) => count > 0 && columns[code] === none,
  );
  const cells = recoded(pairs, rows, columns);
  const matrix = matrixOfPart({ kind, labels: hasNone ? [...labels, null] : labels, cells });
  return { matrix };
};

/** @type {Builder} */
const multilabelModel = (sides, pairs, labels, classes) => {
  const sets = sides.map((meanings) => meanings.map((names) => setOf(names, classes)));
  if (labels.length === 0) throw fault('no-rows', { reason: 'empty' });
  /** @type {(typeof sets)[number][]} */
  const [yTrue, yPred] = [[], []];
  /** @type {number[]} */
  const sampleWeight = [];
  forEachCell(pairs, (truth, predicted, count) => {
    yTrue.push(sets[0][truth]);
    yPred.push(sets[1][predicted]);
    sampleWeight.push(count);
  });
  const named = labels.filter((label) => label !== null);
  return { matrix: null, sets: { yTrue, yPred, sampleWeight, labels: named } };
};

/** @type {(names: Meaning, classes: Classes) => Set<NonNullable<Label>>} */
export const setOf = (names, classes) =>
  new Set([names ?? []].flat().flatMap((name) => classes.labelOf(name) ?? []));

/** @type {(truth: Meaning[], model: CodedModel, isFirst: boolean, context: Context) => void} */
function noteMissing(truth, { name, classes, pairs, input }, isFirst, { options, notes, isPair }) {
  let [noTruth, noPrediction, headers] = [0, 0, 0];
  rowsByCode(pairs, 0, truth.length).forEach((rows, code) => {
    if (truth[code] === undefined) headers += rows;
    else if (truth[code] === null) noTruth += rows;
  });
  rowsByCode(countedPairs(pairs, truth), 1, classes.length).forEach((rows, code) => {
    if (classes[code] == null) noPrediction += rows;
  });
  if (isFirst && headers > 0) notes.push(note('skipped-rows', { reason: 'header', rows: headers }));
  if (isFirst && noTruth > 0)
    notes.push(note('missing-truth', { rows: noTruth, input: isPair ? 'yTrue' : input }));
  if (noPrediction > 0) {
    const reason = options.missing ?? 'wrong';
    notes.push(note('missing-prediction', { reason, rows: noPrediction, model: name, input }));
  }
}

/**
 * No label in common, or whole numbers that one side counts from 0 and the other from 1 or -1.
 * @type {(truth: Set<string>, predicted: Set<string>) => boolean}
 */
function areCodedDifferently(truth, predicted) {
  if (predicted.size === 0 || truth.size === 0) return false;
  const shared = [...predicted].filter((name) => truth.has(name)).length;
  if (shared === 0) return true;
  if (shared === truth.size || shared === predicted.size) return false;
  if (![...truth, ...predicted].every(isInteger) || truth.size !== predicted.size) return false;
  const isShifted = [1, -1].some((step) =>
    [...truth].every((name) => predicted.has(String(Number(name) + step))),
  );
  return isShifted || truth.size === 2;
}

/** @type {(names: Set<string>, labels: Label[], classes: Classes, context: Context) => Label | undefined} */
function positiveOf(names, labels, classes, { options: { positive } }) {
  if (positive === undefined) {
    const isUsual = [0, -1].some((negative) =>
      labels.every((label) => label === negative || label === 1),
    );
    return isUsual ? 1 : undefined;
  }
  const label = classes.labelOf(classes.ofOption(positive));
  if (!labels.includes(label) && names.size > 1) {
    throw fault('unknown-label', {
      option: 'positive',
      value: positive,
      labels: labels.slice(0, MOST_IN_A_NOTE),
    });
  }
  return label;
}
