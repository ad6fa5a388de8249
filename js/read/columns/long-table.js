// A long table has the rows of several models, and a column that tells them apart.
import { ask } from '../messages.js';
import { isNameOf, wordsOf } from '../names.js';
import { isIrregular, rowKeys, tellRowsApart } from './profile.js';

/** @import { Chosen } from '../readings/plan.js' */
/** @import { Context } from '../stages.js' */
/** @import { Profile } from './profile.js' */

/**
 * @typedef {object} LongTable
 * @property {Profile} model
 * @property {Profile[]} ids Without any, each model's rows pair by position.
 * @property {boolean} isGiven If not, the whole input must show that the models share their ids.
 * @property {boolean} [isUnnamed] The whole input must then show that each id comes once for each model.
 * @property {boolean} [isStreamed] It is read as one model's, and a second one brings a question.
 *   Under a name that says nothing, that is a value with which the truth starts over.
 */

const MOST_TRIED = 30;
/** Fractions tell runs apart only as the few values of a setting, such as a temperature. */
const MOST_SETTINGS = 20;
const LONGEST_NAME = 80;
const LEAST_REPEATED = 10;
/** A larger table is not held on the mere chance that a second model follows its head. */
const MOST_BYTES_HELD = { named: 32 * 2 ** 20, unnamed: 2 * 2 ** 20 };

/**
 * @param {Chosen} chosen
 * @param {Profile[]} spare The columns with no role.
 * @param {Profile | undefined} count
 * @param {Context} context
 * @returns {LongTable | undefined}
 */
export function findLongTable(
  { tables, given, key, sides },
  spare,
  count,
  { options, totalBytes },
) {
  if (options.model === false) return undefined;
  const { layout, grid } = tables[tables.length - 1];
  const own = spare
    .filter((one) => one.layout === layout && !one.namedRole && one !== count)
    .filter((one) => !one.hasFractions || one.labels.size <= MOST_SETTINGS)
    .slice(0, MOST_TRIED);
  /** @param {Profile} model */
  const idsBeside = (model) => {
    if (key || options.id !== undefined) return key?.right ?? given.id;
    const ids = own.filter(
      (one) =>
        one !== model && !one.hasFractions && one.labels.size > 1 && tellRowsApart([one, model]),
    );
    const isShared = (/** @type {Profile} */ one) =>
      model.labels.size === 1 ? one.name !== '' && (one.isIndex || !one.isNumeric) : !one.isUnique;
    return ids
      .filter(isShared)
      .sort((a, b) => Number(b.isIndex) - Number(a.isIndex))
      .slice(0, 1);
  };
  const [stated] = given.model;
  if (stated) return { model: stated, ids: idsBeside(stated), isGiven: true };

  const open = own.filter((one) => !given.by.includes(one) && !one.isUnique);
  const isNamed = (/** @type {Profile} */ one) => isNameOf(one.name, 'run');
  const valuesIn = (/** @type {Profile} */ { labels }) =>
    labels.size > 1 ? labels.size : Number.MAX_SAFE_INTEGER;
  const likely = open.toSorted(
    (a, b) => Number(isNamed(b)) - Number(isNamed(a)) || valuesIn(a) - valuesIn(b),
  );
  const truth = key ? undefined : sides.truth.columns[0];
  for (const model of count ? [] : likely) {
    const ids = idsBeside(model);
    const isLarge = isNamed(model)
      ? (totalBytes ?? 0) > MOST_BYTES_HELD.named
      : (totalBytes ?? Infinity) > MOST_BYTES_HELD.unnamed;
    if (ids.length === 0 || (model.labels.size === 1 && (isLarge || grid.isWhole))) continue;
    if (isNamed(model) || areCrossed(model, ids, truth))
      return { model, ids, isGiven: false, isUnnamed: !isNamed(model) };
  }
  const pooled = open.find(
    (one) =>
      (isNamed(one) && one.labels.size > 1 && !one.isNumeric && (count || mayNameModels(one))) ||
      (!count && !isNameOf(one.name, 'attribute') && repeatsTruth(one, sides.truth.columns[0])),
  );
  const hasOwnIds = own.some(({ isUnique, name, isIndex }) => isUnique && isIndex && name !== '');
  if (pooled && !hasOwnIds) throw askForModels(pooled, Boolean(count));
  const model = likely.find(
    (one) =>
      one.labels.size === 1 &&
      (isNamed(one) ? !grid.isWhole : tables.length === 1 && mayGainValues(one)),
  );
  return model && { model, ids: [], isGiven: false, isUnnamed: !isNamed(model), isStreamed: true };
}

/** @param {Profile} column The head of a sorted table may hold only its first models. */
const mayGainValues = ({ grid, isNumeric, name, keys }) =>
  !grid.isWhole &&
  !isNumeric &&
  !isNameOf(name, 'attribute') &&
  keys.every((key) => key !== '' && key.length <= LONGEST_NAME);

/**
 * A name such as `payment_method` is a feature's, unless each value has as many rows, as models do.
 * @param {Profile} column
 */
function mayNameModels({ keys, labels, name, grid }) {
  // A head may end amid a model's rows.
  const sizes = [...labels]
    .filter(([key]) => grid.isWhole || key !== keys.at(-1))
    .map(([, rows]) => rows);
  return (
    !wordsOf(name).includes(' ') ||
    /model/i.test(name) ||
    (sizes.length > 1 && new Set(sizes).size === 1)
  );
}

/**
 * Whether the rows of each value have the same true labels in the same order, beyond all chance.
 * @type {(model: Profile, truth: Profile) => boolean}
 */
function repeatsTruth({ keys, labels, layout }, truth) {
  if (layout !== truth.layout || labels.size < 2 || labels.size > MOST_SETTINGS) return false;
  const [first, ...others] = [...labels.keys()].map((name) =>
    truth.keys.filter((_, row) => keys[row] === name),
  );
  const isRepeat = (/** @type {string[]} */ own) =>
    own.length >= LEAST_REPEATED && own.every((key, row) => key === (first[row] ?? key));
  return isIrregular(first) && others.every(isRepeat);
}

/**
 * Whether each id comes once for each model, and always with the same truth, as far as the head goes.
 * @type {(model: Profile, ids: Profile[], truth?: Profile) => boolean}
 */
function areCrossed(model, ids, truth) {
  const [idCount, caseCount] = [ids, truth ? [...ids, truth] : ids].map(
    (columns) => new Set(rowKeys(columns)).size,
  );
  const isFull = model.labels.size > 1 && model.keys.length > (model.labels.size - 0.5) * idCount;
  const isId = idCount > (truth?.labels.size ?? 1) && (ids[0].isIndex || idCount >= 10);
  return (
    (isFull || mayGainValues(model)) &&
    isId &&
    idCount === caseCount &&
    tellRowsApart([model, ...ids])
  );
}

/** @type {(model: Profile, isCounted: boolean) => Error} */
export function askForModels({ column, choice }, isCounted) {
  const details = { column };
  const byPosition = { code: 'models', details, options: { model: choice } };
  return ask('unclear-models', details, [
    ...(isCounted ? [] : [byPosition]),
    { code: 'groups', details, options: { by: choice } },
    { code: 'pooled', options: { model: false } },
  ]);
}
