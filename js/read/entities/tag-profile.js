// What the head of a column holds, seen as a tagger's output.

import { followsTagScheme, parseTag } from '../../input/tags.js';
import { isEmpty } from '../cells.js';
import { itemsOf } from '../sets.js';
import { frequencies } from '../sums.js';
import { spanIn } from './spans.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Cell } from '../stages.js' */

/**
 * @typedef {object} TagProfile
 * @property {'token' | 'tags' | 'spans'} cell A cell is one token's tag, or a sentence's list.
 * @property {string[]} tags The different ones.
 * @property {Set<string>} types
 * @property {number} size Its items.
 * @property {number} share Of its items, those that are tags or spans.
 */

/** The first entity of a long input may come after its head, which then has this many of O. */
const LEAST_ALL_OUTSIDE = 200;

/** @param {string} text Tags may have been put in lower case along with their tokens. */
export const capitalised = (text) =>
  text.replace(/^(?:o$|[bieslum]-)/, (start) => start.toUpperCase());

/**
 * A type may have several words, but text with a separator, a bracket or a second tag is more than a tag.
 * @type {(text: string) => boolean}
 */
export function isTag(text) {
  if (text === 'O' || text === 'o') return true;
  // Each word of a column of prose comes here.
  if (text.length > 1 && !/[-_]/.test(text)) return false;
  if (/[\t\n,;|'"[\]{}]/.test(text)) return false;
  const [first, ...rest] = capitalised(text).split(' ');
  const isWhole =
    rest.length === 0 || (first.length > 2 && !rest.some((word) => word === 'O' || parseTag(word)));
  return isWhole && parseTag(first) !== undefined;
}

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

/** @type {(cells: Cell[]) => TagProfile} */
export function profileTags(cells) {
  const [tags, types] = [new Set(), new Set()];
  let [filled, lists, size, spans, tagged] = [0, 0, 0, 0, 0];
  for (const [cell, rows] of frequencies(cells)) {
    if (isEmpty(cell)) continue;
    const items = sentenceIn(cell);
    filled += rows;
    if (items) lists += rows;
    for (const item of items ?? [cell]) {
      const span = spanIn(item);
      size += rows;
      if (span) {
        spans += rows;
        types.add(span.label);
      } else if (typeof item === 'string' && (tags.has(item) || isTag(item))) {
        tagged += rows;
        tags.add(capitalised(item));
      }
    }
  }
  if (spans > 0) return { cell: 'spans', tags: [], types, size, share: spans / size };
  for (const tag of tags) if (tag !== 'O') types.add(parseTag(tag)?.type);
  const cell = lists * 2 > filled ? 'tags' : 'token';
  return {
    cell,
    tags: [...tags],
    types,
    size,
    share: size > 0 ? tagged / size : Number(lists > 0),
  };
}

/** @type {WeakMap<Profile, TagProfile>} */
const known = new WeakMap();

/** @param {Profile} column */
export function tagProfileOf(column) {
  const marks = known.get(column) ?? profileTags(column.cells);
  known.set(column, marks);
  return marks;
}

/**
 * Whether some columns, taken together, mark entities. A few strays among the tags do not make
 * them plain classes: each is refused later, by name.
 * @param {TagProfile[]} sides
 */
export function areEntities(sides) {
  const shares = sides.map(({ share }) => share);
  if (sides.some(({ cell }) => cell === 'spans')) return Math.min(...shares) > 0.5;
  const tags = [...new Set(sides.flatMap((side) => side.tags))];
  if (String(tags) === 'O')
    return sides.every(({ share, size }) => share === 1 && size >= LEAST_ALL_OUTSIDE);
  const isBeyondDoubt = followsTagScheme(tags.filter((tag) => /^.[-_]/.test(tag)));
  return followsTagScheme(tags) && Math.max(...shares) > (isBeyondDoubt ? 0.5 : 0.9);
}
