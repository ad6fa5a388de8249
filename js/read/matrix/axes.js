// Which axis of a matrix holds the truth, by the names around it.
import { clean } from '../cells.js';
import { isCountName, roleOf, sideOf, splitSide, wordsOf } from '../names.js';

/** @import { Cell } from '../stages.js' */
/** @import { Axes } from '../types.js' */

/** Spark's crosstab joins the names of its two columns, the second of which is its model's. */
const SPARK_CORNER = /^(?!model_)\w+_prediction$/;

/**
 * The sides that some text names, in order: `Actual \ Predicted` gives both.
 * @param {Cell[]} cells
 */
export function sidesIn(cells) {
  const words = cells
    .filter((cell) => !isCountName(cell))
    .map(wordsOf)
    .join(' ')
    .replace('y hat', 'yhat')
    .replace('y test', 'ytest');
  const roles = words.split(/ |(?=预测|真实|实际)/).map(roleOf);
  const sides = roles.filter((role) => role === 'true' || role === 'pred');
  return [...new Set(sides.length > 0 ? sides : cells.flatMap((cell) => sideOf(cell) ?? []))];
}

/**
 * In a test's terms, `actual` is what the model gave.
 * @param {Cell[][]} captions All that may name the axes.
 */
export function withActualAsPredicted(captions) {
  const isTest = captions.flat().some((cell) => /expected/i.test(String(cell)));
  return isTest
    ? captions.map((cells) => cells.map((cell) => clean(cell).replace(/actual/i, 'predicted')))
    : captions;
}

/**
 * Takes `Predicted` off `Predicted cat` and `Predicted dog`.
 * @param {string[]} names
 */
export function withoutSide(names) {
  const parts = names.map(splitSide);
  const side = parts[0]?.side;
  const isShared = side && parts.every((part) => part?.side === side);
  return isShared
    ? { side, names: parts.map((part) => clean(part?.rest)) }
    : { side: undefined, names };
}

/** @type {(rowSide?: string, columnSide?: string) => Axes | undefined} */
export function axesOf(rowSide, columnSide) {
  if (rowSide === columnSide) return undefined;
  return rowSide === 'true' || columnSide === 'pred' ? 'truth-in-rows' : 'truth-in-columns';
}

/**
 * The sides that a corner gives to the rows and to the columns. Of two names the rows' comes first,
 * unless arrows say otherwise.
 * @param {Cell[]} cells
 * @param {boolean} areRowsNamed Elsewhere, so a lone name is the columns'.
 * @param {boolean} isRuled
 * @returns {(string | undefined)[]}
 */
export function sidesInCorner(cells, areRowsNamed, isRuled) {
  const text = cells.map(clean).join(' ');
  if ((isRuled ? SPARK_CORNER : /^label_prediction$/i).test(text)) return ['true', 'pred'];
  const parts = text.split(/[\\/|]/);
  const [first, second] = parts.map((part) => sidesIn([part])[0]);
  const sides = parts.length === 2 && first !== second ? [first, second] : sidesIn(cells);
  const [across, down] = [/→|->/, /↓/].map((arrow) => text.search(arrow));
  if (sides.length === 1) return areRowsNamed || across >= 0 ? [undefined, sides[0]] : sides;
  const isReversed =
    across >= 0 && (down >= 0 ? across < down : parts.length === 2 && across < parts[0].length);
  return isReversed ? sides.toReversed() : sides;
}

/**
 * Across from `Actual: cat`, the `Model` in `Model: cat` and `cat (Model)` is no part of a class.
 * @param {ReturnType<typeof withoutSide>} axis
 * @param {ReturnType<typeof withoutSide>} other
 */
export function withoutCaption(axis, other) {
  if (axis.side || !other.side) return axis.names;
  const names = axis.names.map((name) =>
    name.slice(0, 200).replace(/^[^:：]+[:：] ?| ?[(（][^()（）]+[)）]$/, ''),
  );
  const isShorter = names.every((name, i) => name !== axis.names[i]);
  return isShorter && names.some((name) => other.names.includes(name)) ? names : axis.names;
}
