// Whether the predictions name the classes differently from the truth, in whole or in part.
import { forEachCell } from '../../count/cell-log.js';
import { isInteger, isNumber } from '../cells.js';
import { MOST_IN_A_NOTE } from '../meaning/classes.js';
import { ask } from '../messages.js';
import { addTo } from '../sums.js';

/** @import { Check, Result } from './index.js' */

/** @typedef {[predicted: string, truth: string][]} Recoding */

/** Fewer rows may lack a class on one side by chance. */
const LEAST_ROWS = 8;
const LONG_ANSWER = 20;
const MOST_RECODED = 2000;

/** @type {Check} */
export function codedDifferently(result) {
  const { sides, model, options } = result;
  if (options.recode !== undefined || model.scores) return undefined;
  const [truths, predicted] = sides.map(({ classes }) => [...classes.keys()].sort(byValue));
  const neverTrue = predicted.filter((name) => !sides[0].classes.has(name));
  if (neverTrue.length === 0 || truths.length + predicted.length === 2) return undefined;

  const table = new CrossTable(result);
  const neverPredicted = truths.filter((name) => !sides[1].classes.has(name));
  const isLong = table.rows >= LEAST_ROWS;
  const sharesNone =
    neverTrue.length === predicted.length &&
    (isLong || Math.min(truths.length, predicted.length) > 1);
  // As 0/1 against an outlier detector's -1/1.
  const areTwoCodes =
    isLong && [truths, predicted].every((own) => own.length === 2 && own.every(isInteger));
  // A refusal is no name for a class, however often it comes.
  const longest = Math.max(
    LONG_ANSWER,
    2 * truths.reduce((most, { length }) => Math.max(most, length), 0),
  );
  const names = neverTrue.filter(({ length }) => length <= longest);
  const recodings = [
    spelledAlike(neverTrue, truths, neverPredicted, table),
    ...shifts(truths, predicted, table),
    ...(sharesNone || areTwoCodes ? inOrder(predicted, truths) : []),
    sharesNone || isSystematic(names, neverPredicted, table)
      ? likeliestPartners(neverTrue, neverPredicted, table)
      : [],
  ]
    .map((recoding) => recoding.filter(([name, truth]) => name !== truth))
    .filter((recoding) => recoding.length > 0 && recoding.length <= MOST_RECODED);
  if (recodings.length === 0 && !sharesNone) return undefined;

  const distinct = new Map(recodings.map((recoding) => [String(recoding.toSorted()), recoding]));
  const choices = [...distinct.values()]
    .sort((a, b) => table.hitsWith(b) - table.hitsWith(a))
    .map((pairs) => ({
      code: 'recode',
      details: { pairs },
      options: { recode: Object.fromEntries(pairs) },
    }));
  const [trueLabels, predictedLabels] = [truths, predicted].map((names) =>
    names.slice(0, MOST_IN_A_NOTE),
  );
  return ask('coded-differently', { trueLabels, predictedLabels, model: model.name }, [
    ...choices,
    { code: 'as-coded', options: { recode: false } },
  ]);
}

/** @type {(a: string, b: string) => number} */
const byValue = (a, b) => (isNumber(a) && isNumber(b) ? Number(a) - Number(b) : a < b ? -1 : 1);

/** The rows of each predicted class, by their true class. */
class CrossTable {
  /** @type {Map<string, Map<string, number>>} */
  #cells = new Map();
  rows = 0;

  /** @param {Result} result */
  constructor({ sides, pairs }) {
    this.sides = sides;
    forEachCell(pairs, (trueCode, predictedCode, rows) => {
      const [truth, predicted] = [sides[0].meanings[trueCode], sides[1].meanings[predictedCode]];
      if (typeof truth !== 'string' || typeof predicted !== 'string') return;
      if (!this.#cells.has(predicted)) this.#cells.set(predicted, new Map());
      addTo(this.truthsOf(predicted), truth, rows);
      this.rows += rows;
    });
  }

  /** @param {string} predicted */
  truthsOf(predicted) {
    return this.#cells.get(predicted) ?? new Map();
  }

  /** @param {Recoding} recoding */
  hitsWith(recoding) {
    const names = new Map(recoding);
    return [...this.#cells].reduce(
      (sum, [name, truths]) => sum + (truths.get(names.get(name) ?? name) ?? 0),
      0,
    );
  }
}

/** @param {string} name Without case, marks and leading zeros. */
const bare = (name) =>
  isNumber(name)
    ? String(Number(name))
    : name.toLowerCase().replace(/^label_(?=\d)|(?<=\w)[ _-](?=[a-z])|^[*"(]+|[*")]+$/g, '');

