// Predictions that were made from scores.

import { isOutsideUnit } from '../columns/score-scale.js';
import {
  askForColumns,
  classesOfScores,
  columnToCut,
  isCutOnReading,
} from '../columns/score-sets.js';
import { BELOW_CUT, FIRST_COLUMN, NO_SCORE, TIE } from '../counts/coders.js';
import { rowsByCode } from '../counts/pairs.js';
import { ask, note } from '../messages.js';
import { isConfidenceName } from '../names.js';
import { sum } from '../sums.js';

/** @import { Label } from '../../types.js' */
/** @import { Profile } from '../columns/profile.js' */
/** @import { ScoreSet } from '../columns/score-sets.js' */
/** @import { Coder } from '../counts/coders.js' */
/** @import { Pairs } from '../counts/pairs.js' */
/** @import { Side } from '../readings/sides.js' */
/** @import { Context } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { Classes } from './classes.js' */
/** @import { Meaning } from './classify.js' */

/**
 * Whether a threshold makes the predictions, and not the highest score.
 * @type {(set: ScoreSet, options: ReadOptions) => boolean}
 */
export const isCut = (set, options) => set.columns.length === 1 || isCutOnReading(set, options);

/** @type {(model: Side, classes: Classes, options: ReadOptions) => Label | undefined} */
export function classOfLoneScore({ scores, spareScores = [] }, classes, options) {
  const named = scores ? [scores] : spareScores.filter(({ isNamed }) => isNamed);
  const lone = named.find(({ columns }) => columns.length === 1);
  const names = lone && classesOfScores(lone, classes, options);
  return Array.isArray(names) ? classes.labelOf(names[0]) : undefined;
}

/** @type {(coder: Coder, profile: Profile, context: Context) => void} */
export function checkRange({ range: { low, high, line } }, { input }, { options }) {
  if (options.threshold === undefined && low <= high && [low, high].some(isOutsideUnit)) {
    const signed = [
      { code: 'logits', options: { logits: true } },
      { code: 'margins', options: { threshold: 0 } },
    ];
    const percent =
      high > 2 && high <= 100 ? [{ code: 'percent', options: { threshold: 50 } }] : [];
    const choices = low >= 0 ? percent : high > 0 ? signed : [];
    throw ask('needs-threshold', { low, high, line, input }, choices);
  }
}

/**
 * Where the truth is lists of labels, each label must have its column of scores.
 * @type {(side: Side, classes: Classes) => void}
 */
export function checkLabelsCovered({ multiHot = [], columns }, classes) {
  const scored = new Set(multiHot.map((label) => classes.ofOption(label)));
  if (classes.trueClasses.every((label) => scored.has(label))) return;
  const labels = classes.labelsOf(classes.trueClasses);
  const isOpen = labels.length === columns.length && multiHot.every((bit, i) => bit === String(i));
  throw askForColumns(labels, columns.length, isOpen);
}

/**
 * The class that each code of a model made from scores stands for.
 * @type {(set: ScoreSet, coder: Coder, pairs: Pairs, classes: Classes, context: Context) => Meaning[]}
 */
export function predictionsFrom(set, coder, pairs, classes, context) {
  const { options, notes } = context;
  const { input } = set.columns[0];
  const names = classesOfScores(set, classes, options);
  if (names instanceof Error) throw names;
  checkRange(coder, set.columns[0], context);
  const isConfidence =
    set.columns.length === 1 && isConfidenceName(set.name) && coder.range.low >= 0.5;
  if (isConfidence && !set.isGiven && options.threshold === undefined) {
    const [{ column, choice }] = set.columns;
    const asScore = { code: 'score', details: { column }, options: { score: choice } };
    throw ask('unclear-classes', { reason: 'confidence', column, input }, [asScore]);
  }
  /** @type {Meaning[]} */
  const meanings = [null, null, null, ...names];
  const { threshold, positive } = options;
  const rows = rowsByCode(pairs, 1, meanings.length);
  if (isCut(set, options)) {
    const index = columnToCut(set, options);
    meanings[BELOW_CUT] = names[1 - index];
    const reason = threshold === undefined ? 'half' : 'threshold';
    const above = { label: classes.labelOf(names[index]), rows: sum(rows.slice(FIRST_COLUMN)) };
    notes.push(note('cut-scores', { reason, threshold: threshold ?? 0.5, ...above, input }));
  } else {
    meanings[TIE] = names[Number(names[0] === classes.ofOption(positive ?? 1))];
    notes.push(note('cut-scores', { reason: 'highest', rows: sum(rows) - rows[NO_SCORE], input }));
  }
  return meanings;
}
