// The wrong rows that the model was surest of.
import { html, nothing } from 'lit';
import { showLabel } from '../../../web/labels.js';
import { showScore } from '../../../web/numbers.js';
import { WORDS } from '../words/scores.js';

/** @import { Card } from './card.js' */

/** @type {Card} */
export const mistakesCard = {
  id: 'mistakes',
  showsIf: ({ model }) => model.confidentMistakes?.length,
  title: ({ language }) => WORDS[language].mistakes,

  body({ shown: { surestMistakes = [] }, language }) {
    const words = WORDS[language];
    return html`<p class="says">${words.checkThese}</p>
      <table>
        <thead><tr>${words.mistakeColumns.map((title) => html`<th>${title}</th>`)}</tr></thead>
        ${surestMistakes.map(
          ({ place, truth, predicted, confidence, content }) => html`<tbody>
            <tr><th>${place}</th><td>${showLabel(truth, language)}</td><td>${showLabel(predicted, language)}</td>
              <td>${showScore(confidence)}</td></tr>
            ${content ? html`<tr><td></td><td colspan="3"><code>${content}</code></td></tr>` : nothing}
          </tbody>`,
        )}
      </table>`;
  },
};
