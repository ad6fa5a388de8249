import stringWidth from 'string-width';
import { F1Error, show } from '../errors.js';
import { toPlain } from '../evaluate/plain.js';
import { isReport } from './report.js';
import { checkStyle } from './style.js';
import { write as csv } from './views/csv.js';
import { write as html } from './views/html.js';
import { write as json } from './views/json.js';
import { write as latex } from './views/latex.js';
import { write as markdown } from './views/markdown.js';
import { write as svg } from './views/svg.js';
import { write as plainText } from './views/text.js';

/** @import { Evaluation, LiveEvaluation } from '../evaluate/types.js' */
/** @import { FormatOptions, Style } from './style.js' */

/** @typedef {(evaluation: Evaluation, style: Style) => string} View */

/** @type {View} */
const text = (evaluation, style) => plainText(evaluation, style, stringWidth);

/** @type {Record<Style['format'], View>} */
const VIEWS = { text, json, markdown, csv, latex, svg, html };

/**
 * An evaluation as the command prints it.
 *
 * @example
 * import { evaluate, formatEvaluation } from 'f1-metrics/evaluate';
 * const evaluation = await evaluate({ yTrue: [0, 1, 1], yPred: [0, 1, 0] });
 * formatEvaluation(evaluation, { format: 'markdown' }).startsWith('**F1 of 1 is 0.6667.**'); // true
 * @param {Evaluation | LiveEvaluation} evaluation From `evaluate`, or its JSON parsed.
 * @param {FormatOptions} [options]
 * @returns {string}
 */
export function formatEvaluation(evaluation, options) {
  const style = checkStyle(options);
  if (!isEvaluation(evaluation)) {
    const message = `evaluation is ${show(evaluation)} and no evaluation. Give what "await evaluate()" returned.`;
    throw new F1Error('bad-input', message);
  }
  return VIEWS[style.format](toPlain(evaluation), style);
}

/** @param {any} value */
function isEvaluation(value) {
  const { headline, models, ranking, comparisons, checks, notes } = Object(value);
  return (
    Boolean(headline) &&
    [models, ranking, comparisons, checks, notes].every(Array.isArray) &&
    models.length > 0 &&
    models.every((/** @type {any} */ one) => isReport(one?.report) && Array.isArray(one.figures))
  );
}
