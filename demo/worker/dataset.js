// Any input as the same thing: models that can be scored, and what is known of their rows.

import { pack, toMatrix } from '../../js/format/matrix/packed.js';
import { classificationReport, F1Error } from '../../js/index.js';
import { note } from '../../js/read/messages.js';
import { readDataset } from '../../js/read/read-dataset.js';
import { decodeLink } from '../../web/share-link.js';
import { ownMessage } from '../workbench/words/messages.js';

/** @import { ConfusionMatrix, Label, MatrixJSON, Note } from '../../js/index.js' */
/** @import { Dataset as ReadDataset, InputName, Progress, Reading, ReadOptions, Rows } from '../../js/read/types.js' */
/** @import { PackedMatrix } from '../../js/format/matrix/packed.js' */
/** @import { View } from '../../web/share-link.js' */
/** @import { Scorable } from '../../web/summary.js' */

/** @typedef {Partial<Record<InputName, string | Blob>>} Sources */

/**
 * @typedef {{ sources: Sources, options: ReadOptions, latest: InputName } | { matrix: MatrixJSON } | { link: string }} Input
 *   `latest` is the box that was changed last.
 */

/** @typedef {{ name: string, source: Scorable, matrix?: ConfusionMatrix, packed?: PackedMatrix, isCounted: boolean }} Model */

/**
 * @typedef {object} Dataset
 * @property {Model[]} models
 * @property {Note[]} notes
 * @property {Reading} [reading]
 * @property {Rows} [rows] Those that curves, a comparison or multi-label scores need.
 * @property {() => Promise<Rows | undefined>} [allRows] Plain labels are read again when they are
 *   first asked for: keeping them would double the time to the first result.
 * @property {View} [view] The one that a link holds.
 */

/** Labels and scores. Past this, only the counts are kept, and memory stays flat. */
const MOST_VALUES_KEPT = 20_000_000;

/**
 * @param {Input} input
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Dataset>}
 */
export async function loadDataset(input, onProgress) {
  if ('matrix' in input) return { models: [matrixModel('', toMatrix(input.matrix))], notes: [] };
  if ('link' in input) {
    const { models = [], view } = decodeLink(input.link) ?? {};
    return { models: models.map(({ name, matrix }) => matrixModel(name, matrix)), notes: [], view };
  }
  const options = { ...input.options, keepRows: MOST_VALUES_KEPT, onProgress };
  const { sources, models, notes, reading, ...found } = await readBoxes(
    input.sources,
    input.latest,
    options,
  );
  let kept = found.rows;
  const allRows = async () => {
    kept ??= (await readDataset(sources, options)).rows;
    return kept;
  };
  const isPlain =
    !kept && reading.kind !== 'matrix' && !notes.some(({ code }) => code === 'rows-not-kept');
  const fits = isPlain && 2 * reading.rowsRead <= MOST_VALUES_KEPT;
  if (isPlain && !fits) notes.push(note('rows-not-kept', { limit: MOST_VALUES_KEPT }));
  const rows = fits && reading.kind === 'multilabel' ? await allRows() : kept;
  return {
    models: models.map(({ name, matrix }, index) =>
      matrix ? matrixModel(name, matrix) : setsModel(name, rows, index),
    ),
    notes,
    reading,
    rows,
    allRows: rows || fits ? allRows : undefined,
  };
}

/**
 * A whole table or matrix in one box works whatever was left in the other.
 * @param {Sources} sources
 * @param {InputName} latest
 * @param {ReadOptions} options
 * @returns {Promise<ReadDataset & { sources: Sources }>} With the sources that were used.
 */
async function readBoxes(sources, latest, options) {
  /** @param {Sources} some */
  const read = async (some) => ({
    ...(await readDataset(some, options, { keepsPlainRows: false })),
    sources: some,
  });
  try {
    return await read(sources);
  } catch (error) {
    if (!(error instanceof F1Error) || !sources.yTrue || !sources.yPred) throw error;
    const alone = await read({ [latest]: sources[latest] }).catch(() => undefined);
    // Scores or 0/1 rows may pass for a table when alone, but only by a guess.
    if (!alone || alone.notes.some(({ code }) => code === 'guessed-columns')) throw error;
    alone.notes.unshift(
      ownMessage('box-not-used', { input: latest === 'yTrue' ? 'yPred' : 'yTrue' }),
    );
    return alone;
  }
}

/**
 * @param {string} name
 * @param {ConfusionMatrix} matrix
 * @returns {Model}
 */
export function matrixModel(name, matrix) {
  const packed = pack(matrix);
  return { name, matrix, packed, source: matrix, isCounted: packed.isCounted };
}

/**
 * @param {string} name
 * @param {Rows | undefined} rows
 * @param {number} index
 * @returns {Model}
 */
function setsModel(name, rows, index) {
  if (!rows?.sets) throw ownMessage('too-many-sets');
  const { sets, weights } = rows;
  const [yTrue, yPred] = [rows.truth, rows.predictions[index]].map((codes) =>
    Array.from(codes, (code) => /** @type {Set<Exclude<Label, null>>} */ (sets[code])),
  );
  /** @type {Scorable['report']} */
  const report = (settings) =>
    classificationReport(yTrue, yPred, { ...settings, sampleWeight: weights });
  return { name, source: { labels: rows.labels, report }, isCounted: !weights };
}
