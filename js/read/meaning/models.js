// Counted codes and their classes become matrices.
import { CellLog, forEachCell } from '../../count/cell-log.js';
import { matrixOfPart } from '../../count/confusion-matrix.js';
import { areWhole, countedPairs, recoded, rowsByValue, totalOf } from '../counts/pairs.js';
import { fault, note } from '../messages.js';
import { MOST_IN_A_NOTE } from './classes.js';

/** @import { Label, MatrixJSON } from '../../types.js' */
/** @import { Pairs } from '../counts/pairs.js' */
/** @import { RowCounts } from '../counts/count-rows.js' */
/** @import { Context } from '../stages.js' */
/** @import { CountedModel, Counts } from '../types.js' */
/** @import { Classes } from './classes.js' */
/** @import { Meaning } from './classify.js' */

/**
 * @typedef {object} CodedModel
 * @property {string} name
 * @property {Meaning[]} classes By code.
 * @property {Pairs} pairs How many rows each pair of codes has.
 * @property {Pairs} weights What they count for.
 * @property {string} [input]
 */

/**
 * @typedef {object} Coded
 * @property {Classes} classes
 * @property {Meaning[]} truth By code.
 * @property {CodedModel[]} models
 * @property {string[]} always Classes even with no row.
 * @property {boolean} [isSets]
 * @property {RowCounts['groups']} [groups]
 */

/**
 * @param {Coded} coded
 * @param {boolean} isWeighted
 * @param {Context} context
 * @returns {{ models: CountedModel[], labels: Label[], positive: Label | undefined }}
 */
export function buildModels(coded, isWeighted, context) {
  const { classes, truth, models, always, groups } = coded;
  const { options, notes } = context;
  /** @type {(model: CodedModel, pairs: Pairs) => Pairs} */
  const counted = (model, pairs) =>
    countedPairs(pairs, truth, options.missing === 'drop' ? model.classes : undefined);
  const listed = new Set(options.labels?.map((label) => classes.ofOption(label)));
  const used = models.map((model) => {
    const pairs = counted(model, model.pairs);
    const sides = [truth, model.classes].map((own, side) => rowsByValue(pairs, side, own));
    return [...always, ...sides.flatMap((rows) => [...rows.keys()]).flatMap((name) => name ?? [])];
  });
  const all = new Set(used.flat());
  classes.include([...all, ...listed]);
  /** @param {Iterable<string>} names */
  const ordered = (names) => [
    ...[...listed].map((name) => classes.labelOf(name)),
    ...classes.labelsOf([...new Set(names)].filter((name) => !listed.has(name))),
  ];
  const labels = ordered(all);
  if (listed.size > 0 && labels.length > listed.size) {
    notes.push(
      note('unlisted-classes', { labels: labels.slice(listed.size, listed.size + MOST_IN_A_NOTE) }),
    );
  }

  const kind =
    isWeighted || !models.every(({ weights }) => areWhole(weights)) ? 'weights' : 'counts';
  const countsOf = coded.isSets ? setCounts : matrixCounts;
  const built = models.map((model, i) => {
    const sides = [truth, model.classes];
    const pairs = counted(model, model.weights);
    if (pairs.length === 0)
      throw fault('no-rows', { reason: 'all-left-out', rows: totalOf(model.pairs) });
    noteMissing(truth, model, i === 0, context);
    /** @type {CountedModel} */
    const result = { name: model.name, ...countsOf(sides, pairs, ordered(used[i]), classes, kind) };
    if (!groups) return result;
    result.groups = splitByGroup(pairs, groups).map((own, group) => {
      /** @type {Set<string>} */
      const present = new Set();
      forEachCell(own, (trueCode, predictedCode) => {
        for (const name of [truth[trueCode], model.classes[predictedCode]].flat())
          if (name) present.add(name);
      });
      const ownLabels = ordered(present).filter(
        (label) => !listed.size || present.has(classes.ofOption(label)),
      );
      return { name: groups.names[group], ...countsOf(sides, own, ownLabels, classes, kind) };
    });
    return result;
  });
  notes.push(...classes.notes());
  return { models: built, labels, positive: positiveOf(all, labels, classes, context) };
}

/** @type {(pairs: Pairs, groups: NonNullable<RowCounts['groups']>) => Pairs[]} */
function splitByGroup(pairs, { names, groupOf }) {
  const logs = names.map(() => new CellLog());
  forEachCell(pairs, (truth, predicted, count) =>
    logs[groupOf[truth]].add(truth, predicted, count),
  );
  return logs.map(({ cells }) => cells);
}

/**
 * Gives the place of a class among some labels. No class comes after them all.
 * @type {(labels: Label[], classes: Classes) => (name: Meaning) => number}
 */
export function indexerFor(labels, classes) {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  return (name) =>
    indexOf.get(classes.labelOf(typeof name === 'string' ? name : null)) ?? labels.length;
}

/** @typedef {(sides: Meaning[][], pairs: Pairs, labels: Label[], classes: Classes, kind: MatrixJSON['kind']) => Counts} Builder */

/** @type {Builder} */
const matrixCounts = (sides, pairs, labels, classes, kind) => {
  const indexOf = indexerFor(labels, classes);
  let hasNone = false;
  const [rows, columns] = sides.map((meanings) => {
    /** @type {number[]} */
    const indexes = [];
    return (/** @type {number} */ code) => {
      indexes[code] ??= indexOf(meanings[code]);
      hasNone ||= indexes[code] === labels.length;
      return indexes[code];
    };
  });
  const cells = recoded(pairs, rows, columns);
  return { matrix: matrixOfPart({ kind, labels: hasNone ? [...labels, null] : labels, cells }) };
};

/** @type {Builder} */
const setCounts = (sides, pairs, labels, classes) => {
  if (labels.length === 0 && pairs.length > 0) throw fault('no-rows', { reason: 'empty' });
  /** @type {NonNullable<Counts['sets']>} */
  const sets = {
    yTrue: [],
    yPred: [],
    sampleWeight: [],
    labels: labels.filter((label) => label !== null),
  };
  forEachCell(pairs, (truth, predicted, count) => {
    sets.yTrue.push(setOf(sides[0][truth], classes));
    sets.yPred.push(setOf(sides[1][predicted], classes));
    sets.sampleWeight.push(count);
  });
  return { matrix: null, sets };
};

/** @type {(names: Meaning, classes: Classes) => Set<NonNullable<Label>>} */
export const setOf = (names, classes) =>
  new Set([names ?? []].flat().flatMap((name) => classes.labelOf(name) ?? []));

/** @type {(truth: Meaning[], model: CodedModel, isFirst: boolean, context: Context) => void} */
function noteMissing(truth, { name, classes, pairs, input }, isFirst, { options, notes, isPair }) {
  const noTruth = rowsByValue(pairs, 0, truth).get(null) ?? 0;
  const noPrediction = rowsByValue(countedPairs(pairs, truth), 1, classes).get(null) ?? 0;
  if (isFirst && noTruth > 0)
    notes.push(note('missing-truth', { rows: noTruth, input: isPair ? 'yTrue' : input }));
  if (noPrediction > 0) {
    const reason = options.missing ?? 'wrong';
    notes.push(note('missing-prediction', { reason, rows: noPrediction, model: name, input }));
  }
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
