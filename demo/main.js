import { confusionMatrix, F1Error, formatReport } from '../js/index.js';

const MOST_CLASSES_SHOWN = 50;

const [truthBox, predictedBox] = document.querySelectorAll('textarea');
const errorLine = /** @type {HTMLElement} */ (document.getElementById('error'));
const results = /** @type {HTMLElement} */ (document.getElementById('results'));

/** @param {string} text */
function splitLabels(text) {
  const separator = [/\n/, /[,，]/].find((candidate) => candidate.test(text.trim())) ?? /\s+/;
  return text.trim()
    ? text
        .trim()
        .split(separator)
        .map((label) => label.trim())
    : [];
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/**
 * @param {string} caption
 * @param {unknown[][]} rows The first row and the first column are headings.
 */
function table(caption, rows) {
  /** @type {(row: unknown[], i: number) => HTMLElement} */
  const tableRow = (row, i) =>
    element('tr', ...row.map((cell, j) => element(i && j ? 'td' : 'th', String(cell))));
  return element('table', element('caption', caption), ...rows.map(tableRow));
}

function evaluate() {
  const matrix = confusionMatrix(splitLabels(truthBox.value), splitLabels(predictedBox.value));
  const { labels } = matrix;
  const report = matrix.report();
  const variants = [report.micro.f1, report.macro.f1, report.weighted.f1, report.f1OfMacroAverages];
  return [
    labels.length > MOST_CLASSES_SHOWN
      ? element('p', `${labels.length} classes are too many to show as a matrix.`)
      : table('Confusion matrix', [
          ['true ↓ predicted →', ...labels],
          ...matrix.toArray().map((row, i) => [labels[i], ...row]),
        ]),
    table('F1 variants', [
      ['', 'micro', 'macro', 'weighted', 'of macro P and R'],
      ['F1', ...variants.map((score) => score.toFixed(4))],
    ]),
    element('pre', formatReport(report, { digits: 4 })),
    ...report.notes.map(({ message }) => element('p', message)),
  ];
}

function render() {
  results.replaceChildren();
  errorLine.textContent = '';
  try {
    results.append(...evaluate());
  } catch (error) {
    if (!(error instanceof F1Error)) throw error;
    errorLine.textContent = error.message;
  }
}

truthBox.value = 'cat, cat, cat, cat, dog, dog, dog, owl';
predictedBox.value = 'cat, cat, cat, dog, dog, dog, owl, owl';
document.addEventListener('input', render);
render();