/**
 * `1` for `01` and `not spam` for `not_spam`; or `pos` for a `positive` that is never predicted.
 * @type {(neverTrue: string[], truths: string[], neverPredicted: string[], table: CrossTable) => Recoding}
 */
function spelledAlike(neverTrue, truths, neverPredicted, table) {
  if (neverTrue.length > MOST_RECODED) return [];
  const byBare = new Map(truths.map((name) => [bare(name), name]));
  /** @type {(short: string, long: string) => boolean} */
  const shortens = (short, long) =>
    /^\p{L}+$/u.test(long) && short !== long && long.startsWith(short);
  return neverTrue.flatMap((name) => {
    const own = bare(name);
    const same = name.length < 16 || !isNumber(name) ? byBare.get(own) : undefined;
    const longer = neverPredicted.filter(
      (truth) =>
        table.truthsOf(name).has(truth) &&
        (shortens(own, bare(truth)) || shortens(bare(truth), own)),
    );
    // Where the predictions have both spellings of a number or a short code, they tell them apart.
    const isApart =
      same === undefined ||
      (!neverPredicted.includes(same) && (isNumber(same) || name.length <= 2));
    const partner = isApart ? (longer.length === 1 ? longer[0] : undefined) : same;
    return partner === undefined ? [] : [/** @type {[string, string]} */ ([name, partner])];
  });
}

/**
 * Whole numbers that one side counts from 0 and the other from 1.
 * @type {(truths: string[], predicted: string[], table: CrossTable) => Recoding[]}
 */
function shifts(truths, predicted, table) {
  if (![...truths, ...predicted].every(isInteger) || predicted.length < 2) return [];
  const known = new Set(truths);
  return [-1, 1]
    .map((step) =>
      predicted.map(
        (name) => /** @type {[string, string]} */ ([name, String(Number(name) + step)]),
      ),
    )
    .filter((pairs) => {
      const fitsExactly =
        pairs.length === truths.length && pairs.every(([, truth]) => known.has(truth));
      const gain = table.hitsWith(pairs) - table.hitsWith([]);
      const mostFit = pairs.filter(([, truth]) => known.has(truth)).length * 2 > pairs.length;
      return (
        (fitsExactly && gain >= 0) || (mostFit && table.rows >= LEAST_ROWS && gain > table.rows / 5)
      );
    });
}

/**
 * Classes are often numbered in the order of their names. Of two, either way is worth offering.
 * @type {(predicted: string[], truths: string[]) => Recoding[]}
 */
function inOrder(predicted, truths) {
  if (predicted.length !== truths.length) return [];
  const orders = truths.length === 2 ? [truths, truths.toReversed()] : [truths];
  return orders.map((order) => predicted.map((name, i) => [name, order[i]]));
}

/**
 * Whether a good part of the predictions is never true, and falls where the truth is never predicted.
 * @type {(neverTrue: string[], neverPredicted: string[], table: CrossTable) => boolean}
 */
function isSystematic(neverTrue, neverPredicted, table) {
  const met = likeliestPartners(neverTrue, neverPredicted, table).filter(([name, truth]) => {
    const rows = table.truthsOf(name).get(truth) ?? 0;
    return (
      rows > 1 &&
      rows * 3 > (table.sides[1].classes.get(name) ?? 0) &&
      rows * 3 > (table.sides[0].classes.get(truth) ?? 0)
    );
  });
  const rows = table.hitsWith(met) - table.hitsWith([]);
  return table.rows >= LEAST_ROWS && rows >= Math.max(3, table.rows / 50);
}

/**
 * Pairs each class that is never true with one that is never predicted, those with the most rows in common first.
 * @type {(neverTrue: string[], neverPredicted: string[], table: CrossTable) => Recoding}
 */
function likeliestPartners(neverTrue, neverPredicted, table) {
  const [openPredicted, openTruths] = [new Set(neverTrue), new Set(neverPredicted)];
  const cells = neverTrue.flatMap((name) =>
    [...table.truthsOf(name)]
      .filter(([truth]) => openTruths.has(truth))
      .map(([truth, rows]) => ({ name, truth, rows })),
  );
  /** @type {Recoding} */
  const pairs = [];
  for (const { name, truth } of cells.sort((a, b) => b.rows - a.rows)) {
    if (!openPredicted.has(name) || !openTruths.has(truth)) continue;
    openPredicted.delete(name);
    openTruths.delete(truth);
    pairs.push([name, truth]);
  }
  if (openPredicted.size === 1 && openTruths.size === 1)
    pairs.push([[...openPredicted][0], [...openTruths][0]]);
  return pairs;
}
