// The reports that the page exports. `formatEvaluation` would also bring the terminal's view, whose
// library for the width of text needs newer browsers than the page does.
import { toPlain } from '../../js/evaluate/plain.js';
import { checkStyle } from '../../js/format/style.js';
import { write as csv } from '../../js/format/views/csv.js';
import { write as html } from '../../js/format/views/html.js';
import { write as json } from '../../js/format/views/json.js';
import { write as latex } from '../../js/format/views/latex.js';
import { write as markdown } from '../../js/format/views/markdown.js';

/** @import { Scene } from './types.js' */

/** @type {Record<'csv' | 'markdown' | 'latex' | 'json' | 'html', import('../../js/format/evaluation.js').View>} */
const VIEWS = { csv, markdown, latex, json, html };

/**
 * @param {Scene} scene
 * @param {keyof typeof VIEWS} format
 */
export function writeReport({ evaluation, view }, format) {
  const order = view.order === 'fixed' ? 'given' : view.order;
  return VIEWS[format](toPlain(evaluation), checkStyle({ format, order, digits: 4 }));
}
