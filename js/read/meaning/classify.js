// Gives each code of each side its class.
import { forEachCell } from '../../count/cell-log.js';
import { clean } from '../cells.js';
import { countedPairs, rowsByCode, rowsByValue } from '../counts/pairs.js';
import { note } from '../messages.js';
import { addTo } from '../sums.js';
import { Classes } from './classes.js';
import { renamed } from './texts.js';

/** @import { Pairs } from '../counts/pairs.js' */
/** @import { Context } from '../stages.js' */
/** @import { LabelText } from './texts.js' */

/**
 * What a code stands for: a class, a set of classes, or `null` for a missing value. `undefined` is
 * no class on purpose, as an ignored label is: true, it leaves its row out, and predicted, it is a miss.
 * @typedef {string | string[] | null | undefined} Meaning
 */

/**
 * @param {LabelText[][]} written The truth's, then each model's.
 * @param {Pairs[]} pairs For each model.
 * @param {string[]} always Classes even with no row.
 * @param {Context} context
 * @param {boolean} [isPrinted] They come from a printout with no quotes.
 * @returns {{ classes: Classes, truth: Meaning[], predicted: Meaning[][] }}
 */
export function classify(written, pairs, always, { options, notes }, isPrinted = false) {
  const [trueTexts, ...predictedTexts] = renamed(written, options);
  const ignored = options.ignore === undefined ? undefined : clean(options.ignore);
  const truths = new Map(always.map((text) => [text, 0]));
  const rowsByText = rowsByValue(pairs[0], 0, trueTexts);
  for (const [text, rows] of rowsByText) {
    for (const label of [text ?? []].flat()) addTo(truths, label, rows);
  }
  if (ignored !== undefined) {
    truths.delete(ignored);
    notes.push(note('ignored-rows', { rows: rowsByText.get(ignored) ?? 0, label: options.ignore }));
  }

  /** @type {import('./classes.js').EachPair} */
  const eachPair = (visit) =>
    forEachCell(pairs[0], (trueCode, predictedCode, rows) => {
      const [truth, predicted] = [trueTexts[trueCode], predictedTexts[0][predictedCode]];
      if (!Array.isArray(truth)) visit(truth ?? '', String(predicted ?? ''), rows);
      else for (const label of truth) visit(label, predicted?.includes(label) ? label : '', rows);
    });
  const classes = new Classes(truths, eachPair, options, isPrinted);

  /** @type {(text: LabelText, rows: number) => Meaning} */
  const meaningOf = (text, rows) => {
    if (Array.isArray(text)) return text.flatMap((label) => meaningOf(label, rows) ?? []);
    if (text === ignored) return undefined;
    return text === null ? null : classes.classOf(text, rows);
  };
  const trueRows = rowsByCode(pairs[0], 0, trueTexts.length);
  const truth = trueTexts.map((text, code) => meaningOf(text, trueRows[code]));
  const predicted = predictedTexts.map((texts, i) => {
    const rows = rowsByCode(countedPairs(pairs[i], truth), 1, texts.length);
    return texts.map((text, code) => meaningOf(text, rows[code]));
  });
  return { classes, truth, predicted };
}
