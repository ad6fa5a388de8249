import { F1Error, show, showAll } from '../errors.js';

/** Names from other libraries, in the form that `plain` gives them. */
const OTHER_NAMES = new Map([
  ['positive', 'posLabel'],
  ['weight', 'sampleWeight'],
  ['weights', 'sampleWeight'],
  ['confidence', 'level'],
  ['avg', 'average'],
  ['classes', 'labels'],
  ['normalise', 'normalize'],
]);

/** @param {string} name */
const plain = (name) => name.toLowerCase().replace(/[_-]/g, '');

/**
 * Refuses unknown options: a misspelt one that was ignored would give a believable wrong number.
 * @template {object} T
 * @param {T | undefined} options
 * @param {readonly string[]} known
 * @returns {Partial<T>}
 */
export function checkOptions(options, known) {
  if (options === undefined) return {};
  const isObject = typeof options === 'object' && options !== null;
  const isPlain = isObject && Object.getPrototypeOf(options) === Object.prototype;
  if (!isPlain && (!isObject || Symbol.iterator in options)) {
    throw new F1Error(
      'bad-option',
      `The options are ${show(options)}. Give an object, with any of: ${known.join(', ')}.`,
    );
  }
  /** @type {Partial<T>} */
  const copy = {};
  for (const name in options) {
    if (!known.includes(name)) throw unknownOption(name, known);
    copy[name] = options[name];
  }
  // Node gives each `{ ...base, more }` a shape of its own, which makes every later read slow.
  return isPlain ? copy : options;
}

/**
 * @param {string} name
 * @param {readonly string[]} known
 */
function unknownOption(name, known) {
  const given = plain(name);
  const likely = known.find(
    (option) =>
      [given, `${given}s`].includes(plain(option)) ||
      given === `${plain(option)}s` ||
      option === OTHER_NAMES.get(given),
  );
  const hint = likely ? `: did you mean ${likely}?` : '.';
  return new F1Error(
    'unknown-option',
    `Unknown option ${show(name)}${hint} The options here are ${known.join(', ')}.`,
    { option: name, likely, known },
  );
}

/**
 * @param {string} option
 * @param {unknown} value
 * @param {string} wanted
 */
export function badOption(option, value, wanted) {
  return new F1Error('bad-option', `${option} is ${show(value)}. Give ${wanted}.`, {
    option,
    value,
  });
}

/**
 * @template T
 * @param {string} option
 * @param {unknown} value
 * @param {readonly T[]} choices
 * @returns {T}
 */
export function checkChoice(option, value, choices) {
  const choice = /** @type {T} */ (value);
  if (choices.includes(choice)) return choice;
  throw badOption(option, value, `one of ${showAll(choices)}`);
}

/** @param {unknown} [value] */
export function checkZeroDivision(value = 0) {
  return checkChoice('zeroDivision', value, [0, 1, Number.NaN]);
}

/** @param {unknown} beta */
export function checkBeta(beta) {
  if (typeof beta === 'number' && beta >= 0) return beta;
  throw badOption('beta', beta, 'a number, 0 or more: 2 favours recall, 0.5 precision');
}

/** @param {unknown} [level] */
export function checkLevel(level = 0.95) {
  if (typeof level === 'number' && level > 0 && level < 1) return level;
  throw badOption('level', level, 'a number between 0 and 1, such as 0.95');
}
