// Counts in the form that a link stores them. Reading throws on whatever is not of that form.
import { ConfusionMatrix } from '../../js/index.js';
import { check, coderOf, readLabel, setOf, storeLabel } from './labels.js';

/** @import { Counts } from '../../js/evaluate/types.js' */
/** @import { Label, MatrixJSON } from '../../js/index.js' */
/** @import { GivenOutcomes } from '../../js/metrics/report.js' */
/** @import { CountedModel, CountedSets } from '../../js/read/types.js' */

/**
 * @param {Partial<Counts>} counts Of a model, or of one of its groups.
 * @returns {object}
 */
export function storeCounts({
  name = '',
  matrix,
  sets,
  outcomes,
  entities,
  tokens,
  masks,
  groups,
}) {
  return {
    name,
    matrix: matrix ? storeMatrix(matrix) : undefined,
    sets: sets && storeSets(sets),
    outcomes: outcomes && storeOutcomes(outcomes),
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
export function readCounts({ name, matrix, sets, outcomes, entities, tokens, masks, groups }) {
  return {
    name: String(name),
    matrix: sets || outcomes ? null : readMatrix(matrix),
    ...(sets && { sets: readSets(sets) }),
    ...(outcomes && { outcomes: readOutcomes(outcomes) }),
    ...(entities && { entities }),
    ...(masks && { masks }),
    ...(tokens && { tokens: readMatrix(tokens) }),
    ...(groups && { groups: groups.map(readCounts) }),
  };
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
  const codeOf = coderOf(labels);
  /** @param {Set<Label>} set */
  const codes = (set) => Array.from(set, codeOf);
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
  const sets = (side) => stored.pairs.map((pair) => setOf(labels, pair[side]));
  const sampleWeight = stored.pairs.map(([, , count]) => count);
  check(sampleWeight.length > 0 && sampleWeight.every((count) => count >= 0));
  return { yTrue: sets(0), yPred: sets(1), sampleWeight, labels };
}

/** @param {GivenOutcomes} given */
const storeOutcomes = ({ labels, outcomes, isSingleLabel }) => ({
  labels: labels.map(storeLabel),
  // JSON writes a TN that was not given, which is NaN, as `null`.
  outcomes: [...outcomes],
  isSingleLabel,
});

/**
 * @param {{ labels: unknown[], outcomes: (number | null)[], isSingleLabel: unknown }} stored
 * @returns {GivenOutcomes}
 */
function readOutcomes({ labels, outcomes, isSingleLabel }) {
  check(outcomes.length === 4 * labels.length && outcomes.every((count) => (count ?? 0) >= 0));
  return {
    labels: labels.map(readLabel),
    outcomes: Float64Array.from(outcomes, (count) => count ?? NaN),
    isSingleLabel: isSingleLabel === true,
  };
}
