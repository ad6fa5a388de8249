// The calls that may stand for a list in a printout or in pasted code, and the value of each.

/** @import { Cell } from './stages.js' */

/** @typedef {{ items: Cell[], named: Map<string, Cell> }} Arguments */

/**
 * Gives `undefined` where only running the call would tell.
 * @typedef {(given: Arguments, repeat: (values: Cell[], times: number) => Cell[]) => Cell} Call
 */

/** R's `factor(x, labels = ...)` renames the values, and `matrix(x, nrow = 2)` folds them. */
export const RESHAPING = ['labels', 'nrow', 'ncol'];

/** @type {Call} */
const firstArgument = ({ items, named }) =>
  items.length > 0 ? items[0] : (named.get('numpy') ?? named.get('data') ?? []);

/** @type {Call} */
const allArguments = ({ items }) => (Array.isArray(items[0]) ? items[0] : items);

/** @type {(otherwise: Call) => Call} */
const recordOr = (otherwise) => (given, repeat) =>
  given.named.size > 0 ? Object.fromEntries(given.named) : otherwise(given, repeat);

/** @type {Call} */
function repeated({ items: [values, ...rest], named }, repeat) {
  const times = String([...rest, ...named.values()]);
  const isWhole = /^\d+$/.test(times) && (rest.length > 0 || named.has('times'));
  return isWhole ? repeat([values].flat(), Number(times)) : undefined;
}

/** @type {Call} `dput()` writes a factor as the numbers of its levels. */
function structure({ items: [codes = []], named }) {
  const levels = [named.get('levels') ?? named.get('.Label') ?? []].flat();
  if (levels.length === 0) return codes;
  return [codes].flat().map((code) => levels[Number(code) - 1] ?? null);
}

/** @type {[name: RegExp, call: Call][]} The first whose name fits. */
export const CALLS = [
  [/^c$/, ({ items, named }) => [...items, ...named.values()].flat()],
  [/^rep$/, repeated],
  [/^structure$/, structure],
  [/^list$/, recordOr(firstArgument)],
  [/^data\.frame$/, recordOr(() => undefined)],
  [/^Row$/, recordOr(allArguments)],
  // Scala, Kotlin, Java and Spark give the values themselves as arguments. R's `seq` does not.
  [/^(?:\w+\.){0,2}(?:List|Array|Vector|Seq|Row|asList|listOf|arrayOf|of)$/, allArguments],
  [
    /^(?:\w+\.){0,2}(?:\w*(?:array|tensor|factor|index)|(?:dense)?matrix|structure|list|set|frozenset|tuple|series|categorical|dataframe|constant|u?int\d*|float\d*|str_?|bytes_|bool_?|from|column|counter)$/i,
    firstArgument,
  ],
];
