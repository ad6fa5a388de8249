// From the spellings of each side to the text of its labels.
import { clean, isNumber } from '../cells.js';
import { readSets, singleLabels } from '../sets.js';

/** @import { Cell } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */

/** @typedef {string | string[] | null} LabelText A label, a set of labels, or nothing. */

/**
 * @param {Cell[][]} sides Spellings, the truth's first.
 * @param {boolean[]} areTyped Whether each side's format tells text from numbers.
 * @param {ReadOptions} options
 * @returns {{ texts: LabelText[][], isSets: boolean, always: string[] }} `always` names the places of 0/1 rows.
 */
export function readTexts(sides, areTyped, options) {
  const found = readSets(sides, options);
  if (found) return { texts: found.sets, isSets: true, always: found.all };
  const codes = decimalsToldApart(sides);
  const texts = sides.map((cells, side) =>
    singleLabels(cells).map((text, code) => {
      const cell = cells[code];
      const isAsWritten =
        typeof cell === 'string' && (areTyped[side] || codes.has(text)) && isNumber(cell.trim());
      return isAsWritten ? cell.trim() : text;
    }),
  );
  return { texts, isSets: false, always: [] };
}

/**
 * Numbers such as `250.0` and `250.00` are codes where every side has both.
 * @param {Cell[][]} sides
 */
function decimalsToldApart(sides) {
  const [first, ...others] = sides.map((cells) => {
    const written = new Set(
      cells.filter((cell) => typeof cell === 'string' && /^\d+\.0+$/.test(cell)),
    );
    const numbers = [...written].map(clean).sort();
    return new Set(numbers.filter((number, i) => number === numbers[i - 1]));
  });
  return new Set([...first].filter((number) => others.every((own) => own.has(number))));
}

/**
 * Applies the options `recode`, to the predictions, and then `rename`, to both sides.
 * @type {(texts: LabelText[][], options: ReadOptions) => LabelText[][]}
 */
export function renamed(texts, { rename, recode }) {
  if (!rename && !recode) return texts;
  const [renames, recodes] = [rename, recode].map(
    (names) =>
      new Map(
        Object.entries(names || {}).flatMap(([from, to]) => [
          [clean(from), clean(to)],
          [from, clean(to)],
        ]),
      ),
  );
  return texts.map((side, i) => {
    const nameOf = (/** @type {string} */ text) => {
      const recoded = (i > 0 ? recodes.get(text) : undefined) ?? text;
      return renames.get(recoded) ?? recoded;
    };
    return side.map((text) => (Array.isArray(text) ? text.map(nameOf) : text && nameOf(text)));
  });
}
