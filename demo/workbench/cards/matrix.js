import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { findLabel, quoteLabels, showLabel } from '../../../web/labels.js';
import { MOST_IN_TABLE } from '../../../web/matrix.js';
import { choicesOf, segments } from '../../../web/segments.js';
import { WORDS as MATRIX } from '../../../web/words/matrix.js';
import { menu } from '../controls.js';
import { WORDS } from '../words/results.js';
import { typeMatrix } from './entities.js';
import { rowList } from './rows.js';

/** @import { Card, CardContext } from './card.js' */

const MOST_IN_HALF = 6;
const MOST_BESIDE = 15;

/** @type {Card} */
export const matrixCard = {
  id: 'matrix',
  // Outcomes that were given without TN fill no table.
  showsIf: ({ shown, summary }) => shown.matrix ?? summary.classes.every(({ tn }) => tn >= 0),
  title: ({ language }) => MATRIX[language].title,

  room({ shown }) {
    const classes = shown.matrix?.labels.length ?? 0;
    if (classes > MOST_BESIDE && classes <= MOST_IN_TABLE) return 'stacked';
    return classes > MOST_IN_HALF ? 'uneven' : undefined;
  },

  controls({ results, language }) {
    const words = WORDS[language];
    const { shares = 'all' } = results.view;
    return segments(words.shares, choicesOf(words.sharesOf), shares, (value) =>
      results.look({ shares: value }),
    );
  },

  body(context) {
    const { shown, evaluation, results, language } = context;
    const words = WORDS[language];
    if (!shown.matrix) return html`${labelMatrix(context)}<p class="hint">${words.setsHint}</p>`;
    if (context.model.mistakes) return typeMatrix(context, shown.matrix);
    const { shares = 'all', selected } = results.view;
    const hasRows = results.loaded?.hasRows ?? false;
    const isOverview = shown.matrix.labels.length > MOST_IN_TABLE && selected === undefined;
    return html`${thresholdBanner(context)}
      <f1-matrix .matrix=${shown.matrix} .positive=${evaluation.positive} .selected=${selected}
        .order=${results.order} .shares=${shares} .openable=${hasRows}
        @f1-select=${(/** @type {CustomEvent} */ { detail }) => results.look({ selected: detail.label?.toString() })}
        @f1-cell=${(/** @type {CustomEvent} */ { detail }) => openCell(context, detail)}></f1-matrix>
      <div aria-live="polite">${rowsBehind(context)}</div>
      <p class="hint" ?hidden=${shown.rows !== undefined || isOverview}>${words.pickHint}${hasRows ? words.cellHint : ''}</p>`;
  },
};

/** @param {CardContext} context */
function thresholdBanner({ shown, results, language }) {
  const words = WORDS[language];
  const { threshold } = shown.view.settings;
  if (threshold === undefined || shown.curve?.other === undefined) return nothing;
  return html`<p class="banner">${words.cutAt(String(threshold))}
    <button class="link" @click=${() => results.set({ threshold: undefined })}>${words.uncut}</button></p>`;
}

/**
 * Multi-label data, and outcomes given class by class, have a table for each label.
 * @param {CardContext} context
 */
function labelMatrix({ results, language, summary: { classes } }) {
  const words = WORDS[language];
  const labels = classes.map(({ label }) => label);
  const label = findLabel(labels, results.view.selected) ?? labels[0];
  const { tp, fp, fn, tn } = classes[labels.indexOf(label)];
  const choices = labels.map(
    (one) => /** @type {const} */ ([String(one), showLabel(one, language)]),
  );
  return html`<div class="one-label">${menu(words.label, choices, String(label), (selected) => results.look({ selected }))}</div>
    <f1-matrix .matrix=${guard([tp, fp, fn, tn], () => [
      [tp, fn],
      [fp, tn],
    ])} .labels=${words.presence}
      .positive=${words.presence[0]} .shares=${results.view.shares ?? 'all'}></f1-matrix>`;
}

/** Whether the rows that come next were asked for by a press, and so should be brought into sight. */
let isAwaited = false;

/**
 * @param {CardContext} context
 * @param {NonNullable<CardContext['shown']['view']['cell']>} cell
 */
function openCell({ results }, { truth, predicted }) {
  isAwaited = true;
  results.look({ cell: { truth, predicted } });
}

/** @param {CardContext} context */
function rowsBehind({ shown: { rows, view }, results, language }) {
  if (!rows) return nothing;
  if (isAwaited && view.cell === results.view.cell) {
    isAwaited = false;
    requestAnimationFrame(() =>
      document.querySelector('#matrix .rows')?.scrollIntoView({ block: 'nearest' }),
    );
  }
  const [truth, predicted] = [rows.cell.truth, rows.cell.predicted].map((label) =>
    quoteLabels([label], language),
  );
  const close = () => {
    /** @type {HTMLElement} */ (document.querySelector('#matrix f1-matrix')).focus();
    results.look({ cell: undefined });
  };
  return rowList(MATRIX[language].cell(truth, predicted), rows, close, language);
}
