// Runs that are matrices or counted pairs. Their rows cannot be paired, so each is read by itself.
import { findMatrix } from './matrix/find.js';
import { blame, fault } from './messages.js';
import { isCountName, sidesAmong } from './names.js';

/** @import { DataFrame } from './readings/offer.js' */
/** @import { BareDataset, Context, Opened } from './stages.js' */

/** @param {DataFrame} table */
export const mayHoldCounts = ({ grid, layout: { names } }) =>
  grid.isWhole &&
  !grid.isList &&
  ((names.some(isCountName) && sidesAmong(names)) || findMatrix(grid.head)?.isNamed);

/**
 * @param {Opened[]} inputs
 * @param {Context} context
 * @param {(inputs: Opened[], context: Context) => Promise<BareDataset>} readAlone
 * @returns {Promise<BareDataset | undefined>} Nothing if they turn out to hold rows.
 */
export async function readCountedRuns(inputs, context, readAlone) {
  const options = { ...context.options, keepRows: false };
  /** @type {Context} */
  const own = { ...context, options, isPair: false, notes: [] };
  const runs = [];
  for (const [i, one] of inputs.entries()) {
    const name = one.name ?? `model ${i + 1}`;
    const run = await readAlone([one], own).catch((error) =>
      Promise.reject(blame(error, one.input)),
    );
    if (!['matrix', 'counted-pairs'].includes(run.reading.kind)) return undefined;
    const models = run.models.map((model) => ({
      ...model,
      name: run.models.length > 1 ? `${name}: ${model.name}` : name,
    }));
    runs.push({ ...run, models });
  }
  const models = runs.flatMap((run) => run.models);
  // Parts of one result, as Spark writes them, differ in their truth.
  if (new Set(models.map(supportsOf)).size > 1) throw fault('bad-matrix', { reason: 'several' });
  context.notes.push(...own.notes);
  const labels = [...new Set(runs.flatMap((run) => run.labels))];
  const reading = { ...runs[0].reading, inputs: runs.flatMap((run) => run.reading.inputs) };
  return { models, labels, reading };
}

/** @param {BareDataset['models'][number]} model */
const supportsOf = ({ matrix }) =>
  matrix
    ?.report()
    .classes.flatMap(({ label, support }) => (support > 0 ? [`${label}\n${support}`] : []))
    .sort()
    .join('\n');
