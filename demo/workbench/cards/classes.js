import { html } from 'lit';
import '../../../web/classes.js';
import { WORDS as SCORES } from '../../../web/words/scores.js';
import { menu } from '../controls.js';
import { WORDS } from '../words/results.js';

/** @import { Card } from './card.js' */

/** @type {Card} */
export const classesCard = {
  id: 'classes',
  title: ({ language }) => SCORES[language].classes,

  controls({ results, language }) {
    const words = WORDS[language];
    const rules = /** @type {const} */ ([
      ['0', '0'],
      ['1', '1'],
      ['NaN', words.leftOut],
    ]);
    return menu(
      words.zeroDivision,
      rules,
      String(results.view.settings.zeroDivision ?? 0),
      (rule) => results.set({ zeroDivision: rule === '0' ? undefined : Number(rule) }),
    );
  },

  body({ summary, results, language }) {
    const words = WORDS[language];
    return html`<f1-classes .summary=${summary}
        @f1-exclude=${(/** @type {CustomEvent} */ { detail }) => results.set({ exclude: detail.excluded.map(String) })}></f1-classes>
      <p class="hint start">${words.untickHint}
        <button class="link" ?hidden=${summary.excluded.length === 0} @click=${() => results.set({ exclude: undefined })}>${words.tickAll}</button></p>`;
  },
};
