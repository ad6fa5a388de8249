// Gives the reader inputs whose rows are known, and sorts what comes back.
import { F1Error } from '../../js/index.js';
import { read } from '../../js/read/index.js';
import { COUNTED_PAIRS, MATRICES } from './forms/counts.js';
import { LISTS, TWO_FILES } from './forms/lists.js';
import { TABLES } from './forms/tables.js';
import { sampleOf } from './sample.js';

/** Each gives a sample's input, or two inputs, or nothing if it cannot hold the sample. */
const FORMS = Object.entries({ ...TABLES, ...LISTS, ...TWO_FILES, ...MATRICES, ...COUNTED_PAIRS });

const REDRAW_STEP = 1_000_003;

/** Samples are drawn until the seed's form can hold one, so that every form has its share. */
function writtenCase(seed) {
  const [form, write] = FORMS[seed % FORMS.length];
  for (let draw = seed; ; draw += REDRAW_STEP) {
    const sample = sampleOf(draw);
    const input = write(sample);
    if (input) return { seed, form, sample, inputs: [input].flat() };
  }
}

/** The cases of the seeds from `first` on. */
export const writtenCases = (first, count) =>
  Array.from({ length: count }, (_, i) => writtenCase(first + i));

/** Programs spell booleans in their own ways, and the reader may give them as 0 and 1. */
const spelling = (label) => ({ true: '1', false: '0' })[`${label}`.toLowerCase()] ?? `${label}`;

/** `[truth, prediction, count]` as text that is the same for the same matrix. */
function matrixText(cells) {
  const counts = new Map();
  for (const [truth, pred, count] of cells) {
    const pair = `${spelling(truth)} → ${spelling(pred)}`;
    counts.set(pair, (counts.get(pair) ?? 0) + count);
  }
  return Array.from(counts, (entry) => entry.join(': '))
    .sort()
    .join('; ');
}

function modelText({ matrix }) {
  if (!matrix) return 'sets of labels';
  const { labels, cells } = matrix.toJSON();
  return matrixText(cells.map(([truth, pred, count]) => [labels[truth], labels[pred], count]));
}

/** What was read, or the reader's error. A second model, which no sample has, is a fault too. */
async function attempt([yTrue, yPred], options) {
  try {
    const { models } = await read({ yTrue, yPred }, options);
    return { found: models.map(modelText).join(' AND ') };
  } catch (error) {
    return { error, found: `${error.code}: ${error.message}` };
  }
}

/** `asked` is a question with the right reading among its choices, and `misasked` one without. */
export const OUTCOMES = ['right', 'asked', 'misasked', 'refused', 'wrong', 'crashed'];

export async function judge({ sample, inputs }) {
  const expected = matrixText(sample.rows.map(({ truth, pred }) => [truth, pred, 1]));
  const { found, error } = await attempt(inputs);
  const verdict = (outcome) => ({ outcome, expected, found });
  if (!error) return verdict(found === expected ? 'right' : 'wrong');
  if (!(error instanceof F1Error)) return verdict('crashed');
  if (!error.details?.choices) return verdict('refused');
  for (const { options } of error.details.choices) {
    if ((await attempt(inputs, options)).found === expected) return verdict('asked');
  }
  return verdict('misasked');
}

/** Each case with its verdict. */
export async function survey(cases) {
  const results = [];
  for (const each of cases) results.push({ ...each, ...(await judge(each)) });
  return results;
}

export const shareOf = (results, outcome) =>
  results.filter((result) => result.outcome === outcome).length / results.length;
