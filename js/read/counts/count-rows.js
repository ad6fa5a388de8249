// Counts the pairs of codes in one pass over the rows. What a code means comes later.
import { note } from '../messages.js';
import { coderFor } from './coders.js';
import { Grouper } from './groups.js';
import { openRows } from './open-rows.js';
import { PairCounter } from './pair-counter.js';
import { RowKeeper } from './row-keeper.js';
import { sampleWeightsFor } from './sample-weights.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Side } from '../readings/sides.js' */
/** @import { Context } from '../stages.js' */
/** @import { Coder } from './coders.js' */
/** @import { Pairs } from './pairs.js' */
/** @import { Kept } from './row-keeper.js' */

/**
 * @typedef {object} RowCounts
 * @property {number} rows
 * @property {Side[]} sides The truth's, then each model's.
 * @property {Coder[]} coders For each side.
 * @property {{ rows: Pairs, weights?: Pairs }[]} pairs For each model.
 * @property {{ names: string[], groupOf: number[] }} [groups] The group of each true code.
 * @property {Map<number, Error>} badWeights By true code: it is no fault in a row that is left out.
 * @property {Kept} [kept]
 */

/**
 * @param {Plan} plan
 * @param {Context} context
 * @returns {Promise<RowCounts>}
 */
export async function countRows(plan, context) {
  const { count, weight, by, unit } = plan;
  const mostKept = mostValuesKept(plan, context);
  const { stream, sides } = await openRows(plan, mostKept > 0, context);
  const places = new Map(stream.columns.map((column, place) => [column, place]));
  const spellingsOf = (/** @type {Profile} */ column) =>
    stream.spellings[places.get(column) ?? -1] ?? [];
  const coders = sides.map((side, i) =>
    coderFor(side, spellingsOf(side.columns[0]), i > 0 ? context.options : {}),
  );
  const models = sides.slice(1);
  const counters = models.map(() => new PairCounter());
  const grouper = new Grouper(by.map(spellingsOf));
  const badWeights = new Map();
  const weightsOf = sampleWeightsFor(plan, count ? spellingsOf(count) : [], badWeights);
  const sets = [
    ...new Set(models.flatMap(({ scores, spareScores = [] }) => scores ?? spareScores)),
  ];
  const valuesARow = sets.reduce((sum, { columns }) => sum + columns.length, sides.length);
  let keeper = mostKept > 0 ? new RowKeeper(sides.length, sets) : undefined;

  let rows = 0;
  for await (const { lines, columns } of stream.batches) {
    const valuesOf = (/** @type {Profile} */ column) => columns[places.get(column) ?? -1];
    const codes = sides.map((side, i) => coders[i].encode(side.columns.map(valuesOf), lines));
    codes[0] = grouper.encode(codes[0], by.map(valuesOf));
    const weights = weightsOf(valuesOf, codes[0], lines);
    const codeCount = Math.max(
      grouper.codeCount,
      ...coders.map(({ spellings }) => spellings.length),
    );
    for (const [i, counter] of counters.entries())
      counter.add(codes[0], codes[i + 1], weights, codeCount);
    rows += lines.length;
    if (keeper && rows * valuesARow > mostKept) {
      keeper = undefined;
      context.notes.push(note('rows-not-kept', { limit: mostKept }));
    }
    keeper?.add({ lines, codes, weights, units: unit && valuesOf(unit) }, valuesOf);
  }

  const groups = by.length > 0 ? grouper.finish() : undefined;
  if (groups) coders[0].spellings = groups.trueCodes.map((code) => coders[0].spellings[code]);
  const pairs = counters.map((counter) => counter.finish(Boolean(count || weight)));
  return { rows, sides, coders, pairs, groups, badWeights, kept: keeper?.finish() };
}

/** @type {(plan: Plan, context: Context) => number} Labels and scores; 0 keeps no rows. */
function mostValuesKept({ models, long, unit }, { options: { keepRows = false }, keepsPlainRows }) {
  const [{ scores, spareScores = [] }] = models;
  const isLong = long && !long.isStreamed;
  const isPlain = models.length === 1 && !scores && spareScores.length === 0 && !isLong && !unit;
  if (isPlain && !keepsPlainRows) return 0;
  return keepRows === true ? Infinity : Number(keepRows);
}
