import { html } from 'lit';
import '../../../web/variants.js';
import '../number-field.js';
import { noteList } from '../messages.js';
import { WORDS } from '../words/results.js';

/** @import { Card } from './card.js' */

const BETA_RANGE = /** @type {const} */ ([0.01, 100]);

/** @type {Card} */
export const variantsCard = {
  id: 'variants',
  title: ({ language }) => WORDS[language].variants,

  controls({ results, language }) {
    const words = WORDS[language];
    const { beta = 1 } = results.view.settings;
    return html`<div class="beta"><span class="small muted">${words.betaMeans(beta)}</span>
      <number-field label="β" .description=${words.beta} .value=${beta} .range=${BETA_RANGE}
        @number-change=${(/** @type {CustomEvent} */ { detail }) => results.set({ beta: detail.value })}></number-field></div>`;
  },

  body: ({ summary, model, evaluation, language }) =>
    html`<f1-variants .summary=${summary}></f1-variants>
      ${noteList([...model.report.notes, ...(model.intervals?.[evaluation.headline.id]?.notes ?? [])], language)}`,
};
