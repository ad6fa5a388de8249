// What follows when the user says what a column holds.
import { otherBox, withFreshOptions, withSwappedBoxes } from './state.js';

/** @import { Column, ReadOptions } from '../../../js/read/types.js' */
/** @import { Input } from './state.js' */

/** @typedef {Column['role'] | 'anotherModel'} RoleChoice */

const ROLES_OF_ONE_COLUMN = ['true', 'count', 'weight', 'model', 'unit'];

/**
 * The first column of predictions is the prediction, and each further one another model.
 * @param {Column} column
 * @param {Column[]} columns
 * @returns {RoleChoice}
 */
export function roleChoiceOf(column, columns) {
  const isFirst = column === columns.find(({ role }) => role === 'pred');
  return column.role === 'pred' && !isFirst ? 'anotherModel' : column.role;
}

/**
 * @param {Column[]} columns
 * @param {Column} column One of them.
 * @param {RoleChoice} choice
 * @returns {Column[]}
 */
export function assignRole(columns, column, choice) {
  const role = choice === 'anotherModel' ? 'pred' : choice;
  const isForOne = choice === 'pred' || ROLES_OF_ONE_COLUMN.includes(choice ?? '');
  return columns.map((one) => {
    if (one === column) return { ...one, role };
    const isReplaced = isForOne && roleChoiceOf(one, columns) === choice;
    // Predictions are read from one box only.
    const isInOtherBox = isPrediction({ role }) && isPrediction(one) && one.input !== column.input;
    return isReplaced || isInOtherBox ? { ...one, role: null } : one;
  });
}

/** @param {Pick<Column, 'role'>} column */
const isPrediction = ({ role }) => role === 'pred' || role === 'score';

/**
 * The reader takes the truth from the first box and predictions from the second. Roles that say
 * otherwise set a box aside, or swap the two.
 * @param {Input} input
 * @param {Column[]} columns
 * @returns {Input}
 */
export function withRoles(input, columns) {
  const truthBox = columns.find(({ role }) => role === 'true')?.input;
  const predictionBox = columns.find(isPrediction)?.input;
  const isPair = new Set(columns.map((column) => column.input)).size === 2;
  if (isPair && truthBox && truthBox === predictionBox) {
    const own = columns.filter((column) => column.input === truthBox && column.role !== 'id');
    const options = { ...input.options, ...optionsOf(own), id: undefined };
    return {
      ...withFreshOptions(input, options),
      unused: otherBox(truthBox === 'yTrue' ? 'yTrue' : 'yPred'),
    };
  }
  const isReversed = isPair && (truthBox === 'yPred' || predictionBox === 'yTrue');
  const options = { ...input.options, ...optionsOf(columns) };
  return withFreshOptions(isReversed ? withSwappedBoxes(input) : input, options);
}

/**
 * @param {Column[]} columns
 * @returns {ReadOptions}
 */
function optionsOf(columns) {
  /** @param {Column['role']} role */
  const all = (role) => columns.filter((one) => one.role === role);
  /** @param {Column['role']} role */
  const positions = (role) => all(role).map(({ position }) => position);
  // Until either has a column, both are left to the reader.
  const isChosen = columns.some(isPrediction);
  /** These are looked up in both inputs, where positions may differ. @param {Column['role']} role */
  const either = (role) => all(role).map(({ name, position }) => name || position)[0] ?? false;
  return {
    true: positions('true')[0],
    pred: isChosen ? positions('pred') : undefined,
    score: isChosen ? positions('score') : undefined,
    count: either('count'),
    weight: either('weight'),
    id: either('id'),
  };
}
