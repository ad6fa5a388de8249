// Takes a long table apart into a table for each model, which are then joined as runs are.
import { clean } from '../cells.js';
import { askForModels } from '../columns/long-table.js';
import { limitOf, pastLimit } from '../limits.js';
import { note } from '../messages.js';
import { gather, oneBatch, pickRows, valueReader } from './streams.js';

/** @import { LongTable } from '../columns/long-table.js' */
/** @import { Profile } from '../columns/profile.js' */
/** @import { ScoreSet } from '../columns/score-sets.js' */
/** @import { Link, Plan } from '../readings/plan.js' */
/** @import { Side } from '../readings/sides.js' */
/** @import { Batch, Context } from '../stages.js' */
/** @import { Stream } from './streams.js' */

/** @typedef {{ streams: Stream[], links: Link[], models: Side[] }} Parts */

/**
 * @param {Stream} stream The long table's.
 * @param {Plan} plan
 * @param {LongTable} long
 * @param {Context} context
 * @returns {Promise<Parts>} In place of that stream, and of the plan's links and models.
 */
export async function splitModels(stream, plan, long, { notes }) {
  const { model, ids, isGiven, isUnnamed, isStreamed } = long;
  const unsplit = (/** @type {Stream['batches']} */ batches) => ({
    streams: [{ ...stream, batches }],
    links: plan.links,
    models: plan.models,
  });
  if (isStreamed) return unsplit(ofOneModel(stream, model));
  const all = await gather(stream);
  const nameOf = valueReader(stream, [model]);
  /** @type {Map<string | number, number[]>} */
  const rowsByModel = new Map();
  for (const row of all.lines.keys()) {
    const name = nameOf(all, row);
    if (!rowsByModel.get(name)?.push(row)) rowsByModel.set(name, [row]);
  }
  const [truth] = plan.truth.columns;
  const [outer] = plan.links;
  /** @param {Profile[]} columns */
  const valuesIn = (columns) => {
    const valueIn = valueReader(stream, columns);
    return new Set(Array.from(all.lines, (_, row) => valueIn(all, row))).size;
  };
  const shareIds = () =>
    isUnnamed
      ? valuesIn(outer ? ids : [...ids, truth]) * (rowsByModel.size - 0.5) < all.lines.length
      : valuesIn(ids) < 0.9 * all.lines.length;
  if (rowsByModel.size < 2 || !(isGiven || shareIds())) return unsplit(oneBatch(all));
  if (rowsByModel.size > limitOf('runs')) throw pastLimit('runs');
  notes.push(
    note('split-models', { column: model.column, models: rowsByModel.size, input: model.input }),
  );

  /** @type {Parts} */
  const parts = { streams: [], links: [], models: [] };
  for (const [name, rows] of rowsByModel) {
    const isFirst = parts.streams.length === 0;
    // Each model has the same columns, and a joined batch must tell them apart.
    const columns = stream.columns.map((column) => (isFirst ? column : Object.create(column)));
    const own = (/** @type {Profile} */ column) =>
      columns[stream.columns.indexOf(column)] ?? column;
    parts.streams.push({ ...stream, columns, batches: oneBatch(pickRows(stream, all, rows)) });
    parts.models.push(...modelsOn(plan.models, String(name), own));
    const left = outer ? outer.key?.left : ids;
    const key = left?.length
      ? { left, right: ids.map(own), kind: /** @type {const} */ ('id') }
      : undefined;
    if (outer) parts.links.push({ key });
    else if (!isFirst)
      parts.links.push({ key, truths: plan.truth.multiHot ? undefined : [truth, own(truth)] });
  }
  return parts;
}

/** @type {(stream: Stream, model: Profile) => AsyncGenerator<Batch>} */
async function* ofOneModel({ batches, spellings, columns }, model) {
  const cells = spellings[columns.indexOf(model)] ?? [];
  for await (const batch of batches) {
    const names = new Set(cells.map(clean).filter((name) => name && name !== model.name));
    if (names.size > 1) throw askForModels(model, false);
    yield batch;
  }
}

/** @type {(models: Side[], name: string, own: (column: Profile) => Profile) => Side[]} */
function modelsOn(models, name, own) {
  const setOn = (/** @type {ScoreSet} */ set) => ({ ...set, columns: set.columns.map(own) });
  const spareScores = models[0].spareScores?.map(setOn);
  return models.map((model) => ({
    ...model,
    name: models.length > 1 ? `${name}: ${model.name}` : name,
    columns: model.columns.map(own),
    scores: model.scores && setOn(model.scores),
    spareScores,
  }));
}
