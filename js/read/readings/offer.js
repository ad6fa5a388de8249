// The readings that one input offers, or two together.
import { F1Error } from '../../errors.js';
import { spreadArrays } from '../columns/array-columns.js';
import { alignerFor, findKey, isTelling } from '../columns/keys.js';
import { findMultiHot } from '../columns/multi-hot.js';
import { Profile } from '../columns/profile.js';
import { givenRoles, openColumns } from '../columns/roles.js';
import { limitOf, pastLimit } from '../limits.js';
import { offerMatrix } from '../matrix/offer.js';
import { offerOutcomes } from '../matrix/outcomes.js';
import { fault } from '../messages.js';
import { isSideName, roleOf } from '../names.js';
import { findLayout } from './layout.js';
import { offerSides } from './sides.js';
import { contenders } from './weigh.js';

/** @import { Key, Twin } from '../columns/keys.js' */
/** @import { Roles } from '../columns/roles.js' */
/** @import { Matrix } from '../matrix/find.js' */
/** @import { ClassOutcomes } from '../matrix/outcomes.js' */
/** @import { Grid, Opened } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { FoundLayout } from './layout.js' */
/** @import { Sides } from './sides.js' */
/** @import { Facts } from './weigh.js' */

/** @typedef {FoundLayout & { grid: Grid, columns: Profile[] }} DataFrame A grid with its header and columns. */

/**
 * One thing that the inputs could mean: rows with their `sides`, a `matrix`, `outcomes`, or a `refusal`.
 * @typedef {object} Offer
 * @property {DataFrame[]} tables The truth's first.
 * @property {Facts[]} evidence
 * @property {Sides} [sides]
 * @property {Roles} [given] With `sides`: the columns that options name.
 * @property {Key} [key] With `sides` in two tables.
 * @property {Matrix} [matrix]
 * @property {ClassOutcomes} [outcomes]
 * @property {Error} [refusal]
 */

/** The refusal that every choice of columns must outweigh. If it wins, the reader asks. */
export const NOTHING_FITS = new Error('No columns fit.');

/** No names or labels make up for a grid that is this far behind the best. */
const HOPELESS = 25;

/**
 * @param {Opened[]} inputs
 * @param {ReadOptions} options
 * @returns {DataFrame[][]} The tables that each input could be.
 */
export function dataFramesOf(inputs, options) {
  const hopeful = inputs.map(({ grids }) =>
    contenders(
      grids.map((grid) => ({ grid, evidence: [gridFacts(grid, inputs.length > 1)] })),
      HOPELESS,
    ),
  );
  return inputs.map(({ input }, i) => {
    const others = hopeful.filter((_, other) => other !== i).map(([{ grid }]) => grid);
    return hopeful[i].map(({ grid: offered, evidence }) => {
      const found = findLayout(offered, input, others, options);
      const { grid, layout } = spreadArrays(offered, found.layout, options);
      if (layout.names.length > limitOf('columns')) throw pastLimit('columns');
      const columns = layout.names.map((_, index) => new Profile(grid, layout, index, options));
      return { ...found, grid, layout, columns, evidence: [...evidence, ...found.evidence] };
    });
  });
}

/** @type {(grid: Grid, isPair: boolean) => Facts} */
const gridFacts = ({ evidence, isList, options, head: [top = []] }, isPair) => ({
  'irregular rows': 1 - evidence.regularity,
  'separators left in cells': evidence.uncut,
  'unread lines': Math.min(2, evidence.unread),
  'a name cut in two':
    isPair &&
    options.form === 'words' &&
    top.length === 2 &&
    isSideName(top[0]) &&
    roleOf(top[1]) === 'label',
  transposed: options.transpose,
  'plain list': isPair && isList,
});

/**
 * @param {DataFrame[]} tables Those that a lone input could be.
 * @param {ReadOptions} options
 * @returns {Promise<Offer[]>}
 */
export async function offerAlone(tables, options) {
  /** @type {Offer[]} */
  const offers = [];
  for (const table of tables) {
    const matrix = await offerMatrix(table, options);
    const outcomes = await offerOutcomes(table, options);
    /** @type {(offer: Omit<Offer, 'tables'>, facts: Facts[]) => void} */
    const add = (offer, facts) =>
      offers.push({ ...offer, tables: [table], evidence: [...facts, ...offer.evidence] });
    // A matrix has no header in the sense of a table, so only the grid's own facts count.
    if (matrix) add(matrix, table.evidence.slice(0, 1));
    if (outcomes) add(outcomes, table.evidence);
    if (!options.matrix) offers.push(...offerRows([table], options));
  }
  return offers;
}

/**
 * Whether a table's names point to this side, and none may be the other side's.
 * @type {(side: 'true' | 'pred', table: DataFrame) => boolean}
 */
