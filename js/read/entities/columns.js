// Which columns mark entities, and which hold their words or tell their sentences apart.
import { followsTagScheme } from '../../input/tags.js';
import { isInteger, isNested } from '../cells.js';
import { isIdName, isNameOf } from '../names.js';
import { itemsOf } from '../sets.js';
import { spanIn } from './spans.js';
import { areEntities, sentenceIn, tagProfileOf } from './tag-profile.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Facts } from '../readings/weigh.js' */
/** @import { Cell } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { TagProfile } from './tag-profile.js' */

/**
 * Taggers add their column at the end, after those of other tasks such as chunking.
 * @type {(truth: Profile, prediction: Profile, isNamed: boolean) => Facts}
 */
export function entityFacts(truth, prediction, isNamed) {
  const sides = [truth, prediction].map(tagProfileOf);
  if (!sides.every(({ share }) => share > 0.5) || !areEntities(sides)) return {};
  const [own, others] = sides.map(({ types }) => types);
  const isOneTask = own.size * others.size === 0 || [...own].some((type) => others.has(type));
  const isLast = prediction.index === prediction.layout.names.length - 1;
  return {
    'entities on both sides':
      isOneTask && 1 + Number(isLast && truth.layout !== prediction.layout) / 2,
    'entities of two tasks': !isOneTask && !isNamed,
  };
}

/**
 * The tag of each id, if the option `labels` lists tags.
 * @param {ReadOptions} options
 */
export const tagNamesOf = ({ labels }) =>
  labels && followsTagScheme(labels) ? labels.map(String) : undefined;

/** @type {(plan: Plan, options: ReadOptions) => boolean} */
export function holdsEntities({ truth, models, count }, options) {
  const { entities, scheme, match, flatten, multilabel } = options;
  const sides = [truth, ...models];
  if (count || sides.some(({ scores, multiHot }) => scores || multiHot)) return false;
  if (entities !== undefined || scheme || match) return entities !== false;
  if (flatten || multilabel) return false;
  const columns = sides.map((side) => side.columns[0]);
  const areIds = columns.every(({ labels }) => [...labels.keys()].every(isInteger));
  return (areIds && Boolean(tagNamesOf(options))) || areEntities(columns.map(tagProfileOf));
}

/** @param {string[]} keys The first of each run of equal ones. An empty cell repeats the one above. */
export const runsOf = (keys) =>
  keys.filter(Boolean).filter((key, row, all) => key !== all[row - 1]);

/**
 * Whether a column of a table of tokens says which sentence each is in. Whatever its name, one does
 * if it has ids that come in runs, and never again.
 * @param {Profile} column
 */
export function namesSentences({ name, keys, isUnique, isNumeric, hasFractions }) {
  if (isNameOf(name, 'sentence') && (isNumeric || !isUnique)) return true;
  const runs = runsOf(keys);
  // An `id` may also number the tokens, and a `text` may be the token.
  if (runs.length * 2 >= keys.length || hasFractions) return false;
  if (isIdName(name) || isNameOf(name, 'text')) return true;
  return (
    runs.length > 2 && new Set(runs).size === runs.length && runs.every((key) => /\d/.test(key))
  );
}

/**
 * Whether a column counts the tokens of each sentence, from 0 or from 1.
 * @param {Profile} column
 */
export function countsTokens({ numbers }) {
  const [first] = numbers;
  const steps = numbers.filter((number, row) => number === numbers[row - 1] + 1).length;
  const restarts = numbers.filter((number) => number === first).length;
  return first <= 1 && restarts > 1 && steps > restarts && steps + restarts === numbers.length;
}

/**
 * The column that has the words of the sentences whose entities another marks.
 * @type {(marked: Profile, spare: Profile[]) => Profile | undefined}
 */
export function wordsBeside(marked, spare) {
  const candidates = [
    ...spare.filter(({ name }) => isNameOf(name, 'token') || isNameOf(name, 'text')),
    ...spare.filter((one) => !one.isNumeric && !one.isIndex && one.size > 0),
  ].filter(({ cells }) => !cells.some(isNested));
  const { cell } = tagProfileOf(marked);
  if (cell === 'token') return candidates.find((one) => !namesSentences(one));
  const fitting = candidates.filter((one) =>
    marked.cells.every((marks, row) => {
      const [items, { length }] = [sentenceIn(marks) ?? [marks], wordsIn(one.cells[row], cell)];
      if (cell === 'tags') return items.length === length;
      return items.every((span) => (spanIn(span)?.end ?? 0) <= length);
    }),
  );
  // Spans that fit the tokens count tokens.
  return fitting.find(({ cells }) => itemsOf(cells[0])) ?? fitting[0];
}

/**
 * The tokens of a sentence, or its text.
 * @param {Cell} cell
 * @param {TagProfile['cell']} marks Beside tags, text is cut at its spaces; beside spans, it is not.
 */
export function wordsIn(cell, marks) {
  const items = itemsOf(cell);
  if (items) return items.map(String);
  const text = String(cell ?? '');
  return marks === 'tags' ? text.trim().split(/\s+/) : text;
}
