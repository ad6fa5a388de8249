// Cells that hold several labels.
import { asDigit, clean, isBit, isEmpty, isObject } from './cells.js';
import { annotationsIn } from './entities/spans.js';
import { listIn } from './literal.js';
import { ask, fault } from './messages.js';
import { frequencies } from './sums.js';

/** @import { Cell } from './stages.js' */

const SET_SEPARATORS = /[;,|，、；]/;
/** These and a space are often part of one label, as in `Sci/Tech`. Only their use shows otherwise. */
const JOINERS = /[+&/#]/;

/**
 * @param {Cell} cell
 * @param {boolean} [isMultilabel] Text such as `a;b` is then a list too.
 * @returns {Cell[] | undefined}
 */
export function itemsOf(cell, isMultilabel) {
  if (typeof cell !== 'string')
    return annotationsIn(cell) ?? (Array.isArray(cell) ? cell : undefined);
  const items = listIn(cell.trim());
  if (items || !isMultilabel) return items;
  return cell.split(/^[\d ]+$/.test(cell) ? ' ' : SET_SEPARATORS).filter((item) => item.trim());
}

/**
 * A label that is made of others: each part of `a;b` comes again, and each word of `a b` is a label,
 * or one of a few words that make up all labels.
 * @param {string[]} labels All different.
 * @param {string[]} [among] Those of them that may be one.
 */
export function findCompound(labels, among = labels) {
  const marked = among.filter((label) => label.includes(joinerIn(label)));
  if (marked.length === 0) return undefined;
  const whole = new Set(labels);
  const partsOf = (/** @type {string} */ label) =>
    (listIn(label) ?? label.split(joinerIn(label))).map(clean);
  const times = frequencies(labels.flatMap(partsOf));
  const areOfFewWords = labels.length > 3 * times.size;
  return marked.find((label) => {
    const parts = partsOf(label);
    if (joinerIn(label) === ' ') return areOfFewWords || parts.every((part) => whole.has(part));
    return (
      parts.every((part) => part && times.get(part) !== 1) &&
      (/[;|、；]/.test(label) || parts.some((part) => whole.has(part)))
    );
  });
}

/** @param {string} label */
const joinerIn = (label) => (SET_SEPARATORS.exec(label) ?? JOINERS.exec(label))?.[0] ?? ' ';

/** @param {Cell} cell */
function phraseIn(cell) {
  const phrase = typeof cell === 'string' && /^[[{]([^'",;，、[\]{}()]+)[\]}]$/.exec(cell)?.[1];
  return phrase && /\p{L}/u.test(phrase) ? [phrase] : undefined;
}

/**
 * What each spelling of each side says, if the cells are sets: its labels, or `null` if missing.
 * @param {Cell[][]} sides Spellings, the truth's first.
 * @param {import('./types.js').ReadOptions} options
 * @returns {{ sets: (string[] | null)[][], all: string[] } | undefined} `all` names the columns of
 *   0/1 rows.
 */
export function readSets(sides, { multilabel, labels }) {
  if (multilabel === false) return undefined;
  // pandas and DuckDB print no quotes. Beside `[not bad, good]`, `[not bad]` is one label.
  const hasCommas = sides.some((cells) =>
    cells.some((cell) => typeof cell === 'string' && /^[[{][^'"]*,/.test(cell)),
  );
  const written = multilabel ? [...new Set(sides.flat().map(clean))] : [];
  const compound =
    !written.some((text) => /^[[({]/.test(text) || SET_SEPARATORS.test(text)) &&
    findCompound(written);
  const lists = sides.map((cells) =>
    cells.map((cell) =>
      compound && clean(cell)
        ? clean(cell).split(joinerIn(compound))
        : (hasCommas && phraseIn(cell)) || itemsOf(cell, multilabel),
    ),
  );
  // Brackets around a few labels, such as `[UNK]`, make no lists of the rest.
  const areLists = lists.map(
    (side, i) =>
      side.some(Boolean) &&
      side.every(
        (items, code) =>
          items || isEmpty(sides[i][code]) || Array.isArray(sides[i].find(Array.isArray)),
      ),
  );
  const found = lists.flat().filter((items) => items !== undefined);
  const isVector = found.every((items) => items.length === 1);
  if (!multilabel && (!areLists.some(Boolean) || isVector)) return undefined;
  if (found.some((items) => items.some(isObject))) {
    throw fault('bad-label', { reason: 'nested' });
  }
  const width = found[0]?.length ?? 0;
  const isBinary =
    width > 1 && found.every((items) => items.length === width && items.every(isBit));
  const hasPlainSide = lists.some((side, i) => !side.some(Boolean) && !sides[i].every(isEmpty));
  if (!multilabel && (isBinary || hasPlainSide)) throw askForLists();

  const all = isBinary ? multiHotLabels(width, labels) : [];
  const sets = lists.map((side, i) =>
    side.map((items, code) => {
      const cell = sides[i][code];
      if (!items) return clean(cell) === '' ? null : [clean(cell)];
      const texts = items.map(clean);
      if (isBinary) return all.filter((_, column) => asDigit(texts[column]) === '1');
      const distinct = [...new Set(texts)];
      if (distinct.length < texts.length && !multilabel) {
        const value = texts.find((text, at) => text !== distinct[at]);
        throw askForLists('bad-label', { reason: 'repeated', value });
      }
      return distinct;
    }),
  );
  return { sets, all };
}

/** Rows with several values are sets of labels, or sequences. */
export const askForLists = (code = 'needs-multilabel', details = {}) =>
  ask(code, details, [
    { code: 'sets', options: { multilabel: true } },
    { code: 'flatten', options: { flatten: true } },
  ]);

/**
 * The labels of unnamed 0/1 columns.
 * @type {(width: number, labels?: unknown[]) => string[]}
 */
export function multiHotLabels(width, labels) {
  return labels?.length === width
    ? labels.map(clean)
    : Array.from({ length: width }, (_, i) => String(i));
}

/**
 * Lists of 0/1 as the labels that they mark, unless some list is of another kind.
 * @type {(cells: Cell[], names: string[]) => Cell[]}
 */
export function markedLabels(cells, names) {
  const lists = cells.map((cell) => itemsOf(cell)?.map((item) => asDigit(clean(item))));
  const isBinary = (/** @type {string[] | undefined} */ list) =>
    !list || (list.length === names.length && list.every(isBit));
  if (!lists.every(isBinary)) return cells;
  return lists.map((list, code) => (list ? names.filter((_, i) => list[i] === '1') : cells[code]));
}

/**
 * A cell's one label: a list of one stands for its item.
 * @param {Cell[]} cells A column's spellings.
 */
export function singleLabels(cells) {
  const lists = cells.map((cell) => itemsOf(cell));
  const isVector = lists.every((items, code) => items?.length === 1 || isEmpty(cells[code]));
  return cells.map((cell, code) => clean(isVector ? lists[code]?.[0] : cell));
}
