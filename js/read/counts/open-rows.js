// Starts the scans that a plan needs, and makes one stream of them.
import { flatten, holdsLists } from './flatten.js';
import { join } from './join.js';
import { splitModels } from './split-models.js';
import { scan } from './streams.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Side } from '../readings/sides.js' */
/** @import { Context, Want } from '../stages.js' */
/** @import { Stream, Wanted } from './streams.js' */

/**
 * @param {Plan} plan
 * @param {boolean} keepsRows Spare scores are of no use without the rows.
 * @param {Context} context
 * @returns {Promise<{ stream: Stream, sides: Side[] }>} The truth's side, and then each model's.
 */
export async function openRows(plan, keepsRows, context) {
  const isFlattened =
    Boolean(context.options.flatten) && [plan.truth, ...plan.models].every(holdsLists);
  const wanted = wantedBy(plan, keepsRows, isFlattened);
  const streams = plan.tables.map((table) => scan(table, wanted));
  const { stream, models } = await joinStreams(streams, plan, context);
  const sides = [plan.truth, ...models];
  if (!isFlattened) return { stream, sides };
  return {
    stream: flatten(stream, sides),
    sides: sides.map(({ name, columns }) => ({
      name,
      columns: columns.slice(0, 1),
      isNamed: true,
    })),
  };
}

/**
 * A long table's models are known only once it has been read.
 * @param {Stream[]} streams One for each of the plan's tables.
 * @param {Plan} plan
 * @param {Context} context
 */
export async function joinStreams(streams, plan, context) {
  let { links, models } = plan;
  if (plan.long) {
    const parts = await splitModels(streams[streams.length - 1], plan, plan.long, context);
    streams.splice(-1, 1, ...parts.streams);
    ({ links, models } = parts);
  }
  const stream = streams.reduce((left, right, i) => join(left, right, links[i - 1], context));
  return { stream, models };
}

/** @type {(plan: Plan, keepsRows: boolean, isFlattened: boolean) => Wanted} */
export function wantedBy(
  { truth, models, links, count, weight, by, unit, long },
  keepsRows,
  isFlattened,
) {
  /** @type {Wanted} */
  const wanted = new Map();
  /** @type {(columns: (Profile | undefined)[], kind: Want['kind'], isOptional?: boolean) => void} */
  const want = (columns, kind, isOptional) => {
    for (const column of columns) if (column) wanted.set(column, { kind, isOptional });
  };
  const spare = keepsRows ? models.flatMap(({ spareScores = [] }) => spareScores) : [];
  want(
    spare.flatMap(({ columns }) => columns),
    'number',
    true,
  );
  for (const { key, truths = [] } of links) {
    const columns = key ? [...key.left, ...key.right] : [];
    // Row numbers are compared without a dictionary, so that memory stays flat.
    const areNumbers =
      key?.kind === 'index' &&
      columns.every(({ numbers }) => numbers.every((one) => one === (one | 0)));
    want(columns, areNumbers ? 'number' : 'id', areNumbers);
    want(truths, 'label');
  }
  want([...(long?.ids ?? []), unit], 'id');
  want([long?.model], long?.isUnnamed ? 'id' : 'label', long?.isUnnamed);
  want([...by, count], 'label');
  want([weight], 'number');
  for (const { columns, scores, multiHot } of [truth, ...models]) {
    want(columns, scores || (multiHot && !isFlattened) ? 'number' : 'label');
  }
  return wanted;
}
