// A small matrix, typed into a grid.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { quoteLabels } from '../../../web/labels.js';
import '../../../web/matrix.js';
import { Grid } from '../../../js/format/matrix/grid.js';
import { menu, splitNames, textField } from '../controls.js';
import { WORDS } from '../words/input.js';
import { gridOf, inSight, MOST_CLASSES, recounted, renamed, scoredPart } from './typed-grid.js';

/** @import { Context } from '../controls.js' */
/** @import { TypedGrid } from './typed-grid.js' */

const SIZES = Array.from(
  { length: MOST_CLASSES - 1 },
  (_, i) => /** @type {const} */ ([i + 2, `${i + 2}`]),
);

/**
 * Opens the grid on what was typed before, or else on the matrix in sight, if that is small enough.
 * @param {Context} context
 */
export function startTyping({ store, results }) {
  const { input } = store;
  const { matrix, evaluation } = (results.status === 'ready' && results.shown) || {};
  const size = matrix?.labels.length ?? 0;
  const fits = matrix && size >= 2 && size <= MOST_CLASSES && !matrix.labels.includes(null);
  let grid = input.grid ?? gridOf(['1', '0'], []);
  if (fits && !grid.isTyped) {
    const shown = new Grid(matrix, { order: results.order, positive: evaluation?.positive });
    const rows = shown.table('all').map((cells) => cells.map(({ count }) => count));
    grid = gridOf(shown.labels.map(String), rows);
  }
  store.set({ ...input, mode: 'grid', grid });
}

/** The matrix that the element made from a grid's keystroke. Given it back, it keeps the half-typed text. @type {WeakMap<TypedGrid, unknown>} */
const typed = new WeakMap();

/**
 * @param {Context} context
 * @param {TypedGrid} grid
 */
export function typedMatrix({ store, results, language }, grid) {
  const words = WORDS[language];
  const { names, rows } = inSight(grid);
  const { emptyNames } = scoredPart(grid);
  /** @param {TypedGrid} next */
  const change = (next) => store.set({ ...store.input, grid: next });
  /** @param {CustomEvent} event */
  const type = ({ detail: { matrix } }) => {
    const next = recounted(grid, matrix.toArray());
    typed.set(next, matrix);
    change(next);
  };
  const positive = results.status === 'ready' ? results.shown?.evaluation.positive : undefined;
  return html`<div class="typed">
    <f1-matrix editable bare order="fixed" .matrix=${guard([grid], () => typed.get(grid) ?? rows)}
      .labels=${guard([grid], () => names)} .positive=${positive}
      .style=${`max-width: ${12 + 4.5 * names.length}rem`}
      @f1-change=${type} @f1-invalid=${() => results.clear()}></f1-matrix>
    <div class="fields">
      ${menu(words.classCount, SIZES, grid.size, (size) => change({ ...grid, size, isTyped: true }))}
      ${textField(words.classNames, names.join(', '), '', (text) => change(renamed(grid, splitNames(text))))}
      <p class="small muted">${words.gridHint}</p>
      ${
        emptyNames.length > 0 && results.status === 'ready'
          ? html`<p class="small" role="status">${words.emptyClasses(quoteLabels(emptyNames, language))}</p>`
          : nothing
      }
    </div>
  </div>`;
}
