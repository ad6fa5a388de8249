import { badOption, checkChoice, checkOptions } from '../input/options.js';
import { decoderFor } from './bytes/source.js';
import { HEAD_ROWS } from './limits.js';

/** @import { Reading, ReadOptions } from './types.js' */

/** @typedef {[isGood: (value: any) => boolean, wanted: string]} Rule */

/** @param {unknown} value */
const isColumn = (value) =>
  (typeof value === 'string' && value !== '') || (Number.isInteger(value) && Number(value) > 0);
/** @param {unknown} value */
const isLabel = (value) =>
  ['string', 'number', 'bigint', 'boolean'].includes(typeof value) && value !== '';
/** @param {any} value */
const isRenaming = (value) =>
  Object(value) === value && !(Symbol.iterator in value) && Object.values(value).every(isLabel);

const RENAMING = 'an object that gives labels their new names';
const COLUMN = "a column's name or its position from 1";
/** @type {Rule} */
const COLUMNS = [(value) => [value].flat().every(isColumn), `${COLUMN}, or an array of those`];
/** @type {Rule} */
const COLUMN_OR_NONE = [(value) => value === false || isColumn(value), `${COLUMN}, or false`];
/** @type {Rule} */
const FLAG = [(value) => typeof value === 'boolean', 'true or false'];

/** @type {Record<keyof ReadOptions, Rule | string[]>} */
const RULES = {
  true: [isColumn, COLUMN],
  pred: COLUMNS,
  score: COLUMNS,
  count: COLUMN_OR_NONE,
  weight: COLUMN_OR_NONE,
  id: [(value) => value === false || COLUMNS[0](value), `${COLUMNS[1]}, or false`],
  by: COLUMNS,
  model: COLUMN_OR_NONE,
  unit: [isColumn, COLUMN],
  rename: [isRenaming, RENAMING],
  recode: [(value) => value === false || isRenaming(value), `${RENAMING}, or false`],
  ignore: [isLabel, 'a label'],
  flatten: FLAG,
  skip: [
    (value) => Number.isInteger(value) && value >= 0 && value < HEAD_ROWS,
    `a number of rows below ${HEAD_ROWS}`,
  ],
  positive: [isLabel, 'a class'],
  threshold: [Number.isFinite, 'a finite number'],
  logits: FLAG,
  confidence: FLAG,
  labels: [
    (value) =>
      Array.isArray(value) &&
      value.length > 0 &&
      value.every(isLabel) &&
      new Set(value).size === value.length,
    'a list of different classes',
  ],
  missing: ['wrong', 'drop'],
  multilabel: FLAG,
  entities: FLAG,
  scheme: ['IOB2', 'IOE2', 'IOBES', 'BILOU', 'BMES'],
  match: ['exact', 'overlap', 'boundary'],
  matrix: ['truth-in-rows', 'truth-in-columns'],
  header: FLAG,
  separator: [
    (value) => typeof value === 'string' && /^[\t !#-/:-@[-`{-~]$/.test(value),
    'a tab, a space or one ASCII mark other than a quote',
  ],
  form: ['lines', 'list', 'delimited', 'words', 'gaps', 'columns'],
  quotes: FLAG,
  transpose: FLAG,
  records: [(value) => typeof value === 'string', 'a path such as results.samples'],
  sheet: [isColumn, "a sheet's name or its position from 1"],
  encoding: [(value) => Boolean(decoderFor(value)), ''],
  keepRows: [
    (value) => typeof value === 'boolean' || (typeof value === 'number' && value >= 0),
    'true, false or the most values to keep',
  ],
  onProgress: [(value) => typeof value === 'function', 'a function'],
  signal: [(value) => typeof value?.throwIfAborted === 'function', 'an AbortSignal'],
};

export const READ_OPTIONS = Object.keys(RULES);

/**
 * @param {ReadOptions} [given]
 * @returns {ReadOptions}
 */
export function checkReadOptions(given) {
  const options = checkOptions(given, READ_OPTIONS);
  for (const [name, value] of Object.entries(options)) {
    const rule = RULES[/** @type {keyof ReadOptions} */ (name)];
    if (value === undefined) continue;
    if (typeof rule[0] === 'string') checkChoice(name, value, rule);
    else if (!rule[0](value)) throw badOption(name, value, rule[1]);
  }
  return options;
}

/**
 * An option that did nothing must not look as if it had.
 * @type {(options: ReadOptions, reading: Reading) => string[]}
 */
export function unusedOptions(options, { kind, inputs, threshold, positive }) {
  const roles = new Set(inputs.flatMap(({ columns }) => columns.map(({ role }) => role)));
  const isMatrix = kind === 'matrix' || kind === 'outcomes';
  const hasNoColumns = isMatrix || kind === 'masks';
  /** @type {Partial<Record<keyof ReadOptions, boolean>>} */
  const isUnused = {
    count: hasNoColumns,
    weight: hasNoColumns || kind === 'entities',
    missing: kind === 'entities',
    positive: positive === undefined,
    ignore: kind === 'outcomes',
    rename: kind === 'outcomes',
    recode: kind === 'outcomes' || (roles.has('score') && !roles.has('pred')),
    entities: kind !== 'entities',
    multilabel: isMatrix || kind === 'masks',
    scheme: kind !== 'entities',
    match: kind !== 'entities',
    by: hasNoColumns,
    unit: hasNoColumns,
    model: hasNoColumns,
    id: !roles.has('id'),
    matrix: !isMatrix || inputs[0].form === 'outcomes',
    threshold: threshold === undefined && !(kind === 'multilabel' && roles.has('score')),
    logits: !roles.has('score'),
    confidence: !roles.has('score') || !roles.has('pred'),
    sheet: !inputs.some(({ sheet }) => sheet),
  };
  return Object.entries(options).flatMap(([name, value]) =>
    value !== undefined && value !== false && isUnused[/** @type {keyof ReadOptions} */ (name)]
      ? [name]
      : [],
  );
}
