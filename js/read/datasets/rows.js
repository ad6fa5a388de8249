// A plan for rows, carried out: count, say what the codes mean, check, and build the dataset.

import { checkResults } from '../checks/index.js';
import { countRows } from '../counts/count-rows.js';
import { countedPairs, totalOf } from '../counts/pairs.js';
import { describePlan } from '../describe.js';
import { classOfLoneScore, isCut } from '../meaning/from-scores.js';
import { interpret } from '../meaning/interpret.js';
import { attachScores } from '../meaning/model-scores.js';
import { buildModels } from '../meaning/models.js';
import { finishRows } from '../meaning/rows.js';
import { fault, note } from '../messages.js';

/** @import { Plan } from '../readings/plan.js' */
/** @import { Context, BareDataset } from '../stages.js' */
/** @import { Reading } from '../types.js' */

/** @type {(plan: Plan, context: Context) => Promise<BareDataset>} */
export async function readRows(plan, context) {
  const { options, notes } = context;
  const { count, weight } = plan;
  const counted = await countRows(plan, context);
  if (counted.rows === 0) throw fault('no-rows', { reason: 'empty' });
  const coded = interpret(counted, plan, context);
  checkResults(counted, coded, plan, options);
  const { models, labels, positive } = buildModels(coded, Boolean(weight), context);

  const { classes, isSets } = coded;
  const { kept, sides, rows: rowsRead } = counted;
  const [, first] = sides;
  const final = kept && { kept, classes, ...finishRows(kept, coded, labels, context) };
  const scores = final ? attachScores(final, sides.slice(1), context) : [];

  const { rows: pairs, weights = pairs } = counted.pairs[0];
  const dropping = options.missing === 'drop' ? coded.models[0].classes : undefined;
  const rowsUsed = totalOf(countedPairs(pairs, coded.truth, dropping));
  if (count) {
    const { column, input } = count;
    notes.push(note('counted', { column, rows: rowsRead, total: totalOf(weights), input }));
  }
  if (weight)
    notes.push(note('weighted', { column: weight.column, rows: rowsUsed, input: weight.input }));

  /** @type {Reading} */
  const reading = {
    kind: isSets ? 'multilabel' : first.scores ? 'scores' : count ? 'counted-pairs' : 'labels',
    ...describePlan(plan, models.length, scores),
    rowsRead,
    rowsUsed,
    positive: isSets ? undefined : (positive ?? classOfLoneScore(first, classes, options)),
  };
  if (first.scores && isCut(first.scores, options)) reading.threshold = options.threshold ?? 0.5;
  return { models, labels, reading, ...(final && { rows: final.rows }) };
}
