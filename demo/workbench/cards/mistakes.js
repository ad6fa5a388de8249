// The wrong rows that the model was surest of.
import { html, nothing } from 'lit';
import { showLabel } from '../../../web/labels.js';
import { showScore } from '../../../web/numbers.js';
import { WORDS as RESULTS } from '../words/results.js';
import { WORDS } from '../words/scores.js';

/** @import { Card } from './card.js' */

/** @type {Card} */
export const mistakesCard = {
  id: 'mistakes',
  showsIf: ({ model }) => model.confidentMistakes?.length,
  title: ({ language }) => WORDS[language].mistakes,

  body({ shown: { surestMistakes }, language }) {
    if (!surestMistakes) return nothing;
    const words = WORDS[language];
    const { line, row } = RESULTS[language];
    const titles = [surestMistakes.areLines ? line : row, ...words.mistakeColumns];
    return html`<p class="says">${words.checkThese}</p>
      <table>
        <thead><tr>${titles.map((title) => html`<th>${title}</th>`)}</tr></thead>
        ${surestMistakes.rows.map(
          ({ place, truth, predicted, confidence, content }) => html`<tbody>
            <tr><th>${place}</th><td>${showLabel(truth, language)}</td><td>${showLabel(predicted, language)}</td>
              <td>${showScore(confidence)}</td></tr>
            ${content ? html`<tr><td></td><td colspan="3"><code>${content}</code></td></tr>` : nothing}
          </tbody>`,
        )}
      </table>`;
  },
};
