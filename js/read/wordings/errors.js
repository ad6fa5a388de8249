import { show, showAll } from '../../errors.js';
import { named, some } from './phrases.js';

/** @import { Column } from '../types.js' */
/** @import { Wordings } from './phrases.js' */

const MOST_COLUMNS_LISTED = 30;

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
    damaged: () =>
      'This is a saved evaluation, but some of its counts are missing or damaged. Give the rows that it was made from.',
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
    'This printout is shortened, so some of it is missing. Print it all: .tolist() in NumPy and torch, .to_csv() in pandas, .write_csv() in polars, write.csv() in R, .show(df.count(), False) in Spark, JSON.stringify() in JavaScript.',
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
