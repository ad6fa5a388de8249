// A list of rows of the input, such as those behind a cell of the matrix.
import { html, nothing } from 'lit';
import { quoteLabels, showLabel } from '../../../web/labels.js';
import { showCount, showScore } from '../../../web/numbers.js';
import { WORDS } from '../words/results.js';

/** @import { Language } from '../../../web/language.js' */
/** @typedef {Awaited<ReturnType<typeof import('../../worker/rows.js').listRows>>} RowList */

/**
 * @param {string} title
 * @param {RowList} list
 * @param {() => void} close
 * @param {Language} language
 */
export function rowList(title, list, close, language) {
  const words = WORDS[language];
  const { rows, matches, total } = list;
  return html`<div class="rows">
    <div class="card-head">
      <h3>${title} <span class="muted">${words.rowCount(showCount(total), rows.length < matches ? rows.length : 0)}</span></h3>
      <button class="link small" @click=${close}>${words.close}</button>
    </div>
    <div class="scrolls" tabindex="0" role="group" aria-label=${title} ?hidden=${matches === 0}>${table(list, language)}</div>
  </div>`;
}

/**
 * @param {RowList} list
 * @param {Language} language
 */
function table({ rows, scored, areCounts, areLines }, language) {
  const words = WORDS[language];
  const hasContent = rows[0]?.content !== undefined;
  const hasWeights = rows[0]?.weight !== undefined;
  const hasLabels = rows[0]?.labels.length > 0;
  if (!hasContent && !hasWeights && !hasLabels && scored.length === 0) {
    return html`<p>${words.places(rows.map(({ place }) => place))}</p>`;
  }
  return html`<table>
    <thead><tr>
      <th>${areLines ? words.line : words.row}</th>
      ${hasLabels ? words.truthAndAnswer.map((title) => html`<th class="label">${title}</th>`) : nothing}
      ${hasWeights ? html`<th>${areCounts ? words.count : words.weight}</th>` : nothing}
      ${scored.map((label) => html`<th>${words.score(quoteLabels([label], language))}</th>`)}
      ${hasContent ? html`<th class="text">${words.text}</th>` : nothing}
    </tr></thead>
    <tbody>${rows.map(
      ({ place, labels, weight = 1, scores, content }) => html`<tr>
        <td>${place}</td>
        ${labels.map((label) => html`<td class="label"><span>${showLabel(label, language)}</span></td>`)}
        ${hasWeights ? html`<td>${showCount(weight)}</td>` : nothing}
        ${scores.map((score) => html`<td>${showScore(score)}</td>`)}
        ${hasContent ? html`<td class="text"><code>${content}</code></td>` : nothing}
      </tr>`,
    )}</tbody>
  </table>`;
}
