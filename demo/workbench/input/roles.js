// What follows when the user says what a column holds.
import { BOXES, otherBox, withFreshOptions, withSwappedBoxes } from './state.js';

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
 * @param {Column[]} before The same columns, with the roles that they had.
 * @returns {Input}
 */
export function withRoles(input, columns, before) {
  const truthBox = BOXES.find((name) =>
    columns.some((one) => one.input === name && one.role === 'true'),
  );
  const predictionBox = columns.find(isPrediction)?.input;
  const isPair = new Set(columns.map((column) => column.input)).size === 2;
  const options = { ...input.options, ...optionsOf(columns, before) };
  if (isPair && truthBox && truthBox === predictionBox) {
    return {
      ...withFreshOptions(input, { ...options, id: undefined }),
      unused: otherBox(truthBox),
    };
  }
  const isReversed = isPair && (truthBox === 'yPred' || predictionBox === 'yTrue');
  return withFreshOptions(isReversed ? withSwappedBoxes(input) : input, options);
}

/**
 * A role that the user has not touched is left to the reader, which may have to ask about it.
 * @type {(columns: Column[], before: Column[]) => ReadOptions}
 */
function optionsOf(columns, before) {
  /** A name finds its column in every run, wherever it stands. @param {Column} column */
  const choiceOf = ({ input, name, position }) =>
    name && columns.filter((one) => one.input === input && one.name === name).length === 1
      ? name
      : position;
  /** @type {(role: Column['role'], among?: Column[]) => (string | number)[]} */
  const all = (role, among = columns) => [
    ...new Set(among.filter((one) => one.role === role).map(choiceOf)),
  ];
  const others = {
    count: all('count')[0] ?? false,
    weight: all('weight')[0] ?? false,
    model: all('model')[0] ?? false,
    unit: all('unit')[0],
    id: all('id').length > 0 && all('id'),
    by: all('by').length > 0 ? all('by') : undefined,
  };
  const touched = Object.entries(others).filter(([name]) => {
    const role = /** @type {Column['role']} */ (name);
    return `${all(role)}` !== `${all(role, before)}`;
  });
  // Until either has a column, both are left to the reader.
  const predictions = columns.some(isPrediction) && { pred: all('pred'), score: all('score') };
  return {
    true: all('true')[0],
    pred: undefined,
    score: undefined,
    ...predictions,
    ...Object.fromEntries(touched),
  };
}
