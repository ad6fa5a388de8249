// The reader's errors and notes. Each is worded from its details alone, so that a page can word it anew.
import { F1Error, show, showAll } from '../errors.js';

/** @import { Note } from '../types.js' */
/** @import { Column, ReadOptions } from './types.js' */

/** @typedef {(details: any) => string} Wording */
/** @typedef {Record<string, Wording | Record<string, Wording>>} Wordings By code, then by reason. */

const MOST_COLUMNS_LISTED = 30;

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {Column} column */
const named = ({ name, position }) => `column ${position}${name ? ` (${show(name)})` : ''}`;

/** @param {Column[]} columns */
function listed(columns) {
  const shown = columns.slice(0, MOST_COLUMNS_LISTED).map((column, i) => {
    const isNext = i > 0 && column.input !== columns[i - 1].input;
    return `${isNext ? 'and in the predictions ' : ''}${named(column)}`;
  });
  return `There are: ${shown.join(', ')}${columns.length > shown.length ? ', …' : ''}.`;
}

const PICK = 'Give a name or a position in the options "true" and "pred".';

/** @type {Wordings} */
export const ERRORS = {
  'bad-source': {
    runs: (d) => `The runs are ${d.found}. Give an object with a source for each run's name.`,
    type: (d) => `The source is ${d.found}. Give text, bytes, a Blob, a stream or an array.`,
    path: (d) =>
      `${show(d.path)} is a path, and text is taken for the data itself. Give what the file holds, such as fs.createReadStream(path) or a File.`,
  },
  'unknown-tag': {
    other: (d) =>
      `Line ${d.line}: ${show(d.value)} is no entity tag, such as O or B-PER. If the labels are plain classes, set the option "entities" to false.`,
    scheme: (d) =>
      `Line ${d.line}: ${show(d.value)} is no tag of ${d.scheme}. Name the tags' own scheme in the option "scheme", or none.`,
    missing: (d) => `Line ${d.line} lacks a tag. Give each token one, which is O outside entities.`,
  },
  'bad-span': {
    backwards: (d) => `Line ${d.line}: a span ends at ${d.end}, before it starts at ${d.start}.`,
    empty: (d) =>
      `Line ${d.line}: a span starts and ends at ${d.start}, so it is empty. The end is exclusive: add 1 to inclusive ends.`,
    position: (d) =>
      `Line ${d.line}: a span needs a start and an end that are whole numbers from 0.`,
    type: (d) => `Line ${d.line}: a span has no label.`,
    'no-list': (d) =>
      `Line ${d.line} has no list of entities. A sentence with none has an empty list.`,
    'past-the-tags': (d) =>
      `Line ${d.line}: a span ends after the last tag. Beside tags, spans must count tokens and not characters.`,
  },
  'unequal-sentences': {
    tokens: (d) =>
      `Sentence ${d.sentence}, from line ${d.line} of the truth, has another number of tokens in the predictions.`,
    tags: (d) =>
      `Line ${d.line}: sentence ${d.sentence} has ${some(d.yTrue, 'true tag')} but ${d.yPred} predicted.`,
    forms: () => 'One side has a tag for each token, and the other spans. Give both in one form.',
    words: () =>
      'The tokens are not those of the truth, row by row. Give the same sentences in the same order.',
    scattered: (d) =>
      `The tokens of a sentence do not stand together in ${named(d.column)}. Sort the rows into the order of the text.`,
  },
  'bad-encoding': (d) =>
    `The bytes are not ${d.encoding} text. Name their encoding in the option "encoding", such as gbk, utf-16le or windows-1252.`,
  'bad-file': {
    damaged: (d) => `This ${d.form} file is damaged or cut short. Save it again.`,
    unsupported: (d) => `This is ${d.form} data, which is not read. Save the labels as CSV.`,
    codec: (d) =>
      `This Parquet file is compressed with ${d.codec}, which is not read. Write it with Snappy, Zstandard or gzip.`,
    npz: () => 'This is a NumPy .npz archive, which is not read. Save each array with np.save.',
    formulas: (d) =>
      `The formula in cell ${d.cell} of the sheet ${show(d.sheet)} has no saved value. Open the workbook in a spreadsheet program and save it again.`,
    'npy-type': (d) =>
      `The array's type is ${show(d.type)}. Save numbers, booleans or text, such as array.astype(str).`,
    shape: () =>
      'This has more than two dimensions, as masks have. Give the true masks and the predicted ones, each as an array of its own.',
    ragged: () => 'The rows of a mask differ in length.',
    'no-table': () => 'This holds no list of labels and no table.',
  },
  'saved-evaluation': {
    run: () =>
      "This is a saved evaluation, which has no rows to pair with another input's. Give the predictions that it was made from.",
    option: (d) =>
      `This is a saved evaluation, and the option "${d.option}" cannot be applied to it. Give the rows that it was made from.`,
  },
  'bad-row': {
    'too-few-fields': (d) => `Line ${d.line} has ${some(d.found, 'field')}, not ${d.expected}.`,
    'too-many-fields': (d) =>
      `Line ${d.line} has ${some(d.found, 'field')}, not ${d.expected}. Put quotes around a cell that holds the separator.`,
    'unclosed-quote': (d) =>
      `A quote in the row that starts on line ${d.line} is never closed. If quotes are plain characters here, turn the option "quotes" off.`,
    'quoted-rows': (d) =>
      `A quote on line ${d.line} would make one cell of lines that are whole rows. Turn the option "quotes" off to keep them as rows, or on to read that cell.`,
    'unclosed-bracket': (d) => `The bracket on line ${d.line} is never closed.`,
    unexpected: (d) =>
      `Line ${d.line} has ${show(d.value)}, which is not part of a list. Give the values themselves.`,
    'unequal-lists': (d) =>
      `Line ${d.line} has ${some(d.yTrue, 'true label')} against ${some(d.yPred, 'prediction')}, so its lists cannot be flattened.`,
    json: (d) => `Line ${d.line} is not one whole JSON record.`,
    'not-a-number': (d) => `Line ${d.line} has ${show(d.value)} where a number belongs.`,
    'not-an-array': (d) => `Line ${d.line} has ${show(d.value)} where ${d.width} scores belong.`,
    weight: (d) => `Line ${d.line} needs a weight: a finite number, 0 or more.`,
    count: (d) =>
      `Line ${d.line} has the count ${show(d.value)}. Give a number, 0 or more, without a thousands mark.`,
  },
  'bad-label': {
    nested: () => 'A label is an object or a nested list. Give text, a number or a list of those.',
    rounded: (d) =>
      `The workbook holds ${d.value} as a rounded number, so different labels or ids may have become one. Save that column as text.`,
    piece: (d) =>
      `${show(d.value)} looks like a piece of a list, not a label. Give the whole list, with nothing around it.`,
    repeated: (d) =>
      `A list holds ${show(d.value)} twice, so it is no set of labels. Flatten the lists to one label a row, or set the option "multilabel". If they are the ids of entity tags, list the tags in the option "labels".`,
  },
  'bad-matrix': {
    shape: () => 'The option "matrix" is set, but this is no matrix of counts.',
    outcomes: (d) => `Give each of TP, FP, FN and TN once, as a number; check ${d.outcome}.`,
    labels: (d) => `The option "labels" names ${d.found} classes; the matrix has ${d.expected}.`,
    cell: (d) => `The matrix has ${show(d.value)} where a count belongs.`,
    names: (d) =>
      `The matrix's rows (${showAll(d.rowLabels)}) and columns (${showAll(d.columnLabels)}) are named differently. Give both the same class names, or say where the truth is in the option "matrix" to pair them in order.`,
    several: () => 'This holds several confusion matrices. Give one at a time.',
    report: () =>
      'This is a finished report, which no longer says which class was taken for which. Give the labels or the confusion matrix.',
  },
  shortened: () =>
    'This printout is shortened, so some of it is missing. Print it all: .tolist() in NumPy and torch, .to_csv() in pandas, .write_csv() in polars, write.csv() in R, JSON.stringify() in JavaScript.',
  'no-rows': {
    empty: () => 'There are no rows.',
    'all-left-out': (d) =>
      `Of ${some(d.rows, 'row')}, none is left: each lacks a label or counts for 0.`,
    'no-match': (d) => `No ${show(d.name)} is in both tables; the first here is ${show(d.value)}.`,
  },
  'one-list': () => 'This is one list. Give both the true labels and the predictions.',
  'unclear-void': (d) =>
    `The true masks hold ${d.label}, which is never predicted. If it marks pixels with no label, set the option "ignore".`,
  'unequal-shapes': (d) =>
    `The true masks are ${d.yTrue.join('×')}, but the predicted ones are ${d.yPred.join('×')}. Give both one shape. Turn logits into labels first, with argmax.`,
  'unequal-lengths': (d) =>
    `The sides differ in length: ${some(d.yTrue, 'true label')} against ${some(d.yPred, 'prediction')}. Each row needs both.`,
  'unclear-columns': (d) =>
    `Which columns hold the true labels and the predictions? ${listed(d.columns)} ${PICK}`,
  'unclear-form': () => 'This can be read in more than one way, and the counts differ.',
  'copy-of-truth': (d) =>
    `In every row, ${named(d.prediction)} equals ${named(d.truth)}, so it may be the truth again and no prediction. ${PICK}`,
  'coded-differently': (d) =>
    `The two sides look differently coded: the truth has ${showAll(d.trueLabels)}, and the predictions ${showAll(d.predictedLabels)}. Pair them in the option "recode", or turn it off to score them as they are.`,
  'unclear-missing': (d) =>
    `Is ${show(d.value)} a class, or a missing value? List it in the option "labels" if it is a class.`,
  'unclear-models': (d) =>
    `The rows may be those of several models, told apart by ${named(d.column)}. Name it in the option "model" or "by", or turn "model" off to pool them.`,
  'different-truth': {
    id: (d) =>
      `The runs disagree on the truth: the id ${show(d.value)} has ${show(d.found)} on line ${d.line}, and ${show(d.expected)} in the first run.`,
    line: (d) =>
      `The runs disagree on the truth: line ${d.line} has ${show(d.found)}, and the first run ${show(d.expected)}. Give them the same rows in the same order, or a column of ids.`,
  },
  'unknown-column': (d) =>
    `The option "${d.option}" is ${show(d.value)}, which is not exactly one free column. ${listed(d.columns)}`,
  'unknown-records': (d) =>
    `There is no list of records at ${show(d.value)}. There are: ${showAll(d.paths)}.`,
  'unknown-sheet': (d) => `There is no sheet ${show(d.value)}. There are: ${showAll(d.sheets)}.`,
  'unknown-label': (d) =>
    `The option "${d.option}" has ${show(d.value)}, which is none of the classes: ${showAll(d.labels)}.`,
  'unclear-count': (d) =>
    `Does ${named(d.column)} say how many rows each row stands for? If so, name it in the option "count"; if not, turn "count" off.`,
  'unclear-blanks': (d) =>
    `The blanks in ${named(d.column)} look like merged cells, which stand for the label above them. Write the label in every row, or set the option "missing" if those labels are missing.`,
  'unclear-subtotals': (d) =>
    `The rows with no label in ${named(d.column)} add up the others, so they look like subtotals. Remove them, or set the option "missing" if those labels are missing.`,
  'unclear-header': {
    again: (d) =>
      `The first row looked like a header, but ${show(d.value)} comes again as a label. Turn the option "header" on or off.`,
    'first-row': (d) =>
      `Is the first row (${showAll(d.names)}) a header or data? Turn the option "header" on or off.`,
  },
  'unclear-order': (d) =>
    `Both tables have the column ${show(d.name)}, in different orders. Name it in the option "id" to join on it, or turn "id" off to pair rows by position.`,
  'duplicate-id': (d) =>
    `Line ${d.line} has the id ${show(d.value)}, which is empty or came before, so the tables cannot be joined. Turn the option "id" off to pair rows by position.`,
  'not-labels': {
    uncut: (d) =>
      `Labels such as ${show(d.value)} look like whole rows or lists. Give one label a line, or name what sets them apart in the option "separator".`,
    ids: (d) =>
      `In ${named(d.column)}, ${d.rows} rows have ${d.distinct} different values: these are ids or free text, not labels. ${PICK}`,
    scores: (d) =>
      `In ${named(d.column)}, values such as ${d.value} look like scores, not labels. Name scores in the option "score", and labels in "true" and "pred".`,
  },
  'maybe-multilabel': (d) =>
    `Is ${show(d.value)} one class, or a set of labels? Turn the option "multilabel" off or on.`,
  'needs-multilabel': () =>
    'Each row has several values. If they are sets of labels, set the option "multilabel"; otherwise give one label a row, such as the argmax.',
  'needs-threshold': (d) =>
    `The scores run from ${d.low} to ${d.high}, so they are not probabilities${d.line ? ` (see line ${d.line})` : ''}. Say where to cut them in the option "threshold".`,
  'not-probabilities': (d) =>
    `Line ${d.line} has the score ${d.value}, where the other rows hold probabilities from 0 to 1.`,
  'bad-score': (d) =>
    `The score on line ${d.line}, about ${d.value}, has more digits than a double holds, so it ties with another. Subtract the lowest score from each, or give their ranks.`,
  'unclear-confidence': (d) =>
    `Is ${named(d.column)} the confidence in whichever label was predicted, or the positive class's score?`,
  'unclear-classes': {
    'which-class': (d) =>
      `Which class do the scores belong to? Name one of ${showAll(d.labels)} in the option "positive".`,
    'many-classes': (d) =>
      `One score a row cannot choose among ${showAll(d.labels)}. Give predictions, or a score for each class.`,
    'which-columns': (d) =>
      `The ${d.count} score columns do not say which of ${showAll(d.labels)} each belongs to. List their classes in the option "labels".`,
    confidence: (d) =>
      `No value in ${named(d.column)} is below 0.5, so it looks like the confidence in whichever class was predicted. Name the predictions in the option "pred", or this column in the option "score".`,
    threshold: () =>
      'The option "threshold" cuts the score of one class. Name that class in the option "positive".',
  },
};

