// The roles that a column can have, and the columns that the options give them.
import { fault } from '../messages.js';
import { isCountName, isNameOf } from '../names.js';

/** @import { Profile } from './profile.js' */
/** @import { ColumnChoice, ReadOptions, Role } from '../types.js' */

/**
 * With two inputs, where each role's option looks for its columns.
 * @satisfies {Record<Role, 'truth' | 'predictions' | 'either' | 'both'>}
 */
const LOOKS_IN = {
  true: 'truth',
  pred: 'predictions',
  score: 'predictions',
  count: 'either',
  weight: 'either',
  id: 'both',
  by: 'either',
  model: 'predictions',
  unit: 'either',
};

/** @typedef {Record<Role, Profile[]>} Roles */

/**
 * @param {Profile[][]} inputs The columns of the truth's input, and of the predictions' if it is another.
 * @param {ReadOptions} options
 * @returns {Roles}
 */
export function givenRoles(inputs, options) {
  const pools = {
    truth: inputs.slice(0, 1),
    predictions: inputs.slice(-1),
    either: [inputs.flat()],
    both: inputs,
  };
  /** @type {Profile[]} A column has one role, but may group the rows too. */
  const taken = [];
  const roles = /** @type {Role[]} */ (Object.keys(LOOKS_IN)).map((role) => {
    const values = [options[role] || []].flat();
    const columns = pools[LOOKS_IN[role]].flatMap((pool) =>
      values
        .flatMap((value) => (role === 'score' ? itemsIn(pool, value) : [value]))
        .map((value) => {
          const column = find(pool, value);
          if (!column || taken.includes(column)) {
            const columns = pool.map((one) => one.column);
            throw fault('unknown-column', { option: role, value, columns });
          }
          if (['true', 'pred', 'score', 'count', 'weight'].includes(role)) taken.push(column);
          return column;
        }),
    );
    return [role, columns];
  });
  return Object.fromEntries(roles);
}

/**
 * The name of a column of arrays or of objects stands for all its items.
 * @type {(pool: Profile[], value: ColumnChoice) => ColumnChoice[]}
 */
function itemsIn(pool, value) {
  const items = pool.filter(({ name }) => name.replace(/\[\d+\]$|\.[^.]+$/, '') === value);
  return items.length > 1 && !find(pool, value) ? items.map(({ name }) => name) : [value];
}

/**
 * By its exact name, else by its name in any letter case, else by its position.
 * @type {(pool: Profile[], value: ColumnChoice) => Profile | undefined}
 */
function find(pool, value) {
  const loose = typeof value === 'string' && value.trim().toLowerCase();
  const matches = [
    pool.filter(({ name }) => name === value),
    pool.filter(({ name }) => name && name.toLowerCase() === loose),
    pool.filter(({ index }) => String(index + 1) === String(value)),
  ];
  const [column, twin] = matches.find((found) => found.length > 0) ?? [];
  return twin && twin.input === column.input ? undefined : column;
}

/**
 * The columns that might hold labels or scores.
 * @type {(columns: Profile[], given: Roles) => Profile[]}
 */
export function openColumns(columns, given) {
  const taken = new Set(Object.values(given).flat());
  const isOpen = (/** @type {Profile} */ { name, isIndex, size, namedRole }) =>
    !isIndex && (size > 0 || namedRole) && !isNameOf(name, 'weight') && !isCountName(name);
  return columns.filter((one) => !taken.has(one) && (columns.length === 1 || isOpen(one)));
}
