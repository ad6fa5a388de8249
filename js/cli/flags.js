// Every flag of the command. The help, the parsing and the flags that answer a question all come
// from this table. A flag is its option's name in kebab case.

/**
 * @typedef {object} Flag
 * @property {string} help
 * @property {string} [value] What the help calls its value. A flag without one is a switch.
 * @property {'number' | 'list' | 'repeated' | 'pairs' | 'amounts'} [kind] Of a value that is not plain text.
 *   A list has commas, pairs are `FROM=TO`, and amounts are `A=1,B=2`. All but a number may be given again.
 * @property {false | never[]} [off] What `--no-NAME` sets the option to.
 * @property {string} [short]
 */

/** @type {Record<string, Record<string, Flag>>} */
export const SECTIONS = {
  Columns: {
    true: { value: 'COL', help: 'The true labels' },
    pred: {
      value: 'COL',
      kind: 'repeated',
      off: [],
      help: 'The predictions; repeat it to compare models',
    },
    score: {
      value: 'COL',
      kind: 'repeated',
      off: [],
      help: 'The scores; repeat it for one column a class',
    },
    count: { value: 'COL', off: false, help: 'How many rows each row stands for' },
    weight: { value: 'COL', off: false, help: 'Sample weights' },
    id: {
      value: 'COL',
      kind: 'repeated',
      off: false,
      help: "What files are joined on; if off, the rows' order",
    },
    model: { value: 'COL', off: false, help: 'What tells models apart in a long table' },
    by: {
      value: 'COL',
      kind: 'repeated',
      help: 'Score each group too, such as a language or a fold',
    },
    unit: { value: 'COL', help: 'Rows that belong together, such as those of a patient' },
  },
  Labels: {
    positive: { value: 'LABEL', help: 'The positive class, which a lone score column belongs to' },
    threshold: { value: 'X', kind: 'number', help: 'Predict the positive class where score >= X' },
    logits: { off: false, help: 'The scores are logits; if off, they are taken as they are' },
    confidence: { off: false, help: 'A lone score is the confidence in the predicted label' },
    labels: {
      value: 'A,B,C',
      kind: 'list',
      help: "The classes' order; names score columns and a bare matrix",
    },
    classes: {
      value: 'A,B,C',
      kind: 'list',
      help: 'The only classes; any other answer is just wrong',
    },
    exclude: { value: 'A,B', kind: 'list', help: 'Classes left out of the averages' },
    rename: { value: 'FROM=TO', kind: 'pairs', help: 'Rename a label on both sides' },
    recode: {
      value: 'FROM=TO',
      kind: 'pairs',
      off: false,
      help: 'Rename a label in the predictions only',
    },
    ignore: { value: 'LABEL', help: 'Leave out the rows with this true label' },
    missing: { value: 'wrong|drop', help: 'What a row with no prediction is (default: wrong)' },
    multilabel: { off: false, help: 'Rows of 0/1, and cells such as a;b, are sets of labels' },
    flatten: { help: 'Every cell of an array, or item of a list, is a row' },
  },
  Entities: {
    entities: { off: false, help: 'Labels such as B-PER are tags of entities' },
    scheme: { value: 'NAME', help: 'Read tags strictly: IOB2, IOE2, IOBES, BILOU or BMES' },
    match: { value: 'RULE', help: 'exact (the default), overlap or boundary' },
  },
  Form: {
    matrix: { value: 'AXES', help: 'A finished matrix: truth-in-rows or truth-in-columns' },
    header: { off: false, help: 'The first row names the columns' },
    skip: { value: 'N', kind: 'number', help: 'Rows above the table' },
    separator: { value: 'CHAR', help: 'One character, or "tab"' },
    form: {
      value: 'NAME',
      help: 'How text is cut: lines, list, delimited, words, gaps or columns',
    },
    transpose: { off: false, help: 'Each row of the input is a column of the table' },
    quotes: { off: false, help: 'Quotation marks enclose cells' },
    records: { value: 'PATH', help: 'Where the array of records is in a JSON document' },
    sheet: { value: 'NAME', help: "A workbook's sheet, by name or position" },
    encoding: { value: 'NAME', help: 'Such as gbk or utf-16le (default: utf-8)' },
    keepRows: { help: 'Keep rows for AUC and comparisons, however large the input' },
  },
  Figures: {
    beta: { value: 'X', kind: 'number', help: 'F-beta in the place of F1' },
    zeroDivision: { value: '0|1|nan', kind: 'number', help: 'The value of 0/0 (default: 0)' },
    minPrecision: {
      value: 'X',
      kind: 'number',
      help: 'Find the threshold with the most recall at this precision',
    },
    minRecall: {
      value: 'X',
      kind: 'number',
      help: 'Find the threshold with the most precision at this recall',
    },
    costs: { value: 'fp=X,fn=Y', kind: 'amounts', help: 'Find the threshold with the least cost' },
    compare: { off: false, help: 'Test each model against the baseline (default: on)' },
    compared: { value: 'FIGURE', help: 'What models are ranked by (default: the headline)' },
    baseline: { value: 'NAME', help: 'The model to compare with (default: the first)' },
    failUnder: {
      value: 'FIGURE=X',
      kind: 'repeated',
      help: 'Fail under a bound: macro-f1=0.8, recall:spam=0.9',
    },
    failIfWorse: { help: 'Fail if the last model is worse than the baseline' },
  },
  Output: {
    format: { value: 'NAME', help: 'text, json, markdown, csv, latex, svg or html' },
    digits: { value: 'N', kind: 'number', help: 'Decimal places (default: 4)' },
    order: { value: 'given|name|size', help: 'The order of the classes in tables' },
    booktabs: { help: 'LaTeX with the rules of booktabs' },
    help: { short: 'h', help: 'Show this text' },
    version: { short: 'v', help: 'Show the version' },
  },
};

/** @type {Record<string, Flag>} */
export const FLAGS = Object.assign({}, ...Object.values(SECTIONS));
