// Runs the scan that a plan needs, and counts the pairs of codes. What a code means comes later.

import { note } from '../messages.js';
import { coderFor } from './coders.js';
import { PairCounter } from './pair-counter.js';
import { batchesOf, byId, byPosition } from './pairing.js';
import { RowKeeper } from './row-keeper.js';
import { Weigher } from './weigher.js';

/** @import { Coder } from './coders.js' */
/** @import { Pairs } from './pairs.js' */
/** @import { Profile } from '../columns/profile.js' */
/** @import { Kept } from './row-keeper.js' */
/** @import { Plan } from '../columns/roles.js' */
/** @import { ScoreSet } from '../columns/score-columns.js' */
/** @import { Context, Layout, Table, Want } from '../stages.js' */

/**
 * @typedef {object} Tally
 * @property {number} rows
 * @property {Coder[]} coders The truth's, then each model's.
 * @property {{ rows: Pairs, weights?: Pairs }[]} pairs For each model.
 * @property {Map<number, Error>} badWeights By true code: it is no fault in a row that is left out.
 * @property {Kept} [kept]
 */

/**
 * @param {Table[]} tables
 * @param {Layout[]} layouts
 * @param {Plan} plan
 * @param {ScoreSet[]} spareScores
 * @param {Context} context
 */
function startScan(tables, layouts, { truth, models, count, weight, ids }, spareScores, context) {
  /** @type {Map<Profile, Pick<Want, 'kind' | 'isOptional'>>} */
  const wanted = new Map();
  for (const profile of spareScores.flatMap(({ columns }) => columns)) {
    wanted.set(profile, { kind: 'number', isOptional: true });
  }
  for (const { columns, scores, bits } of [truth, ...models]) {
    for (const profile of columns)
      wanted.set(profile, { kind: scores || bits ? 'number' : 'label' });
  }
  if (count) wanted.set(count, { kind: 'label' });
  if (weight) wanted.set(weight, { kind: 'number' });
  for (const profile of ids ?? []) wanted.set(profile, { kind: 'id' });

  const sides = truth.columns[0].side === 0 ? [...tables.keys()] : [1, 0];
  const inputs = sides.map((side) => [...wanted].filter(([profile]) => profile.side === side));
  const scans = sides.map((side, i) => {
    const wants = inputs[i].map(([{ index, name }, want]) => ({ index, name, ...want }));
    return { ...tables[side].scan(layouts[side], wants), wants, input: layouts[side].input };
  });
  const batches = ids
    ? byId(scans, ids[0].name, context)
    : scans.length > 1
      ? byPosition(scans)
      : batchesOf(scans[0]);
  const places = new Map(inputs.flat().map(([profile], i) => [profile, i]));
  const spellings = scans.flatMap((scan) => scan.spellings);
  const placeOf = (/** @type {Profile} */ profile) => places.get(profile) ?? -1;
  return {
    batches,
    placeOf,
    spellingsOf: (/** @type {Profile} */ profile) => spellings[placeOf(profile)],
  };
}

/**
 * @param {Table[]} tables
 * @param {Layout[]} layouts
 * @param {Plan} plan
 * @param {number} mostKept Values; 0 keeps no rows.
 * @param {Context} context
 * @returns {Promise<Tally>}
 */
export async function tally(tables, layouts, plan, mostKept, context) {
  const { truth, models, count, weight } = plan;
  const spareScores = mostKept > 0 ? plan.spareScores : [];
  const { batches, placeOf, spellingsOf } = startScan(tables, layouts, plan, spareScores, context);
  const sides = [truth, ...models];
  const coders = sides.map((side, i) => {
    const [first] = side.columns;
    const isScores = side.columns.some(({ role }) => role === 'score');
    const options = isScores && i > 0 ? context.options : {};
    return coderFor(side, spellingsOf(first), options, Boolean(tables[first.side].isFloat32));
  });
  const counters = models.map(() => new PairCounter());
  const sets = [...models.flatMap(({ scores }) => scores ?? []), ...spareScores];
  const valuesARow = sets.reduce((sum, { columns }) => sum + columns.length, sides.length);
  let keeper = mostKept > 0 ? new RowKeeper(sides.length, sets) : undefined;
  const weigher = new Weigher(
    count && spellingsOf(count),
    tables[count?.side ?? 0].about.separator,
    (count ?? weight)?.input,
  );

  let rows = 0;
  for await (const { lines, columns } of batches) {
    const valuesOf = (/** @type {Profile} */ profile) => columns[placeOf(profile)];
    const codes = sides.map((side, i) => coders[i].encode(side.columns.map(valuesOf), lines));
    const weights =
      count || weight
        ? weigher.weigh(count && valuesOf(count), weight && valuesOf(weight), codes[0], lines)
        : undefined;
    for (const [i, counter] of counters.entries()) {
      counter.add(
        codes[0],
        codes[i + 1],
        weights,
        Math.max(coders[0].spellings.length, coders[i + 1].spellings.length),
      );
    }
    rows += lines.length;
    if (keeper && rows * valuesARow > mostKept) {
      keeper = undefined;
      context.notes.push(note('rows-not-kept', { limit: mostKept }));
    }
    keeper?.add(lines, codes, weights, valuesOf);
  }
  const pairs = counters.map((counter) => counter.finish(Boolean(count || weight)));
  return { rows, coders, pairs, badWeights: weigher.faults, kept: keeper?.finish() };
}
