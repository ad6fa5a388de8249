// The grids that a text could be.
import { openText } from '../bytes/text.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/offer.js';
import { aligned } from './aligned.js';
import { delimited, ragged } from './delimited.js';
import { json, jsonStrings } from './json.js';
import { list, numbered } from './list.js';
import { logged, takingTurns } from './logged.js';
import { outcomes } from './outcomes.js';
import { asPasted, belowPrompts } from './pasted.js';
import { polars } from './polars.js';
import { printout } from './printout.js';
import { rColumn, rVector } from './r-vector.js';
import { jsonArray, jsonLines } from './records.js';
import { reported } from './reported.js';
import { ruled } from './ruled.js';
import { series } from './series.js';
import { twoLines } from './turned.js';
import { weka } from './weka.js';

/** @import { Input } from '../bytes/input.js' */
/** @import { Context, Grid } from '../stages.js' */
/** @import { TextForm } from './index.js' */

/**
 * The most distinctive first.
 * @type {TextForm[]}
 */
const TEXT_FORMS = [
  weka,
  reported,
  outcomes,
  jsonStrings,
  jsonLines,
  jsonArray,
  json,
  logged,
  takingTurns,
  rVector,
  rColumn,
  series,
  printout,
  polars,
  ruled,
  numbered,
  twoLines,
  delimited,
  aligned,
  ragged,
];

/**
 * @param {Input} input In UTF-8.
 * @param {Context} context
 * @returns {Promise<Grid[]>}
 */
export async function textGrids(input, context) {
  const { separator } = context.options;
  const opened = await openText(input);
  const text = separator ? opened : await asPasted(opened, context);
  if (text.isWhole && text.head.trim() === '') throw fault('no-rows', { reason: 'empty' });
  if (/^\s{0,99}<(?:table|html|!doctype html)[\s>]/i.test(text.head)) {
    throw fault('bad-file', { reason: 'unsupported', form: 'HTML' });
  }
  const table = await tableOf(text, context);
  const below = table ? undefined : await belowPrompts(text);
  const found = table ?? (below && (await tableOf(below, context)));
  return [soleGrid(found ?? (await list(below ?? text, context)))];
}

/** @type {TextForm} */
async function tableOf(text, context) {
  for (const form of context.options.separator ? [delimited] : TEXT_FORMS) {
    const table = await form(text, context);
    if (table) return table;
  }
  return undefined;
}