export function namesOnly(side, { columns }) {
  const roles = new Set(columns.map(({ namedRole }) => namedRole));
  return (
    roles.has(side) &&
    (side === 'true' ? !roles.has('pred') : !roles.has('true') && !roles.has('label'))
  );
}

/**
 * @param {DataFrame[]} firsts The tables that the truth's input could be.
 * @param {DataFrame[]} seconds
 * @param {ReadOptions} options
 * @returns {Offer[]}
 */
export function offerTogether(firsts, seconds, options) {
  const mayBeSwapped = options.true === undefined && options.pred === undefined;
  return firsts.flatMap((first) =>
    seconds.flatMap((second) => {
      const isSwapped = mayBeSwapped && namesOnly('pred', first) && namesOnly('true', second);
      return offerRows(isSwapped ? [second, first] : [first, second], options);
    }),
  );
}

/**
 * @param {DataFrame[]} tables One that holds both sides, or the truth's and the predictions'.
 * @param {ReadOptions} options
 * @returns {Offer[]}
 */
export function offerRows(tables, options) {
  const evidence = tables.flatMap((table) => table.evidence);
  /** @type {(refusal: Error, facts?: Facts) => Offer} */
  const refuse = (refusal, facts = { 'nothing fits': true }) => ({
    tables,
    evidence: [...evidence, facts],
    refusal,
  });
  const empty = tables.find(({ grid, layout }) => grid.isWhole && layout.sample.length === 0);
  if (empty) return [refuse(fault('no-rows', { reason: 'empty', input: empty.layout.input }))];
  if (tables.length === 1 && isOneSide(tables[0], options)) return [refuse(fault('one-list'))];
  let given;
  try {
    given = givenRoles(
      tables.map(({ columns }) => columns),
      options,
    );
  } catch (error) {
    if (!(error instanceof F1Error)) throw error;
    return [refuse(error)];
  }

  const key = tables.length > 1 ? keyBetween(tables, given, options) : undefined;
  const isPaired = key !== undefined && isTelling(key);
  const keyColumns = isPaired ? [...key.left, ...key.right] : [];
  const [truths, predictions = truths] = tables.map(({ columns }) =>
    openColumns(columns, given).filter(
      (one, _, open) => open.length === 1 || !keyColumns.includes(one),
    ),
  );
  const pools = { truths, predictions, given, aligned: alignerFor(key), options };
  const multiHot = findMultiHot(pools);
  if (multiHot instanceof Error)
    return [refuse(multiHot, { 'named for the role': 2, 'shared labels': true })];
  const offers = (multiHot ? [multiHot] : offerSides(pools)).map((sides) => {
    const used = [sides.truth, ...sides.models].flatMap(({ columns }) => columns);
    const facts = [
      ...tables.map((table) => shapeFacts(table, used)),
      { 'a key pairs the rows': isPaired },
    ];
    return { tables, sides, given, key, evidence: [...evidence, ...facts, ...sides.evidence] };
  });
  const isOnlyWay = tables.length > 1 && offers.length === 1;
  return isOnlyWay ? offers : [...offers, refuse(NOTHING_FITS, { 'nothing fits': 0.8 })];
}

/**
 * A wide array, unless its columns are picked, is one side's mask, scores or one-hot rows.
 * @type {(table: DataFrame, options: ReadOptions) => boolean}
 */
function isOneSide({ grid, columns }, options) {
  const isWideArray = grid.about.form === 'npy' && columns.length > 2;
  return columns.length === 1 || (isWideArray && (options.true ?? options.pred) === undefined);
}

/**
 * A table with no header is seldom more than its labels, and seldom short and wide.
 * @type {(table: DataFrame, used: Profile[]) => Facts}
 */
function shapeFacts({ grid, layout, columns }, used) {
  if (layout.header !== 'none' || grid.isList) return {};
  const isUsed = new Set(used);
  const left = columns.filter((one) => !isUsed.has(one) && !one.isIndex && one.size > 0).length;
  return {
    'unnamed columns left over': Math.min(2, left),
    'wider than long': left > 0 && layout.sample.length < columns.length,
    'a single row': layout.sample.length === 1,
  };
}

/**
 * @param {DataFrame[]} tables
 * @param {Roles} given
 * @param {ReadOptions} options
 * @param {Profile[]} [used] Columns that hold labels.
 * @param {Twin[]} [truths]
 * @returns {Key | undefined}
 */
export function keyBetween(tables, given, options, used = [], truths = []) {
  if (options.id === false) return undefined;
  const [left, right] = tables.map(({ layout }) => given.id.filter((one) => one.layout === layout));
  if (left.length > 0) return { left, right, kind: 'id' };
  const taken = new Set([...given.true, ...given.pred, ...given.score, ...given.model, ...used]);
  const [lefts, rights] = tables.map(({ columns }) => columns.filter((one) => !taken.has(one)));
  return findKey(
    lefts,
    rights,
    tables.every(({ grid }) => grid.isWhole),
    truths,
  );
}
