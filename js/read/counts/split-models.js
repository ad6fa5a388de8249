// Takes a long table apart into a table for each model, which are then joined as runs are.
import { clean } from '../cells.js';
import { askForModels } from '../columns/long-table.js';
import { isIrregular, keyOf } from '../columns/profile.js';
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

const ROWS_COMPARED = 100;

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
  const [truth] = plan.truth.columns;
  if (isStreamed) return unsplit(ofOneModel(stream, model, isUnnamed ? truth : undefined));
  const all = await gather(stream);
  const nameOf = valueReader(stream, [model]);
  /** @type {Map<string | number, number[]>} */
  const rowsByModel = new Map();
  for (const row of all.lines.keys()) {
    const name = nameOf(all, row);
    if (!rowsByModel.get(name)?.push(row)) rowsByModel.set(name, [row]);
  }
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

/**
 * @param {Stream} stream
 * @param {Profile} model
 * @param {Profile} [truth] If it is given, it must start over with the second value.
 * @returns {AsyncGenerator<Batch>}
 */
async function* ofOneModel(stream, model, truth) {
  const cells = stream.spellings[stream.columns.indexOf(model)] ?? [];
  const nameOf = valueReader(stream, [model], keyOf);
  const truthOf = valueReader(stream, [truth ?? model], keyOf);
  const start = truth?.keys.slice(0, ROWS_COMPARED) ?? [];
  /** @type {string[]} The truth under the other values. */
  const later = [];
  for await (const batch of stream.batches) {
    const names = new Set(
      cells
        .slice(0, 4)
        .map(clean)
        .filter((name) => name && name !== model.name),
    );
    if (names.size > 1 && !truth) throw askForModels(model, false);
    for (let row = 0; names.size > 1 && row < batch.lines.length; row++) {
      if (later.length === start.length) break;
      if (String(nameOf(batch, row)) !== model.keys[0]) later.push(String(truthOf(batch, row)));
    }
    if (String(later) === String(start) && isIrregular(start)) throw askForModels(model, false);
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
