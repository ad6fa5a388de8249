import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { findLabel, quoteLabels, showLabel } from '../../web/labels.js';
import { MOST_IN_TABLE } from '../../web/matrix.js';
import { showCount, showScore, showThreshold } from '../../web/numbers.js';
import { choicesOf, segments } from '../../web/segments.js';
import { WORDS as MATRIX } from '../../web/words/matrix.js';
import { menu } from './controls.js';
import { WORDS } from './words/results.js';

/** @import { Context } from './controls.js' */
/** @import { Results } from './results.js' */
/** @typedef {NonNullable<Results['shown']>} Shown */

/**
 * @param {Context} context
 * @param {Shown} shown
 */
export function matrixCard(context, shown) {
  const { results, language } = context;
  const words = WORDS[language];
  const { shares = 'all', selected, threshold } = results.view;
  const hasRows = results.loaded?.hasRows ?? false;
  const isOverview = (shown.matrix?.labels.length ?? 0) > MOST_IN_TABLE && selected === undefined;
  const isCut = threshold !== undefined && shown.curves?.other !== undefined;
  return html`<section class="card ${results.isOpening ? 'stale' : ''}" id="matrix" aria-labelledby="matrix-title">
    <div class="card-head">
      <h2 id="matrix-title">${MATRIX[language].title}</h2>
      ${segments(words.shares, choicesOf(words.sharesOf), shares, (value) => results.look({ shares: value }))}
    </div>
    ${
      isCut
        ? html`<p class="banner">${words.cutAt(showThreshold(threshold))}
            <button class="link" @click=${() => results.look({ threshold: undefined })}>${words.uncut}</button></p>`
        : nothing
    }
    ${
      shown.matrix
        ? html`<f1-matrix .matrix=${shown.matrix} .positive=${shown.summary.positive?.label} .selected=${selected}
            .order=${results.order} .shares=${shares} .openable=${hasRows}
            @f1-select=${(/** @type {CustomEvent} */ { detail }) => results.look({ selected: detail.label?.toString() })}
            @f1-cell=${(/** @type {CustomEvent} */ { detail }) => results.open(detail)}></f1-matrix>`
        : labelMatrix(context, shown)
    }
    <div aria-live="polite">${results.opened ? rowsBehind(context, results.opened) : nothing}</div>
    <p class="hint" ?hidden=${results.opened !== undefined || isOverview}>${
      shown.matrix ? words.pickHint + (hasRows ? words.cellHint : '') : words.setsHint
    }</p>
  </section>`;
}

/**
 * Multi-label data has a table of its own for each label.
 * @param {Context} context
 * @param {Shown} shown
 */
function labelMatrix({ results, language }, { summary: { classes } }) {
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

/**
 * @param {Context} context
 * @param {NonNullable<Results['opened']>} opened
 */
function rowsBehind({ results, language }, { cell, rows, total }) {
  const words = WORDS[language];
  const [truth, predicted] = [cell.truth, cell.predicted].map((label) =>
    quoteLabels([label], language),
  );
  const hasScores = rows[0]?.score !== undefined;
  const hasText = rows[0]?.text !== undefined;
  const title = MATRIX[language].cell(truth, predicted);
  return html`<div class="rows">
    <div class="card-head">
      <h3>${title} <span class="muted">${words.rowCount(showCount(total), rows.length < total ? rows.length : 0)}</span></h3>
      <button class="link small" @click=${() => results.open()}>${words.close}</button>
    </div>
    <div class="scrolls" tabindex="0" role="group" aria-label=${title} ?hidden=${total === 0}>${
      hasScores || hasText
        ? html`<table>
            <thead><tr><th>${words.line}</th>${hasScores ? html`<th>${words.score}</th>` : nothing}
              ${hasText ? html`<th class="text">${words.text}</th>` : nothing}</tr></thead>
            <tbody>${rows.map(
              ({
                line,
                score = NaN,
                text,
              }) => html`<tr><td>${line}</td>${hasScores ? html`<td>${showScore(score)}</td>` : nothing}
                ${hasText ? html`<td class="text"><code>${text}</code></td>` : nothing}</tr>`,
            )}</tbody>
          </table>`
        : html`<p>${words.places(rows.map(({ line }) => line))}</p>`
    }</div>
  </div>`;
}
