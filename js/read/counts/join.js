// Brings the rows of two tables together. They stream for as long as their keys are equal; from
// the first difference on they are held, and joined.
import { keyOf } from '../columns/profile.js';
import { ask, fault, note } from '../messages.js';
import { gather, pickRows, sliceBatch, valueReader } from './streams.js';

/** @import { Key } from '../columns/keys.js' */
/** @import { Link } from '../readings/plan.js' */
/** @import { Batch, Context } from '../stages.js' */
/** @import { Stream } from './streams.js' */

/** @typedef {ReturnType<typeof valueReader>} Reader */

const BY_POSITION = { code: 'by-position', options: { id: /** @type {const} */ (false) } };

/**
 * Each row of the left stream, with its partner in the right one or else with missing values.
 * @type {(left: Stream, right: Stream, link: Link, context: Context) => Stream}
 */
export const join = (left, right, link, context) => ({
  input: left.input,
  columns: [...left.columns, ...right.columns],
  spellings: [...left.spellings, ...right.spellings],
  batches: joinedBatches([left, right], link, context),
});

/** @type {(streams: Stream[], link: Link, context: Context) => AsyncGenerator<Batch>} */
async function* joinedBatches(streams, { key, truths }, { notes }) {
  const ids =
    key && [key.left, key.right].map((columns, side) => valueReader(streams[side], columns));
  const labels = truths?.map((column, side) => valueReader(streams[side], [column], keyOf));
  /** @type {(left: Batch, right: Batch) => Batch} */
  const sideBySide = (left, right) => {
    if (labels) checkSameTruth([left, right], labels, ids?.[0], streams[1].input);
    return { lines: left.lines, columns: [...left.columns, ...right.columns] };
  };
  /** @type {(side: number) => Promise<Batch | undefined>} */
  const next = async (side) => (await streams[side].batches.next()).value;

  let paired = 0;
  let [left, right] = [await next(0), await next(1)];
  while (left && right) {
    const most = Math.min(left.lines.length, right.lines.length);
    let rows = ids ? 0 : most;
    while (ids && rows < most && ids[0](left, rows) === ids[1](right, rows)) rows++;
    if (rows > 0) yield sideBySide(sliceBatch(left, 0, rows), sliceBatch(right, 0, rows));
    paired += rows;
    left = rows < left.lines.length ? sliceBatch(left, rows) : await next(0);
    right = rows < right.lines.length ? sliceBatch(right, rows) : await next(1);
    if (rows < most) break;
  }
  const name = key?.left.map((column) => column.name || String(column.index + 1)).join(', ');
  if (!left && !right) {
    if (key?.kind === 'id')
      notes.push(note('joined', { name, rows: paired, onlyTrue: 0, onlyPredicted: 0 }));
    return;
  }
  const { input } = streams[1];
  if (!key || !ids) {
    const lengths = [paired, paired];
    for (; left; left = await next(0)) lengths[0] += left.lines.length;
    for (; right; right = await next(1)) lengths[1] += right.lines.length;
    throw unequalLengths(lengths);
  }

  const rest = [await gather(streams[0], left), await gather(streams[1], right)];
  const match = matchRows(rest, ids, streams);
  const lengths = rest.map(({ lines }) => paired + lines.length);
  const rows = paired + match.partners.filter((row) => row >= 0).length;
  if (!isToBeJoined(key, { ...match, name, rows, lengths })) {
    yield sideBySide(rest[0], rest[1]);
    return;
  }
  if (rows === 0)
    throw fault('no-rows', { reason: 'no-match', name, value: ids[1](rest[1], 0), input });
  const [onlyTrue, onlyPredicted] = lengths.map((length) => length - rows);
  notes.push(note('joined', { name, rows, onlyTrue, onlyPredicted }));
  if (onlyPredicted > 0)
    notes.push(note(truths ? 'not-in-first-run' : 'missing-truth', { rows: onlyPredicted, input }));
  if (rest[0].lines.length > 0)
    yield sideBySide(rest[0], pickRows(streams[1], rest[1], match.partners));
}

/** @param {number[]} lengths */
const unequalLengths = ([yTrue, yPred]) => fault('unequal-lengths', { yTrue, yPred });

/**
 * The right row of each left one, or -1; and the first id that is empty or comes twice.
 * @type {(batches: Batch[], ids: Reader[], streams: Stream[]) => { partners: Int32Array, duplicate?: Record<string, unknown> }}
 */
function matchRows(batches, ids, streams) {
  let duplicate;
  const rowsById = batches.map((batch, side) => {
    /** @type {Map<string | number, number>} */
    const rows = new Map();
    for (const [row, line] of batch.lines.entries()) {
      const value = ids[side](batch, row);
      if (value === '' || rows.set(value, row).size <= row)
        duplicate ??= { value, line, input: streams[side].input };
    }
    return rows;
  });
  const partners = Int32Array.from(
    batches[0].lines,
    (_, row) => rowsById[1].get(ids[0](batches[0], row)) ?? -1,
  );
  return { partners, duplicate };
}

/**
 * Whether keys that differ are to be joined on. If not, they say nothing of the order.
 * @param {Key} key
 * @param {{ name?: string, rows: number, lengths: number[], duplicate?: Record<string, unknown> }} found
 *   `rows` have a partner.
 */
function isToBeJoined({ kind, left, right }, { name, rows, lengths, duplicate }) {
  const isSameLength = lengths[0] === lengths[1];
  const byPosition = isSameLength ? [BY_POSITION] : [];
  if (kind === 'id' && duplicate) throw ask('duplicate-id', duplicate, byPosition);
  if (kind === 'id') return true;

  // A table that was made from a bare array numbers its rows anew.
  const [isLeftFresh, isRightFresh] = [left, right].map(
    ([column]) => kind === 'index' && column.isCounting,
  );
  const isComplete = !duplicate && isSameLength && rows === lengths[0];
  if (isComplete && (isLeftFresh || !isRightFresh)) return true;
  const areUnrelated =
    kind === 'index' ? isLeftFresh || isRightFresh || rows * 2 < lengths[0] : rows === 0;
  if (isSameLength && !isComplete && areUnrelated) return false;
  if (!isSameLength && (duplicate || rows === 0 || isRightFresh)) throw unequalLengths(lengths);
  const id = left.map(({ choice, index }, i) => (choice === right[i].choice ? choice : index + 1));
  const byKey = { code: 'join', details: { name }, options: { id: id.length > 1 ? id : id[0] } };
  throw ask('unclear-order', { name }, duplicate ? byPosition : [byKey, ...byPosition]);
}

/** @type {(batches: Batch[], labels: Reader[], idOf: Reader | undefined, input: string) => void} */
function checkSameTruth([left, right], labels, idOf, input) {
  for (let row = 0; row < left.lines.length; row++) {
    const [expected, found] = [labels[0](left, row), labels[1](right, row)];
    if (expected === found || found === '' || expected === '') continue;
    const place = idOf ? { reason: 'id', value: idOf(left, row) } : { reason: 'line' };
    throw fault('different-truth', { ...place, line: right.lines[row], expected, found, input });
  }
}
