// Share links, to and from what the worker holds.
import { foldInvalid } from '../../js/evaluate/invalid.js';
import { cutAt } from '../../js/evaluate/threshold.js';
import { F1Error } from '../../js/index.js';
import { decodeLink, encodeLink } from '../../web/share-link.js';

/** @import { Evaluable } from '../../js/evaluate/types.js' */
/** @import { Rows } from '../../js/read/types.js' */
/** @import { PairedCounts } from '../../web/share-link/counts.js' */
/** @import { Lack, Shared } from '../../web/share-link.js' */
/** @import { Loaded, Scene } from './types.js' */

/**
 * A link to the counts as they are shown: cut at the threshold, and without the text of invalid
 * answers. It names what it has to leave out.
 * @param {Scene} scene
 */
export function makeLink({ dataset, evaluation, view, about: before }) {
  const { exclude, beta, zeroDivision = 0, compared, baseline } = view.settings;
  const { models, rows, reading } = foldInvalid(cutAt(dataset, view.settings), view.settings);
  /** @type {Lack[]} */
  const lacks = [...(before?.lacks ?? [])];
  if (rows?.scores.some(Boolean)) lacks.push('scores');
  /** @type {Shared} */
  const shared = {
    models,
    view: {
      ...view,
      positive: evaluation.positive?.toString(),
      excluded: exclude?.map(String),
      beta,
      zeroDivision: /** @type {'0'} */ (String(zeroDivision).toLowerCase()),
      compared,
      baseline: Number(baseline),
    },
    about: { ...before, ...(reading && { threshold: reading.threshold }), lacks },
  };
  if (models.length === 1 || !rows) return encodeLink(shared);
  try {
    return encodeLink({ ...shared, paired: pairedCounts(rows, models) });
  } catch (error) {
    if (!(error instanceof F1Error)) throw error;
    lacks.push('paired');
    return encodeLink(shared);
  }
}

/**
 * @param {Rows} rows
 * @param {Evaluable['models']} models
 * @returns {PairedCounts}
 */
function pairedCounts({ labels: all, truth, predictions, weights }, models) {
  const labels = [...new Set(models.flatMap(({ matrix }) => matrix?.labels ?? [])).add(null)];
  const codeOf = new Map(labels.map((label, code) => [label, code]));
  const codes = all.map((label) => codeOf.get(label) ?? codeOf.get(null));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (let row = 0; row < truth.length; row++) {
    let key = `${codes[truth[row]]}`;
    for (const predicted of predictions) key += `,${codes[predicted[row]]}`;
    counts.set(key, (counts.get(key) ?? 0) + (weights?.[row] ?? 1));
  }
  // Sorted, they keep nothing of the rows' order.
  const cells = [...counts].sort().map(([key, count]) => [...key.split(',').map(Number), count]);
  return { labels, cells };
}

/**
 * @param {string} link
 * @returns {Pick<Loaded, 'dataset' | 'view' | 'about'>}
 */
export function openLink(link) {
  const { models = [], paired, view = {}, about } = decodeLink(link) ?? {};
  const {
    positive,
    excluded: exclude,
    beta,
    zeroDivision = '0',
    compared,
    baseline,
    ...looks
  } = view;
  const settings = {
    positive,
    exclude,
    beta,
    zeroDivision: Number(zeroDivision),
    compared,
    baseline,
  };
  return {
    dataset: { models, rows: paired && rowsOf(paired) },
    view: { ...looks, settings },
    about,
  };
}

/**
 * Paired counts are rows with a count each.
 * @param {PairedCounts} paired
 * @returns {Rows}
 */
function rowsOf({ labels, cells }) {
  const [truth, ...predictions] = cells[0]
    .slice(0, -1)
    .map((_, i) => Int32Array.from(cells, (cell) => cell[i]));
  return {
    length: cells.length,
    labels,
    truth,
    predictions,
    weights: Float64Array.from(cells, (cell) => cell[cell.length - 1]),
    scores: predictions.map(() => null),
    lines: new Uint32Array(cells.length),
  };
}
