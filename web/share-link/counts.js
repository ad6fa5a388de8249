// Counts in the form that a link stores them. Reading throws on whatever is not of that form.
import { ConfusionMatrix } from '../../js/index.js';

/** @import { Label, MatrixJSON } from '../../js/index.js' */
/** @import { CountedModel, CountedSets } from '../../js/read/types.js' */

/**
 * How many rows have each combination of the truth and every model's prediction.
 * @typedef {object} PairedCounts
 * @property {Label[]} labels What the codes stand for.
 * @property {number[][]} cells The true code, each model's code, and the count.
 */

/**
 * @param {Partial<CountedModel>} counts Of a model, or of one of its groups.
 * @returns {object}
 */
export function storeCounts({ name = '', matrix, sets, entities, tokens, masks, groups }) {
  return {
    name,
    matrix: matrix ? storeMatrix(matrix) : undefined,
    sets: sets && storeSets(sets),
    entities,
    masks,
    tokens: tokens && storeMatrix(tokens),
    groups: groups?.map(storeCounts),
  };
}

/**
 * @param {any} stored
 * @returns {CountedModel}
 */
export function readCounts({ name, matrix, sets, entities, tokens, masks, groups }) {
  return {
    name: String(name),
    ...(sets ? { matrix: null, sets: readSets(sets) } : { matrix: readMatrix(matrix) }),
    ...(entities && { entities }),
    ...(masks && { masks, units: null }),
    ...(tokens && { tokens: readMatrix(tokens) }),
    ...(groups && { groups: groups.map(readCounts) }),
  };
}

/** @param {PairedCounts} paired */
export const storePaired = ({ labels, cells }) => ({ labels: labels.map(storeLabel), cells });

/**
 * @param {any} stored
 * @param {number} models
 * @returns {PairedCounts}
 */
export function readPaired({ labels, cells }, models) {
  check(cells.length > 0);
  for (const cell of cells) {
    const codes = cell.slice(0, -1);
    check(codes.length === models + 1 && cell.at(-1) >= 0);
    for (const code of codes) itemOf(labels, code);
  }
  return { labels: labels.map(readLabel), cells };
}

/**
 * As `toJSON` gives it, but the cells are one flat list: in reading order, the number of empty cells
 * before each non-zero one, then its count.
 * @param {ConfusionMatrix} matrix
 */
function storeMatrix(matrix) {
  const json = matrix.toJSON();
  let next = 0;
  const cells = json.cells.flatMap(([row, column, count]) => {
    const gap = row * json.labels.length + column - next;
    next += gap + 1;
    return [gap, count];
  });
  return { ...json, cells };
}

/** @param {Omit<MatrixJSON, 'cells'> & { cells: number[] }} stored */
function readMatrix(stored) {
  const size = stored.labels.length;
  check(stored.cells.every((value) => value >= 0));
  const cells = [];
  for (let i = 0, place = -1; i < stored.cells.length; i += 2) {
    place += stored.cells[i] + 1;
    cells.push([Math.floor(place / size), place % size, stored.cells[i + 1]]);
  }
  return ConfusionMatrix.fromJSON({ ...stored, cells });
}

/**
 * Each pair of sets is `[true codes, predicted codes, count]`. They are sorted, so that nothing of
 * the rows' order is left.
 * @param {CountedSets} sets
 */
function storeSets({ labels, yTrue, yPred, sampleWeight }) {
  const codeOf = new Map(labels.map((label, code) => [label, code]));
  /** @param {Set<NonNullable<Label>>} set */
  const codes = (set) => Array.from(set, (label) => codeOf.get(label));
  const pairs = yTrue.map((truth, i) => [codes(truth), codes(yPred[i]), sampleWeight[i]]);
  return { labels: labels.map(storeLabel), pairs: pairs.sort() };
}

/**
 * @param {{ labels: unknown[], pairs: [number[], number[], number][] }} stored
 * @returns {CountedSets}
 */
function readSets(stored) {
  const labels = /** @type {NonNullable<Label>[]} */ (stored.labels.map(readLabel));
  /** @param {0 | 1} side */
  const sets = (side) =>
    stored.pairs.map((pair) => new Set(pair[side].map((code) => itemOf(labels, code))));
  const sampleWeight = stored.pairs.map(([, , count]) => count);
  check(sampleWeight.length > 0 && sampleWeight.every((count) => count >= 0));
  return { yTrue: sets(0), yPred: sets(1), sampleWeight, labels };
}

/** JSON has no integers past 2^53. @param {Label} label */
const storeLabel = (label) => (typeof label === 'bigint' ? { integer: String(label) } : label);

/** @type {(stored: any) => Label} */
const readLabel = (stored) => (Object(stored) === stored ? BigInt(stored.integer) : stored);

/**
 * @template T
 * @param {T[]} list
 * @param {number} index
 */
function itemOf(list, index) {
  check(Number.isInteger(index) && index in list);
  return list[index];
}

/** @param {boolean} holds */
function check(holds) {
  if (!holds) throw new RangeError('These are no stored counts.');
}
