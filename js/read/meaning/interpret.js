// Says what each code stands for, once the whole input has been seen.
import { forEachCell } from '../../count/cell-log.js';
import { isNumber } from '../cells.js';
import { NO_SCORE } from '../counts/coders.js';
import { rowsByCode } from '../counts/pairs.js';
import { ask, fault, note } from '../messages.js';
import { askForLists, markedLabels, multiHotLabels } from '../sets.js';
import { classify } from './classify.js';
import { checkLabelsCovered, checkRange, predictionsFrom } from './from-scores.js';
import { readTexts } from './texts.js';

/** @import { RowCounts } from '../counts/count-rows.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Context } from '../stages.js' */
/** @import { Coded } from './models.js' */

const MOST_NAMES_SHOWN = 8;

/**
 * @param {RowCounts} counted
 * @param {Plan} plan
 * @param {Context} context
 * @returns {Coded}
 */
export function interpret(counted, plan, context) {
  const { options, notes } = context;
  const { sides, coders } = counted;
  const pairs = counted.pairs.map(({ rows, weights }) => (plan.count && weights) || rows);
  const headerCodes = repeatedHeader(counted);
  const cells = coders.map(({ spellings }, i) =>
    headerCodes.length === 0
      ? spellings
      : spellings.map((cell) => (cell === sides[i].columns[0].name ? null : cell)),
  );

  // Beside a column for each class, a true list of 0 and 1 marks those classes.
  const [{ multiHot: trueMultiHot }, { scores, multiHot }] = sides;
  const names = scores ? multiHotLabels(scores.columns.length, options.labels) : multiHot;
  if (names && names.length > 1 && !trueMultiHot) cells[0] = markedLabels(cells[0], names);
  const areTyped = sides.map(({ columns }) => Boolean(columns[0].grid.isTyped));
  const { texts, isSets, always: places } = readTexts(cells, areTyped, options);
  const always = trueMultiHot ?? places;
  if (isSets && sides.some(({ scores }) => scores)) throw askForLists();
  const isPrinted = sides.some(
    ({ columns: [{ grid }] }) => !grid.isTyped && ['aligned', 'printout'].includes(grid.about.form),
  );
  const { classes, truth, predicted } = classify(texts, pairs, always, context, isPrinted);
  if (multiHot && !trueMultiHot) checkLabelsCovered(sides[1], classes);

  const trueRows = rowsByCode(pairs[0], 0, truth.length);
  for (const code of headerCodes) truth[code] = undefined;
  const headers = headerCodes.reduce((sum, code) => sum + trueRows[code], 0);
  if (headers > 0) notes.push(note('skipped-rows', { reason: 'header', rows: headers }));
  for (const [code, error] of counted.badWeights) if (truth[code] != null) throw error;
  if (classes.trueClasses.length === 0 && !isSets)
    throw fault('no-rows', { reason: 'all-left-out', rows: counted.rows });

  const models = sides.slice(1).map(({ name, columns, scores, multiHot }, i) => {
    if (multiHot && columns.some((column) => column.hasFractions)) {
      checkRange(coders[i + 1], columns[0], context);
      notes.push(note('cut-scores', { reason: 'each', threshold: options.threshold ?? 0.5 }));
    }
    return {
      name: name || (i === 0 ? 'model' : `model ${i + 1}`),
      classes: scores
        ? predictionsFrom(scores, coders[i + 1], pairs[i], classes, context)
        : predicted[i],
      pairs: pairs[i],
      weights: counted.pairs[i].weights ?? pairs[i],
      input: columns[0].input,
    };
  });
  return { classes, truth, models, always, isSets, groups: counted.groups };
}

/**
 * Files that were joined end to end repeat their header. A guessed header must not come again.
 * @type {(counted: RowCounts) => number[]} The true codes of such rows.
 */
function repeatedHeader({ sides, coders, pairs }) {
  const [truth, model] = sides.map(({ columns }) => columns[0]);
  const codes = sides.map(({ columns: [{ name }] }, i) =>
    name && !isNumber(name) ? coders[i].spellings.indexOf(name) : -1,
  );
  const isHeader = (/** @type {number} */ code) => coders[0].spellings[code] === truth.name;
  const beside = sides[1].scores ? NO_SCORE : codes[1];
  let isRepeat = codes[0] >= 0 && (truth.name !== model.name || truth.layout.header === 'known');
  if (isRepeat) {
    forEachCell(pairs[0].rows, (trueCode, predictedCode) => {
      isRepeat &&= isHeader(trueCode) === (predictedCode === beside);
    });
  }
  if (isRepeat) return [...coders[0].spellings.keys()].filter(isHeader);
  const [guessed] =
    sides.find(({ columns }, i) => codes[i] >= 0 && columns[0].layout.header === 'guessed')
      ?.columns ?? [];
  if (!guessed) return [];
  const details = { names: guessed.layout.names.slice(0, MOST_NAMES_SHOWN) };
  throw ask('unclear-header', { reason: 'again', value: guessed.name, input: guessed.input }, [
    { code: 'no-header', details, options: { header: false } },
    { code: 'header', details, options: { header: true } },
  ]);
}
