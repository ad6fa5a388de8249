// Which columns mark entities, and which hold their words or tell their sentences apart.

import { followsTagScheme, parseTag } from '../../input/tags.js';
import { isEmpty, isInteger, spell } from '../cells.js';
import { isIdName, isNameOf } from '../names.js';
import { itemsOf } from '../sets.js';
import { spanIn } from './spans.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Facts } from '../readings/weigh.js' */
/** @import { Cell } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */

/**
 * What the head of a column holds, seen as a tagger's output.
 * @typedef {object} Marks
 * @property {'token' | 'tags' | 'spans'} cell A cell is one token's tag, or a sentence's list.
 * @property {string[]} tags The different ones.
 * @property {Set<string>} types
 * @property {number} size Its items.
 * @property {number} share Of its items, those that are tags or spans.
 */

const LEAST_ALL_OUTSIDE = 200;

/**
 * A type has no space, separator or bracket. Text with one is more than a tag.
 * @param {string} text
 */
export const isTag = (text) =>
  text === 'O' || (!/[\s,;|'"[\]{}]/.test(text) && parseTag(text) !== undefined);

/**
 * The items of a list, or the tags of a sentence that has spaces between them.
 * @param {Cell} cell
 */
export function sentenceIn(cell) {
  const items = itemsOf(cell);
  if (items || typeof cell !== 'string') return items;
  const words = cell.trim().split(/[\s,]+/);
  return words.length > 1 && words.filter(isTag).length * 2 > words.length ? words : undefined;
}

/** @type {WeakMap<Profile, Marks>} */
const known = new WeakMap();

/** @param {Profile} column */
export function marksOf(column) {
  const marks = known.get(column) ?? marksIn(column.cells);
  known.set(column, marks);
  return marks;
}

/** @type {(cells: Cell[]) => Marks} */
export function marksIn(cells) {
  const filled = cells.filter((cell) => !isEmpty(cell));
  const lists = new Map([...new Set(filled)].map((cell) => [cell, sentenceIn(cell)]));
  const items = filled.flatMap((cell) => lists.get(cell) ?? [cell]);
  const spans = items.map(spanIn).filter((span) => span !== undefined);
  if (spans.length > 0) {
    const types = new Set(spans.map((span) => String(span[2])));
    return {
      cell: 'spans',
      tags: [],
      types,
      size: items.length,
      share: spans.length / items.length,
    };
  }
  const tags = new Set(
    [...new Set(items)].filter((item) => typeof item === 'string' && isTag(item)),
  );
  const hasLists = filled.filter((cell) => lists.get(cell)).length * 2 > filled.length;
  return {
    cell: hasLists ? 'tags' : 'token',
    tags: /** @type {string[]} */ ([...tags]),
    types: new Set([...tags].flatMap((tag) => parseTag(tag)?.type ?? [])),
    size: items.length,
    share:
      items.length === 0
        ? Number(hasLists)
        : items.filter((item) => tags.has(item)).length / items.length,
  };
}

/**
 * The first entity of a long input may come after its head.
 * @param {Marks} marks
 */
const isAllOutside = ({ tags, share, size }) =>
  size >= LEAST_ALL_OUTSIDE && share === 1 && String(tags) === 'O';

/**
 * Whether some columns, taken together, mark entities. A few strays among the tags do not make
 * them plain classes: each is refused later, by name.
 * @param {Marks[]} sides
 */
export function markEntities(sides) {
  if (sides.every(isAllOutside)) return true;
  const least = Math.min(...sides.map(({ share }) => share));
  if (sides.some(({ cell }) => cell === 'spans')) return least > 0.5;
  const tags = [...new Set(sides.flatMap((side) => side.tags))];
  if (least === 1) return followsTagScheme(tags);
  const isBeyondDoubt = followsTagScheme(tags.filter((tag) => /^._|^.-/.test(tag)));
  const most = Math.max(...sides.map(({ share }) => share));
  return followsTagScheme(tags) && (most > 0.9 || (isBeyondDoubt && most > 0.5));
}

/**
 * Taggers add their column at the end, after those of other tasks such as chunking.
 * @type {(truth: Profile, prediction: Profile, isNamed: boolean) => Facts}
 */
export function entityFacts(truth, prediction, isNamed) {
  const sides = [truth, prediction].map(marksOf);
  if (!sides.every(({ share }) => share > 0.5) || !markEntities(sides)) return {};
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
  if (count || sides.some(({ scores, bits }) => scores || bits)) return false;
  if (entities !== undefined || scheme || match) return entities !== false;
  if (flatten || multilabel) return false;
  const columns = sides.map((side) => side.columns[0]);
  const areIds = columns.every(({ labels }) => [...labels.keys()].every(isInteger));
  if (areIds && tagNamesOf(options)) return true;
  return markEntities(columns.map(marksOf));
}

/**
 * The columns of a table of tokens that say which sentence each is in.
 * @param {Profile[]} columns
 */
export const sentenceColumns = (columns) =>
  columns.filter(({ name, keys, isUnique, isNumeric }) => {
    // An `id` may also number the tokens, and a `text` may be the token.
    const repeats = keys.filter((key, row) => key === '' || key === keys[row - 1]).length;
    const isSure = isNameOf(name, 'sentence') && (isNumeric || !isUnique);
    return isSure || ((isIdName(name) || isNameOf(name, 'text')) && repeats * 2 > keys.length);
  });

/**
 * The column that has the words of the truth's sentences, for showing them.
 * @type {(plan: Plan) => Profile | undefined}
 */
export function wordsColumn({
  tables: [{ columns }],
  truth: {
    columns: [truth],
  },
  models,
}) {
  const spare = columns.filter(
    (one) => one !== truth && !models.some((model) => model.columns.includes(one)),
  );
  const named = spare.filter(({ name }) => isNameOf(name, 'token') || isNameOf(name, 'text'));
  const candidates = [
    ...named,
    ...spare.filter((one) => !one.isNumeric && !one.isIndex && one.size > 0),
  ];
  const { cell } = marksOf(truth);
  if (cell === 'token') return candidates.find((one) => !sentenceColumns([one]).length);
  /** @type {(column: Profile, lengthOf: (words: Cell) => number) => boolean} */
  const fits = (column, lengthOf) =>
    truth.cells.every((marks, row) => {
      const items = sentenceIn(marks) ?? [];
      const length = lengthOf(column.cells[row]);
      return cell === 'tags'
        ? items.length === length
        : items.every((span) => spanIn(span)?.[1] <= length);
    });
  return (
    candidates.find((one) => fits(one, (words) => tokensIn(words, cell)?.length ?? -1)) ??
    candidates.find(
      (one) =>
        cell === 'spans' && fits(one, (text) => (typeof text === 'string' ? text.length : -1)),
    )
  );
}

/**
 * @param {Cell} cell
 * @param {Marks['cell']} marks Beside tags, text is cut at its spaces; beside spans, it is not.
 */
export function tokensIn(cell, marks) {
  const items =
    itemsOf(cell) ??
    (marks === 'tags' && typeof cell === 'string' ? cell.trim().split(/\s+/) : undefined);
  return items?.map((item) => (typeof item === 'string' ? item : spell(Object(item).text ?? item)));
}
