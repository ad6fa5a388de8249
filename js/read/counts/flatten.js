// The option `flatten`: each item of a row's lists becomes a row.
import { fault } from '../messages.js';
import { itemsOf } from '../sets.js';
import { Codebook } from '../tables/codebook.js';
import { pickRows } from './streams.js';

/** @import { Side } from '../readings/sides.js' */
/** @import { Batch, Cell } from '../stages.js' */
/** @import { Stream } from './streams.js' */

/**
 * Whether there is anything to flatten.
 * @param {Side} side
 */
export const holdsLists = ({ columns, multiHot }) =>
  Boolean(multiHot) || columns[0].cells.some((cell) => itemsOf(cell));

/**
 * The items of each side take the place of its first column. Other columns repeat their values.
 * @type {(stream: Stream, sides: Side[], itemsIn?: typeof leavesOf) => Stream}
 */
export function flatten(stream, sides, itemsIn = leavesOf) {
  const places = sides.map(({ columns }) =>
    columns.map((column) => stream.columns.indexOf(column)),
  );
  const books = sides.map(() => new Codebook('labels'));
  const spellings = [...stream.spellings];
  for (const [side, [place]] of places.entries()) spellings[place] = books[side].spellings;
  return { ...stream, spellings, batches: flatBatches(stream, places, books, itemsIn) };
}

/** @type {(cell: Cell) => Cell[]} */
const leavesOf = (cell) =>
  itemsOf(cell)?.flatMap((item) => (Array.isArray(item) ? leavesOf(item) : [item])) ?? [cell];

/** @type {(stream: Stream, places: number[][], books: Codebook[], itemsIn: typeof leavesOf) => AsyncGenerator<Batch>} */
async function* flatBatches(stream, places, books, itemsIn) {
  for await (const batch of stream.batches) {
    /** @type {Cell[][]} */
    const items = places.map(() => []);
    /** @type {number[]} The row that each item came from. */
    const rows = [];
    for (const [row, line] of batch.lines.entries()) {
      const lists = places.map((own) =>
        own.flatMap((place) => itemsIn(stream.spellings[place]?.[batch.columns[place][row]])),
      );
      const yTrue = lists[0].length;
      const other = lists.find(({ length }) => length !== yTrue);
      if (other)
        throw fault('bad-row', { reason: 'unequal-lists', line, yTrue, yPred: other.length });
      for (let i = 0; i < yTrue; i++) {
        rows.push(row);
        for (const [side, list] of lists.entries()) items[side].push(list[i]);
      }
    }
    if (rows.length === 0) continue;
    const flat = pickRows(stream, batch, rows);
    for (const [side, [place]] of places.entries())
      flat.columns[place] = books[side].encode(items[side], flat.lines);
    yield flat;
  }
}
