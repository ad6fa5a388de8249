// Masks are reduced to counted pairs, image by image, and those are read as any table is.

import { forEachCell } from '../../count/cell-log.js';
import { tally } from '../../count/tally.js';
import { F1Error } from '../../errors.js';
import { unitsOfRows } from '../../stats/unit-entries.js';
import { itemCount } from '../bytes/npy-array.js';
import { withoutColumns } from '../describe.js';
import { ask, fault, note } from '../messages.js';
import { modelNameOf } from '../sources.js';

/** @import { Cell, Context, BareDataset, Opened, RecordReader, Tensor } from '../stages.js' */
/** @import { ReadOptions, Rows } from '../types.js' */

const BLOCK_PIXELS = 2 ** 20;
/** How data sets mark the pixels that nobody labelled. */
const VOID_LABELS = [255, -100, -1];
/** With fewer columns, an array may well be a table of ids and labels. */
const NARROWEST_MASK = 4;

/** @type {(options: ReadOptions) => ReadOptions} */
const pairOptions = ({ ignore, labels, positive, recode, rename }) => ({
  true: 'truth',
  pred: 'predicted',
  count: 'pixels',
  unit: 'image',
  keepRows: true,
  ...{ ignore, labels, positive, recode, rename },
});

/** @param {readonly number[]} shape */
const squeezed = (shape) => shape.filter((length) => length !== 1);

/**
 * Three dimensions are masks. Two are, if they hold labels and cannot be rows of flags.
 * @type {(inputs: Opened[], options: ReadOptions) => boolean}
 */
export function areMasks(inputs, options) {
  const grids = inputs.map(({ grids: [first] }) => first);
  const shapes = grids.map(({ tensor }) => tensor?.shape ?? []);
  if (shapes.some((shape) => squeezed(shape).length > 2)) return true;
  if (grids.length < 2 || shapes.some((shape) => squeezed(shape).length < 2)) return false;
  if (options.multilabel || options.true || options.pred || options.score) return false;
  const cells = grids.flatMap(({ head }) => head.flat(2)).map(Number);
  if (!cells.every(Number.isInteger)) return false;
  if (options.flatten || options.ignore !== undefined || shapes[0].length > 2) return true;
  const [height, width] = shapes[0];
  const isNarrow = width < NARROWEST_MASK && height > NARROWEST_MASK * width;
  return !isNarrow && cells.some((cell) => cell !== 0 && cell !== 1);
}

/**
 * @param {Opened[]} inputs The truth, and then each model's masks.
 * @param {Context} context
 * @param {RecordReader} readPairs
 * @returns {Promise<BareDataset>}
 */
export async function readMasks(inputs, { options, notes }, readPairs) {
  const masks = inputs.flatMap(({ grids: [{ tensor }] }) => tensor ?? []);
  if (masks.length < Math.max(2, inputs.length)) throw fault('bad-file', { reason: 'shape' });
  const [{ shape }] = masks;
  const other = masks.find((one) => squeezed(one.shape).join() !== squeezed(shape).join());
  if (other) throw fault('unequal-shapes', { yTrue: shape, yPred: other.shape });

  const images = shape.length > 2 ? shape[0] : 1;
  const about = { images, shape: squeezed(images > 1 ? shape.slice(1) : shape) };
  const datasets = [];
  const notesBefore = notes.length;
  for (const pairs of await countPairs(masks, images, itemCount(about.shape))) {
    datasets.push(await readPairs(pairs, pairOptions(options)).catch(withoutTable));
  }
  checkVoidLabel(/** @type {Rows} */ (datasets[0].rows), options);
  // Notes on the table of pairs would speak of columns that the user never had.
  const ofLabels = notes.splice(notesBefore).filter(({ details }) => !details.column);
  notes.push(note('masks', about), ...ofLabels);

  const models = datasets.map(({ models: [model], rows }, i) => ({
    ...model,
    name: modelNameOf(inputs, i + 1),
    masks: about,
    units: unitsOf(/** @type {Rows} */ (rows)),
  }));
  const labels = [...new Set(datasets.flatMap((dataset) => dataset.labels))];
  const isOnBackground = labels.length === 2 && labels[0] === 0;
  const positive = datasets[0].reading.positive ?? (isOnBackground ? labels[1] : undefined);
  const rowsUsed = models[0].matrix?.report().total ?? 0;
  const described = inputs.map(({ input, grids }) => withoutColumns(input, grids[0].about, false));
  const reading = { inputs: described, rowsRead: itemCount(shape), rowsUsed, positive };
  return { models, labels, reading: { kind: 'masks', ...reading } };
}

/**
 * @param {Tensor[]} masks
 * @param {number} images
 * @param {number} pixels Of one image.
 * @returns {Promise<Cell[][]>} For each model, a record for each pair of labels in each image.
 */
async function countPairs([truth, ...predictions], images, pixels) {
  const records = predictions.map(() => /** @type {Cell[]} */ ([]));
  for (let image = 0; image < images; image++) {
    for (let done = 0; done < pixels; done += BLOCK_PIXELS) {
      const length = Math.min(BLOCK_PIXELS, pixels - done);
      const yTrue = await truth.next(length);
      for (const [model, mask] of predictions.entries()) {
        const { labels, cells } = tally(yTrue, await mask.next(length), { keepCells: true });
        forEachCell(cells, (row, column, count) => {
          records[model].push({
            image,
            truth: labels[row],
            predicted: labels[column],
            pixels: count,
          });
        });
      }
    }
  }
  return records;
}

/**
 * As a class, a void label would lower every mean by its share.
 * @type {(rows: Rows, options: ReadOptions) => void}
 */
function checkVoidLabel({ labels, truth, predictions: [predicted] }, { ignore, recode }) {
  if (ignore !== undefined || recode === false || new Set(truth).size < 3) return;
  const label = VOID_LABELS.find(
    (one) => labels.includes(one) && !predicted.includes(labels.indexOf(one)),
  );
  if (label === undefined) return;
  throw ask('unclear-void', { label }, [
    { code: 'ignore', details: { label }, options: { ignore: label } },
    { code: 'word-is-class', details: { value: label }, options: { recode: false } },
  ]);
}

/** @param {Rows} rows */
function unitsOf({ labels, truth, predictions: [predicted], units = new Int32Array(), weights }) {
  return unitsOfRows({ labels, truth, predicted, units, counts: weights });
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function withoutTable(error) {
  if (error instanceof F1Error) Object.assign(error.details, { columns: [], previews: {} });
  throw error;
}
