// The grids that a text could be. Every grammar offers what it finds, and their order changes nothing.

import { F1Error } from '../../errors.js';
import { openText } from '../bytes/text.js';
import { fault } from '../messages.js';
import { selected } from '../tables/grids.js';
import { withTranspose } from '../tables/transposed.js';
import { bracketed } from './bracketed.js';
import { captioned } from './captioned.js';
import { conll } from './conll.js';
import { delimited } from './delimited.js';
import { items, series } from './indexed.js';
import { keyed } from './keyed.js';
import { outcomes } from './outcomes.js';
import { rVectors } from './r-vectors.js';
import { ruled } from './ruled.js';
import { spaced } from './spaced.js';
import { withoutSurroundings } from './surroundings.js';

/** @import { Input } from '../bytes/input.js' */
/** @import { Text } from '../bytes/text.js' */
/** @import { Context, Grammar, Grid } from '../stages.js' */

/**
 * The grammars, by how much the text must say for them. Almost any text can be cut in the plain
 * ways, and `TP=30` may stand in brackets or rules, so a kind is offered only where the kinds above
 * it find nothing. A grammar throws if the text has its marks and is broken.
 * @type {Record<'tagged' | 'named' | 'marked' | 'plain', Grammar[]>}
 */
export const GRAMMARS = {
  tagged: [conll],
  named: [outcomes, (text, context) => captioned(text, context, gridsOf)],
  marked: [bracketed, ruled, rVectors, series, items, keyed],
  plain: [delimited, spaced],
};

/**
 * @param {Input} input In UTF-8.
 * @param {Context} context
 * @returns {Promise<Grid[]>}
 */
export async function textGrids(input, context) {
  const text = await withoutSurroundings(await openText(input));
  if (text.isWhole && !/\S/.test(text.head)) throw fault('no-rows', { reason: 'empty' });
  if (/^\s{0,99}<(?:table|html|!doctype html)[\s>]/i.test(text.head)) {
    throw fault('bad-file', { reason: 'unsupported', form: 'HTML' });
  }
  const grids = await gridsOf(text, context);
  if (grids.length === 0) throw fault('bad-file', { reason: 'no-table' });
  return selected(
    grids.flatMap((grid) => withTranspose(grid, context)),
    context,
  );
}

/** @type {(text: Text, context: Context) => Promise<Grid[]>} */
async function gridsOf(text, context) {
  const { separator, form } = context.options;
  // Beside a second input, an option may be meant for the other one.
  const isPlain = (separator ?? form) !== undefined && !context.isPair;
  for (const grammars of isPlain ? [GRAMMARS.plain] : Object.values(GRAMMARS)) {
    const grids = await offers(grammars, text, context);
    if (grids.length > 0) return grids;
  }
  return [];
}

/**
 * A fault counts only if no other grammar can read the text.
 * @type {(grammars: Grammar[], text: Text, context: Context) => Promise<Grid[]>}
 */
async function offers(grammars, text, context) {
  /** @type {Grid[]} */
  const grids = [];
  /** @type {F1Error[]} */
  const faults = [];
  for (const grammar of grammars) {
    try {
      grids.push(...(await grammar(text, context)));
    } catch (error) {
      if (!(error instanceof F1Error)) throw error;
      faults.push(error);
    }
  }
  // No other way to cut a text brings back what is not there.
  const [gravest] = faults.sort((a, b) => (a.code + a.message < b.code + b.message ? 1 : -1));
  const isLost = faults.some(({ code }) => code === 'shortened');
  if (isLost) throw fault('shortened');
  if (gravest && grids.length === 0) throw gravest;
  return grids;
}