/** @type {Wordings} */
export const NOTES = {
  'normalized-matrix': (d) =>
    `Each ${d.side} class adds up to the same ${d.total}, so the classes' sizes are lost. Only ${d.side === 'true' ? 'recall' : 'precision'} is sure; the rest takes the classes as equally large.`,
  'swapped-inputs': () =>
    'By their names, the first input holds the predictions and the second the truth. They were read that way.',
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

/** @param {{ sheet?: string }} details */
const inSheet = ({ sheet }) => (sheet ? `In the sheet ${show(sheet)}: ` : '');

/** @type {Wordings} The answers that a question offers. */
export const CHOICES = {
  columns: (d) =>
    `Truth in ${named(d.truth)}, predictions in ${d.columns.map(named).join(' and ')}`,
  scores: (d) =>
    `Truth in ${named(d.truth)}, scores in ${d.columns.length > 2 ? `${d.columns.length} columns from ${named(d.columns[0])}` : d.columns.map(named).join(' and ')}`,
  labels: (d) =>
    `${inSheet(d)}The truth starts ${showAll(d.trueLabels)}, and the predictions ${showAll(d.predictedLabels)}`,
  matrix: (d) => `${inSheet(d)}A confusion matrix of ${d.size} classes`,
  'rows-are-classes': (d) =>
    `${inSheet(d)}The rows ${showAll(d.names)} are the classes of one model`,
  'truth-in-rows': () => 'The rows are the true classes, in the order of the columns',
  'truth-in-columns': () => 'The columns are the true classes, in the order of the rows',
  header: (d) => `The row ${showAll(d.names)} is the header`,
  'no-header': (d) => `The row ${showAll(d.names)} is data`,
  count: (d) => `Each row stands for as many as ${named(d.column)} says`,
  'no-count': () => 'Each row counts once',
  'blanks-are-missing': () => 'Those labels are missing',
  'drop-blanks': () => 'Leave out every row that lacks a label',
  ignore: (d) => `Leave out the pixels whose true label is ${d.label}`,
  'word-is-class': (d) => `${show(d.value)} is a class`,
  join: (d) => `Join the tables on ${show(d.name)}`,
  'by-position': () => 'Pair the rows in the order in which they stand',
  models: (d) =>
    `A model for each value of ${named(d.column)}, with rows paired by id or else in order`,
  groups: (d) => `Score each value of ${named(d.column)} apart, and all together`,
  pooled: () => 'All rows are those of one model',
  recode: (d) => {
    const pairs = d.pairs.map(
      (/** @type {string[]} */ [from, to]) => `${show(from)} is ${show(to)}`,
    );
    return `In the predictions, ${pairs.slice(0, 6).join(', ')}${pairs.length > 6 ? ', …' : ''}`;
  },
  'plain-quotes': () => 'A quote is a character like any other',
  'quoted-cell': () => 'Those lines are one quoted cell',
  'as-coded': () => 'They are different classes',
  sets: () => 'Each row has a set of labels',
  'one-label': (d) => `${show(d.value)} is one class`,
  flatten: () => 'Each value is a row of its own',
  positive: (d) => `The scores are those of ${show(d.label)}`,
  'sorted-columns': (d) => `The score columns are ${showAll(d.labels)}, in this order`,
  score: (d) => `The values of ${named(d.column)} are the positive class's scores`,
  confidence: () => 'They are the confidence in the predicted label',
  logits: () => 'They are logits: turn them into probabilities',
  margins: () => 'They are margins, as an SVM gives: cut them at 0',
  'as-they-are': () => 'Rank the scores as they are',
  percent: () => 'They are percentages: cut them at 50',
};

/**
 * @param {Wordings} wordings
 * @param {string} code
 * @param {Record<string, unknown>} details
 */
function word(wordings, code, details) {
  const wording = wordings[code];
  return (typeof wording === 'function' ? wording : wording[String(details.reason)])(details);
}

/**
 * @param {string} code
 * @param {Record<string, unknown>} [details]
 */
export function fault(code, details = {}) {
  return new F1Error(code, word(ERRORS, code, details), details);
}

/** @typedef {{ code: string, details?: Record<string, unknown>, options: ReadOptions }} Choice */

/**
 * A question: reading again with one choice's options added settles it.
 * @param {string} code
 * @param {Record<string, unknown>} details
 * @param {Choice[]} offered The likeliest first.
 */
export function ask(code, details, offered) {
  const choices = offered.map(({ options, code, details = {} }) => ({
    options,
    description: word(CHOICES, code, details),
    code,
    details,
  }));
  return fault(code, choices.length > 0 ? { ...details, choices } : details);
}

/**
 * @param {string} code
 * @param {Record<string, unknown>} [details]
 * @returns {Note}
 */
export function note(code, details = {}) {
  return { code, message: word(NOTES, code, details), details };
}

/**
 * The gravest first, and none twice.
 * @param {Note[]} notes
 */
export function inOrder(notes) {
  const codes = Object.keys(NOTES);
  const distinct = new Map(notes.map((one) => [`${one.details.input}${one.message}`, one]));
  return [...distinct.values()].sort((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
}

/**
 * Records which input an error is about.
 * @param {unknown} error
 * @param {string} input
 */
export function blame(error, input) {
  if (error instanceof F1Error && !error.code.endsWith('-option')) error.details.input ??= input;
  return error;
}
