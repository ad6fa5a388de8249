// A small matrix, typed into a grid.
import { html } from 'lit';
import { ConfusionMatrix } from '../../js/index.js';
import '../../web/matrix.js';
import { Grid } from '../../js/format/matrix/grid.js';
import { menu, splitNames, textField } from './controls.js';
import { WORDS } from './words/input.js';

/** @import { Label } from '../../js/index.js' */
/** @import { Context } from './controls.js' */

const MOST_CLASSES = 10;
const SIZES = Array.from(
  { length: MOST_CLASSES - 1 },
  (_, i) => /** @type {const} */ ([i + 2, `${i + 2}`]),
);

/**
 * The counts that fit under new names, and zeros elsewhere.
 * @param {number[][]} rows
 * @param {Label[]} labels
 */
const reshaped = (rows, labels) =>
  ConfusionMatrix.fromArray(
    labels.map((_, i) => labels.map((_, j) => rows[i]?.[j] ?? 0)),
    { labels },
  );

/**
 * Distinct names for this many classes, starting with the given ones.
 * @param {Label[]} given
 * @param {number} size
 */
const namesFor = (given, size) =>
  [...new Set([...given.map(String), ...'ABCDEFGHIJ'])].slice(0, size);

/**
 * Opens the grid on the matrix that is shown, if that is small enough to edit.
 * @param {Context} context
 */
export function startTyping({ inputs, results }) {
  const { matrix, summary } = (results.status === 'ready' && results.shown) || {};
  const size = matrix?.labels.length ?? 0;
  if (!matrix || size < 2 || size > MOST_CLASSES || matrix.labels.includes(null)) {
    inputs.typeMatrix(inputs.grid);
    return;
  }
  const grid = new Grid(matrix, { order: results.order, positive: summary?.positive?.label });
  const rows = grid.table('all').map((cells) => cells.map(({ count }) => count));
  inputs.typeMatrix(reshaped(rows, grid.labels));
}

/** @param {Context} context */
export function typedMatrix({ inputs, results, language }) {
  const words = WORDS[language];
  const { labels } = inputs.grid;
  /** @param {Label[]} names */
  const rename = (names) => inputs.typeMatrix(reshaped(inputs.grid.toArray(), names));
  /** @param {string} text */
  const takeNames = (text) => {
    const names = [...new Set(splitNames(text))];
    rename(namesFor(names, Math.min(MOST_CLASSES, Math.max(names.length, labels.length))));
  };
  return html`<div class="typed">
    <f1-matrix editable bare .matrix=${inputs.grid} .positive=${results.view.positive}
      .style=${`max-width: ${12 + 4.5 * labels.length}rem`}
      @f1-change=${(/** @type {CustomEvent} */ { detail }) => inputs.typeMatrix(detail.matrix)}
      @f1-invalid=${() => results.clear()}></f1-matrix>
    <div class="fields">
      ${menu(words.classCount, SIZES, labels.length, (size) => rename(namesFor(labels, size)))}
      ${textField(words.classNames, labels.join(', '), '', takeNames)}
      <p class="small muted">${words.gridHint}</p>
    </div>
  </div>`;
}
