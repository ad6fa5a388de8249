// Takes the clear reading, or asks.
import { clean, filledIn } from '../cells.js';
import { ask } from '../messages.js';
import { NOTHING_FITS } from './offer.js';
import { contenders } from './weigh.js';

/** @import { Choice } from '../messages.js' */
/** @import { Offer } from './offer.js' */
/** @import { Sides } from './sides.js' */

const MOST_CHOICES = 8;
/** A question also lists readings that are this far behind: the likeliest may all be wrong. */
const WORTH_LISTING = 7;
const MOST_CELLS_SHOWN = 6;

/**
 * @param {Offer[]} offers
 * @returns {Offer}
 */
export function choose(offers) {
  const [best, ...close] = contenders(offers);
  const rivals = distinct([best, ...close].filter(({ refusal }) => !refusal));
  const fitsNothing = best.refusal === NOTHING_FITS;
  if (best.refusal && !fitsNothing) throw best.refusal;
  if (fitsNothing || rivals.length > 1 || best.sides?.isDoubtful) throw askAmong(offers, best);
  const question = best.sides && best.tables.find((table) => table.question)?.question;
  if (question) throw question;
  return best;
}

/**
 * Of readings that give the same counts, only the first.
 * @param {Offer[]} offers
 */
function distinct(offers) {
  if (offers.length < 2) return offers;
  const countings = offers.map(({ sides, matrix, outcomes }) =>
    sides ? countingOf(sides) : JSON.stringify(matrix ?? outcomes),
  );
  return offers.filter((_, i) => countings.indexOf(countings[i]) === i);
}

/**
 * The head's labels, numbered as they come, so that class names count as their ids do.
 * @param {Sides} sides
 */
function countingOf({ truth, models }) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  const numberOf = (/** @type {string} */ key) =>
    numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const byPlace = models.toSorted((a, b) => a.columns[0].index - b.columns[0].index);
  return [truth, ...byPlace].map(({ columns }) => columns[0].keys.map(numberOf).join()).join('\n');
}

/** @type {(offers: Offer[], best: Offer) => Error} */
function askAmong(offers, best) {
  const likely = contenders(
    offers.filter(({ refusal }) => !refusal),
    WORTH_LISTING,
  );
  const listed = distinct(likely.slice(0, 4 * MOST_CHOICES)).slice(0, MOST_CHOICES);
  const areGridsOpen = listed.some(({ tables }) =>
    tables.some((table) => !best.tables.includes(table)),
  );
  const columns = best.tables.flatMap((table) => table.columns.map(({ column }) => column));
  const choices = listed.map((offer) => choiceOf(offer, areGridsOpen));
  return ask(areGridsOpen ? 'unclear-form' : 'unclear-columns', { columns }, choices);
}

/** @type {(offer: Offer, areGridsOpen: boolean) => Choice} */
function choiceOf({ tables, sides, matrix, outcomes }, areGridsOpen) {
  const grids = areGridsOpen ? Object.assign({}, ...tables.map(({ grid }) => grid.options)) : {};
  const [{ grid }] = tables;
  const sheet = areGridsOpen ? grid.about.sheet : undefined;
  if (outcomes)
    return {
      code: 'rows-are-classes',
      details: { sheet, names: outcomes.names.slice(0, MOST_CELLS_SHOWN) },
      options: grids,
    };
  if (!sides) {
    const details = { sheet, size: matrix?.counts.length };
    return {
      code: 'matrix',
      details,
      options: { ...grids, matrix: matrix?.axes ?? 'truth-in-rows' },
    };
  }
  const [truth] = sides.truth.columns;
  const predicted = sides.models.flatMap(({ columns }) => columns);
  const picks = predicted.map(({ choice }) => choice);
  const isScores = sides.models.some(({ scores }) => scores);
  const roles = isScores
    ? { pred: [], score: picks }
    : { pred: picks.length > 1 ? picks : picks[0] };
  const [trueLabels, predictedLabels] = [truth, predicted[0]].map(({ cells }) =>
    filledIn(cells.slice(0, MOST_CELLS_SHOWN)).map(clean),
  );
  const options = { ...grids, ...(!sides.truth.multiHot && { true: truth.choice, ...roles }) };
  // Positions mean little while it is open where the columns are.
  if (areGridsOpen)
    return { code: 'labels', details: { sheet, trueLabels, predictedLabels }, options };
  const details = { truth: truth.column, columns: predicted.map(({ column }) => column) };
  return { code: isScores ? 'scores' : 'columns', details, options };
}
