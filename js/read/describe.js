// How the inputs were read, as plain data for a page to show.
import { clean } from './cells.js';

/** @import { Profile } from './columns/profile.js' */
/** @import { DataFrame } from './readings/offer.js' */
/** @import { Plan } from './readings/plan.js' */
/** @import { Table } from './stages.js' */
/** @import { InputReading, Reading, Role, SourceName } from './types.js' */

const PREVIEW_ROWS = 5;
const LONGEST_PREVIEWED = 80;
const MOST_GROUPS_OFFERED = 100;

/**
 * @param {DataFrame[]} tables
 * @param {Plan} [plan] Without one, no column has a role.
 * @param {Profile[]} [scores] The columns of scores that were kept beside predictions.
 * @returns {InputReading[]}
 */
export function describeInputs(tables, plan, scores = []) {
  const roles = plan ? rolesIn(plan, scores) : new Map();
  const described = tables.map(({ grid, layout, columns }) => ({
    input: layout.input,
    ...grid.about,
    header: layout.header !== 'none',
    columns: columns.map((one) => {
      const role = roles.get(one) ?? null;
      const isGroup = role === 'by' || (role === null && couldGroup(one, grid.isWhole));
      return { ...one.column, role, ...(isGroup && { isGroup }) };
    }),
    preview: layout.sample
      .slice(0, PREVIEW_ROWS)
      .map((row) => columns.map(({ index }) => textOf(row[index]).slice(0, LONGEST_PREVIEWED))),
  }));
  // The inputs keep the order in which they were given, also where they were swapped.
  return described[1]?.input === 'yTrue' ? described.toReversed() : described;
}

/**
 * @param {Plan} plan One that has been carried out.
 * @param {number} modelCount A long table that turned out to hold no more was not split.
 * @param {Profile[]} [scores]
 * @returns {Pick<Reading, 'inputs' | 'by'>}
 */
export function describePlan(plan, modelCount, scores) {
  const long = modelCount > plan.models.length ? plan.long : undefined;
  const inputs = describeInputs(plan.tables, { ...plan, long }, scores);
  const by = plan.by.map(({ choice }) => String(choice));
  return by.length > 0 ? { inputs, by } : { inputs };
}

/**
 * An input that is a matrix or a mask, and no table.
 * @type {(input: SourceName, about: Table['about'], header: boolean) => InputReading}
 */
export function withoutColumns(input, about, header) {
  return { input, ...about, header, columns: [], preview: [] };
}

/** @param {unknown} cell */
const textOf = (cell) => (typeof cell === 'string' ? cell : clean(cell));

/** @type {(plan: Plan, scores: Profile[]) => Map<Profile, Role>} */
function rolesIn({ truth, models, links, count, weight, by, unit, long }, scores) {
  const predicted = models.flatMap(({ columns }) => columns);
  const isScore = (/** @type {Profile} */ column) =>
    models.some(
      (model) =>
        model.columns.includes(column) && (model.scores || (model.multiHot && column.hasFractions)),
    );
  /** @type {Record<Role, (Profile | undefined)[]>} The later role wins. */
  const columns = {
    id: [
      ...links.flatMap(({ key }) => (key?.kind === 'id' ? [...key.left, ...key.right] : [])),
      ...(long?.ids ?? []),
    ],
    unit: [unit],
    by,
    model: [long?.model],
    count: [count],
    weight: [weight],
    pred: predicted,
    score: [...scores, ...predicted.filter(isScore)],
    true: [...truth.columns, ...links.flatMap(({ truths = [] }) => truths)],
  };
  return new Map(
    Object.entries(columns).flatMap(([role, own]) =>
      own.flatMap((column) => (column ? [/** @type {[Profile, Role]} */ ([column, role])] : [])),
    ),
  );
}

/**
 * A sorted table may have only its first group in the head.
 * @type {(column: Profile, isWhole: boolean) => boolean}
 */
function couldGroup({ labels: { size }, cells, hasFractions, namedRole }, isWhole) {
  const isFew = size <= Math.min(MOST_GROUPS_OFFERED, cells.length / 2);
  return (
    isFew &&
    size > Number(isWhole) &&
    !hasFractions &&
    namedRole !== 'pred' &&
    namedRole !== 'score'
  );
}
