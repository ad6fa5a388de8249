// Any input as the same thing: models that can be scored, and what is known of their rows.
import { classificationReport, F1Error } from '../../js/index.js';
import { read } from '../../js/read/index.js';
import { toMatrix } from '../../web/matrix/packed.js';
import { decodeLink } from '../../web/share-link.js';

/** @import { ConfusionMatrix, Label, MatrixJSON, Note } from '../../js/index.js' */
/** @import { InputName, Progress, Reading, ReadOptions, ReadResult, Rows } from '../../js/read/types.js' */
/** @import { View } from '../../web/share-link.js' */
/** @import { Scorable } from '../../web/summary.js' */

/** @typedef {Partial<Record<InputName, string | Blob>>} Sources */

/**
 * @typedef {{ sources: Sources, options: ReadOptions, latest: InputName } | { matrix: MatrixJSON } | { link: string }} Input
 *   `latest` is the box that was changed last.
 */

/** @typedef {{ name: string, source: Scorable, matrix: ConfusionMatrix | null, isCounted: boolean }} Model */

/**
 * @typedef {object} Dataset
 * @property {Model[]} models
 * @property {Note[]} notes
 * @property {Reading} [reading]
 * @property {Rows} [rows]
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
  const { models, notes, reading, rows } = await readBoxes(input.sources, input.latest, options);
  return {
    models: models.map(({ name, matrix }, index) =>
      matrix ? matrixModel(name, matrix) : setsModel(name, rows, index),
    ),
    notes,
    reading,
    rows,
  };
}

/**
 * A whole table or matrix in one box works whatever was left in the other.
 * @param {Sources} sources
 * @param {InputName} latest
 * @param {ReadOptions} options
 * @returns {Promise<ReadResult>}
 */
async function readBoxes(sources, latest, options) {
  try {
    return await read(sources, options);
  } catch (error) {
    if (!(error instanceof F1Error) || !sources.yTrue || !sources.yPred) throw error;
    const alone = await read({ [latest]: sources[latest] }, options).catch(() => undefined);
    // Scores or 0/1 rows may pass for a table when alone, but only by a guess.
    if (!alone || alone.notes.some(({ code }) => code === 'guessed-columns')) throw error;
    const details = { input: latest === 'yTrue' ? 'yPred' : 'yTrue' };
    const note = {
      code: 'box-not-used',
      message: 'One box holds both sides, so the other is not used.',
      details,
    };
    return { ...alone, notes: [note, ...alone.notes] };
  }
}

/**
 * @param {string} name
 * @param {ConfusionMatrix} matrix
 * @returns {Model}
 */
const matrixModel = (name, matrix) => ({
  name,
  matrix,
  source: matrix,
  isCounted: matrix.toJSON().kind === 'counts',
});

/**
 * @param {string} name
 * @param {Rows | undefined} rows
 * @param {number} index
 * @returns {Model}
 */
function setsModel(name, rows, index) {
  if (!rows?.sets) {
    throw new F1Error(
      'too-many-sets',
      'The page takes up to 10 million multi-label rows. The command line takes more.',
    );
  }
  const { sets, weights } = rows;
  const [yTrue, yPred] = [rows.truth, rows.predictions[index]].map((codes) =>
    Array.from(codes, (code) => /** @type {Set<Exclude<Label, null>>} */ (sets[code])),
  );
  /** @type {Scorable['report']} */
  const report = (settings) =>
    classificationReport(yTrue, yPred, { ...settings, sampleWeight: weights });
  return { name, matrix: null, source: { labels: rows.labels, report }, isCounted: !weights };
}
