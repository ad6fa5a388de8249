// A request to a dataset.
import { memo } from '../../js/evaluate/memo.js';
import { loadDataset } from '../../js/evaluate/sources.js';
import { F1Error } from '../../js/index.js';
import { note } from '../../js/read/messages.js';
import { roleOf } from '../../js/read/names.js';
import { readDataset } from '../../js/read/read-dataset.js';
import { openLink } from './links.js';

/** @import { Column, Progress, ReadOptions } from '../../js/read/types.js' */
/** @import { Boxes, Loaded, Request } from './types.js' */

/** Labels and scores. Past this, only the counts are kept, and memory stays flat. */
const MOST_VALUES_KEPT = 20_000_000;
const KINDS_WITHOUT_ROWS = ['matrix', 'outcomes', 'masks'];
/** A column called only `label` may be a model's, with its confidence beside it. */
const SURELY_TRUTH = /true|truth|gold|actual|真实|实际/i;

/**
 * @param {Request} request
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Loaded>}
 */
export async function load(request, onProgress) {
  if ('link' in request) return { ...openLink(request.link), boxes: {}, options: {} };
  const { boxes, options, newest } = request;
  if (!newest || !boxes.yTrue || !boxes.yPred) return read(boxes, options, onProgress);

  // What was given last is scored alone if it holds both sides, whatever is left in the other box.
  const alone = await readAlone({ [newest]: boxes[newest] }, options, onProgress);
  if (namesBothSides(alone)) {
    if (alone instanceof F1Error) throw Object.assign(alone, { onlyBox: newest });
    return alone;
  }
  if (alone instanceof F1Error) return read(boxes, options, onProgress);

  const both = await read(boxes, options, onProgress).catch(asOutcome);
  const choice = { code: 'box-alone', unused: newest === 'yTrue' ? 'yPred' : 'yTrue' };
  const { kind = '', inputs = [] } = alone.dataset.reading ?? {};
  const mayBeMask = kind === 'matrix' && inputs[0].form === 'npy';
  if (both instanceof F1Error) {
    // Scores or rows of 0/1 may pass for a matrix when alone, so a matrix comes second.
    if (KINDS_WITHOUT_ROWS.includes(kind) && !(mayBeMask && both.details.choices)) return alone;
    both.details.choices = [...Object(both.details.choices ?? []), choice];
    throw both;
  }
  if (!isGuessed(both) && !mayBeMask) return both;
  throw new F1Error('unclear-boxes', '', { choices: [choice, { code: 'both-boxes' }] });
}

/** @param {unknown} error */
function asOutcome(error) {
  if (error instanceof F1Error) return error;
  throw error;
}

/**
 * The options were chosen for both boxes, and only the encoding may hold for one.
 * @param {Boxes} box
 * @param {ReadOptions} options
 * @param {(progress: Progress) => void} onProgress
 */
async function readAlone(box, { encoding }, onProgress) {
  /** @param {ReadOptions} options */
  const attempt = (options) => read(box, options, onProgress).catch(asOutcome);
  const first = await attempt({});
  const needsEncoding = first instanceof F1Error && first.code === 'bad-encoding' && encoding;
  return needsEncoding ? attempt({ encoding }) : first;
}

/** @param {Loaded} loaded */
const isGuessed = ({ dataset }) => dataset.notes?.some(({ code }) => code === 'guessed-columns');

/** @param {Loaded | F1Error} outcome */
function namesBothSides(outcome) {
  const isFault = outcome instanceof F1Error;
  const found = isFault ? outcome.details.columns : outcome.dataset.reading?.inputs[0].columns;
  const columns = /** @type {Column[]} */ (Array.isArray(found) ? found : []);
  // A question may come before any column has its role.
  const roles = columns.map(({ role, name }) => (isFault ? (role ?? roleOf(name)) : role));
  const truth = columns[roles.indexOf('true')];
  if (!truth || !(roles.includes('pred') || roles.includes('score'))) return false;
  const isNamed = isFault ? roleOf(truth.name) === 'true' : !isGuessed(outcome);
  return SURELY_TRUTH.test(truth.name) || (isNamed && roles.includes('pred'));
}

/**
 * @param {Boxes} boxes
 * @param {ReadOptions} options
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Loaded>}
 */
async function read(boxes, options, onProgress) {
  const sources = sourcesOf(boxes);
  const reading = { ...options, keepRows: MOST_VALUES_KEPT, onProgress };
  const dataset = await loadDataset(sources, reading).catch((error) => {
    // Masks alone are one side, as a list is, and wait for the other.
    const isLoneMask = !sources.files && error.details?.reason === 'shape';
    throw isLoneMask ? new F1Error('one-list', '') : error;
  });
  const { kind, rowsRead } = dataset.reading;
  let { rows } = dataset;
  const isOver = dataset.notes.some(({ code }) => code === 'rows-not-kept');
  if (KINDS_WITHOUT_ROWS.includes(kind) || isOver) return { dataset, boxes, options };
  if (!rows && 2 * rowsRead > MOST_VALUES_KEPT) {
    dataset.notes.push(note('rows-not-kept', { limit: MOST_VALUES_KEPT }));
    return { dataset, boxes, options };
  }
  if (kind === 'entities') {
    const again = () => readDataset(sources, reading).then(({ sentences }) => sentences);
    return { dataset, boxes, options, allSentences: () => memo(dataset, 'sentences', [], again) };
  }
  const allRows = async () => {
    rows ??= (await readDataset(sources, reading)).rows;
    return rows;
  };
  return { dataset, boxes, options, allRows };
}

/**
 * As on the command line, files that each hold both sides are runs, and so is each one after a
 * file of truth.
 * @param {Boxes} boxes
 */
function sourcesOf({ yTrue = [], yPred = [] }) {
  const all = [yTrue, yPred].flat();
  if (all.length === 1) return yTrue.length > 0 ? { yTrue: all[0] } : { yPred: all[0] };
  const names = all.map((source, i) =>
    typeof source === 'string' ? `model ${i + 1}` : source.name,
  );
  // An object would put a name that is a number first, and keep only one of two that are equal.
  const keys = names.map((name, i) =>
    /^\d+$/.test(name) || names.indexOf(name) < i ? `${name} (${i + 1})` : name,
  );
  return { files: Object.fromEntries(keys.map((key, i) => [key, all[i]])) };
}
