import { show, showAll } from '../../errors.js';
import { named, some } from './phrases.js';

/** @import { Wordings } from './phrases.js' */

/** @type {Wordings} The gravest first. */
export const NOTES = {
  'normalized-matrix': (d) =>
    `Each ${d.side} class adds up to the same ${d.total}, so the classes' sizes are lost. Only ${d.side === 'true' ? 'recall' : 'precision'} is sure; the rest takes the classes as equally large.`,
  'swapped-inputs': () =>
    'By their names, the first input holds the predictions and a later one the truth. They were read that way.',
  'guessed-columns': (d) =>
    `Read ${named(d.truth)} as the truth and ${named(d.prediction)} as the prediction. The options "true" and "pred" change that.`,
  'guessed-header': (d) =>
    `Read the first row (${showAll(d.names)}) as a header. Turn the option "header" off if it is data.`,
  'guessed-axes': {
    square: () => 'Read the rows as the true classes. The option "matrix" changes that.',
    binary: (d) =>
      `Read the rows as the true classes, and the bottom right cell (${d.tp}) as TP, as scikit-learn does: F1 is ${d.f1.toFixed(4)}. If TP is the top left cell (${d.otherTp}), as in many textbooks, F1 is ${d.otherF1.toFixed(4)}. The options "matrix" and "positive" change that.`,
  },
  'cut-scores': {
    half: (d) =>
      `Predicted ${show(d.label)} where its score is above 0.5, in ${some(d.rows, 'row')}. The option "threshold" changes that.`,
    threshold: (d) =>
      `Predicted ${show(d.label)} where its score is ${d.threshold} or more, in ${some(d.rows, 'row')}.`,
    anew: (d) =>
      `Made the predictions anew: ${show(d.label)} where its score is ${d.threshold} or more.`,
    highest: (d) => `Predicted the class with the highest score in ${some(d.rows, 'row')}.`,
    each: (d) => `Predicted each label whose score passes ${d.threshold}.`,
  },
  logits: (d) =>
    `Read the scores from ${named(d.column)} as logits, and turned them into probabilities. Thresholds are probabilities too.`,
  confidence: {
    two: (d) =>
      `Read ${named(d.column)} as the confidence in the predicted label, so the other class has 1 minus it.`,
    many: (d) =>
      `Read ${named(d.column)} as the confidence in the predicted label. Curves and log loss need a score for each class.`,
  },
  'missing-truth': (d) => `Left out ${some(d.rows, 'row')} with no true label.`,
  'not-in-first-run': (d) => `Left out ${some(d.rows, 'row')} that the first run lacks.`,
  'missing-prediction': {
    wrong: (d) =>
      `Counted ${some(d.rows, 'row')} with no prediction in ${show(d.model)} as wrong. Set the option "missing" to drop to leave such rows out.`,
    drop: (d) => `Left out ${some(d.rows, 'row')} with no prediction in ${show(d.model)}.`,
  },
  'unmarked-sentences': (d) =>
    `Counted ${some(d.sentences, 'sentence')} with no prediction in ${show(d.model)} as having no entities.`,
  'one-sentence': (d) =>
    `Read all ${d.rows} tags as one sentence. Blank lines, or a column such as sentence_id, would set sentences apart.`,
  'sentences-not-kept': () =>
    'There are too many sentences to keep the counts of each, so there is no interval or paired test.',
  'merged-spellings': (d) =>
    `In ${some(d.rows, 'row')}, labels that differ from a class only by letter case or a final period count as that class: ${showAll(d.spellings)}.`,
  'similar-labels': (d) =>
    `${showAll(d.labels)} differ only by letter case or a final period, and count as different classes.`,
  'missing-word-as-class': (d) =>
    `Counted ${showAll(d.labels)} as a class, in ${some(d.rows, 'cell')}. Leave a cell empty if its value is missing.`,
  'unlisted-classes': (d) =>
    `The option "labels" sets the order only: ${showAll(d.labels)} follow those listed, and count too.`,
  joined: (d) =>
    `Joined the tables on ${show(d.name)}: ${some(d.rows, 'row')} in both, ${d.onlyTrue} only in the truth, ${d.onlyPredicted} only in the predictions.`,
  'split-models': (d) => `Read ${d.models} models, told apart by ${named(d.column)}.`,
  'ignored-rows': (d) => `Left out ${some(d.rows, 'row')} whose true label is ${show(d.label)}.`,
  masks: (d) =>
    `Read as ${some(d.images, 'mask')} of ${d.shape.join('×')}. Each pixel is a row, and the scores are those of all pixels together.`,
  counted: (d) => `Read ${named(d.column)} as counts: ${some(d.rows, 'row')} stand for ${d.total}.`,
  weighted: (d) => `Weighted ${some(d.rows, 'row')} by ${named(d.column)}.`,
  'count-not-used': (d) =>
    `Each row counts once. If ${named(d.column)} holds counts, name it in the option "count".`,
  'skipped-column': (d) =>
    `Left out ${named(d.column)}, which shares no labels with the truth. The option "pred" can name it.`,
  'skipped-rows': {
    title: (d) => `Skipped ${some(d.rows, 'row')} above the table.`,
    totals: (d) => `Left out ${some(d.rows, 'row')} of totals (${show(d.value)}).`,
    footnote: (d) => `Left out ${some(d.rows, 'line')} below the table (${show(d.value)}).`,
    around: (d) => `Skipped ${some(d.rows, 'line')} around the table.`,
    other: (d) => `Left out ${some(d.rows, 'line')} without both a true label and a prediction.`,
    header: (d) => `Left out ${some(d.rows, 'row')} in which the header comes again.`,
  },
  'picked-sheet': (d) =>
    `Read the sheet ${show(d.sheet)}, of ${showAll(d.sheets)}. The option "sheet" changes that.`,
  'scores-left-out': {
    'unclear-classes': (d) =>
      `Left out the scores in ${named(d.column)}: their class is unclear. The options "positive" and "labels" can name it.`,
    missing: (d) => `Left out the scores in ${named(d.column)}: some are missing or infinite.`,
    rounded: (d) =>
      `Left out the scores in ${named(d.column)}: they have more digits than a double holds.`,
    'maybe-confidence': (d) =>
      `Left out the scores in ${named(d.column)}: they may be one class's, or the confidence in the predicted label. Name them in the option "score" to choose.`,
    disagree: (d) =>
      `Left out the scores in ${named(d.column)}: they do not rise with the predicted class. Name them in the option "score" to use them.`,
  },
  'unused-option': (d) => `The option "${d.option}" does not apply to this input.`,
  'rows-not-kept': (d) =>
    `The input has more than ${d.limit} values, so single rows were not kept. Curves and model comparison need them.`,
};
