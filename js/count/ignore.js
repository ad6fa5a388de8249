// The `ignore` option, applied to the counts so that it costs nothing for each row.
import { F1Error, show } from '../errors.js';
import { checkSameKind } from '../input/labels.js';
import { CELL_LENGTH, mergeCells, NO_CLASS, outcomesOfCells } from '../wasm/metrics.js';
import { forEachCell } from './cell-log.js';

/** @import { Label } from '../types.js' */
/** @import { Tally } from './tally.js' */

/**
 * Leaves out the rows whose truth is `ignored`, and the classes that only those rows have. Where
 * `ignored` is predicted on another row it becomes "no prediction": a miss, and no class.
 * @param {Pick<Tally, 'labels' | 'cells'>} counted With sorted labels.
 * @param {Label} ignored
 * @returns {Tally}
 */
export function leaveOut({ labels, cells }, ignored) {
  checkSameKind(ignored, 'ignore', labels[0], 'a class in the data');
  const ignoredIndex = labels.indexOf(ignored);
  const keptCells = cells.slice();
  const isUsed = new Uint8Array(labels.length);
  let countAt = 1;
  forEachCell(cells, (trueIndex, predIndex) => {
    if (trueIndex === ignoredIndex) keptCells[countAt] = 0;
    else isUsed[trueIndex] = isUsed[predIndex] = 1;
    countAt += CELL_LENGTH;
  });

  /** @type {Label[]} */
  const kept = [];
  const newIndex = Uint32Array.from(labels, (label, i) =>
    isUsed[i] && i !== ignoredIndex ? kept.push(label) - 1 : NO_CLASS,
  );
  if (isUsed[ignoredIndex]) newIndex[ignoredIndex] = kept.push(null) - 1;
  const merged = mergeCells(keptCells, newIndex);
  return { labels: kept, cells: merged, outcomes: outcomesOfCells(merged, kept.length) };
}

/** @param {Label} ignored */
export function allIgnored(ignored) {
  const message = `Every row has the true label ${show(ignored)}, which is ignored. Give some rows to count.`;
  return new F1Error('no-rows', message, { ignore: ignored });
}
