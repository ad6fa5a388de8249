// Text such as `[0.1, 0.9]` in every cell of a column is a column for each item, as it is in JSON.
import { clean, isEmpty, numberIn } from '../cells.js';
import { holdsScores } from '../forms/fields.js';
import { fault } from '../messages.js';
import { isScoreName, roleOf } from '../names.js';
import { itemsOf } from '../sets.js';

/** @import { Batch, Cell, Grid, Layout, Want } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */

/** @typedef {{ index: number, item?: number, width?: number }} Part A column, or one item of its arrays. */

/** @type {(layout: Layout, index: number, options: ReadOptions) => number} 0 unless the column holds arrays of scores. */
function arrayWidth({ names, sample }, index, { score }) {
  const name = names[index];
  const isGiven = [score].flat().includes(name);
  if (!isGiven && !isScoreName(name) && roleOf(name) !== 'pred') return 0;
  const cells = sample.map((row) => row[index]).filter((cell) => !isEmpty(cell));
  const width = itemsOf(cells[0])?.length ?? 0;
  if (width < 2) return 0;
  const arrays = cells.map((cell) => itemsOf(cell) ?? []);
  return holdsScores(arrays, isGiven || roleOf(name) === 'score') ? width : 0;
}

/**
 * The first item takes the column's place and the others go last, so that no position changes.
 * @type {(grid: Grid, layout: Layout, options: ReadOptions) => { grid: Grid, layout: Layout }}
 */
export function spreadArrays(grid, layout, options) {
  /** @type {Part[][]} */
  const spread = layout.names.map((_, index) => {
    const width = arrayWidth(layout, index, options);
    return width
      ? Array.from({ length: width }, (_, item) => ({ index, item, width }))
      : [{ index }];
  });
  const parts = [...spread.map(([first]) => first), ...spread.flatMap((own) => own.slice(1))];
  if (parts.length === spread.length) return { grid, layout };
  const names = parts.map(
    ({ index, width, item }) => layout.names[index] + (width ? `[${item}]` : ''),
  );
  const sample = layout.sample.map((row) => {
    const cells = spread.map(
      (own, index) => (own.length > 1 && itemsOf(row[index])) || [row[index]],
    );
    return parts.map(({ index, item = 0 }) => cells[index][item]);
  });

  /** @type {Grid['scan']} */
  const scan = (_, wants) => {
    const own = wants.map(({ index }) => parts[index]);
    const indexes = [...new Set(own.map(({ index }) => index))];
    const places = own.map(({ index }) => indexes.indexOf(index));
    const whole = indexes.map((index, place) => {
      const want = wants[places.indexOf(place)];
      return { ...want, index, kind: spread[index].length > 1 ? 'id' : want.kind };
    });
    const { spellings, batches } = grid.scan(layout, whole);
    const readers = own.map((part, i) => ({ ...part, want: wants[i], place: places[i] }));
    return {
      spellings: places.map((place) => spellings[place]),
      batches: itemBatches(batches, spellings, readers),
    };
  };
  return { grid: { ...grid, scan }, layout: { ...layout, names, sample } };
}

/** @type {(batches: AsyncGenerator<Batch>, spellings: Cell[][], readers: (Part & { want: Want, place: number })[]) => AsyncGenerator<Batch>} */
async function* itemBatches(batches, spellings, readers) {
  for await (const { lines, columns } of batches) {
    /** @type {Cell[][][]} By place, then by row. */
    const arrays = [];
    const read = readers.map(({ item = 0, width, want, place }) => {
      if (!width) return columns[place];
      arrays[place] ??= Array.from(columns[place], (code, row) => {
        const cell = spellings[place][code];
        const items = itemsOf(cell);
        if (isEmpty(cell) || items?.length === width) return items ?? [];
        throw fault('bad-row', {
          reason: 'not-an-array',
          line: lines[row],
          value: clean(cell),
          width,
        });
      });
      return Float64Array.from(arrays[place], (items, row) =>
        numberIn(items[item], want, lines[row]),
      );
    });
    yield { lines, columns: read };
  }
}
