// The cards of the F1 variants, the curves and the classes.
import { html, nothing } from 'lit';
import '../../web/classes.js';
import '../../web/curves.js';
import { controlOf } from '../../web/element.js';
import { quoteLabels, showLabel } from '../../web/labels.js';
import '../../web/variants.js';
import { WORDS as SCORES } from '../../web/words/scores.js';
import { menu } from './controls.js';
import { noteList } from './messages.js';
import { WORDS } from './words/results.js';

/** @import { Context } from './controls.js' */
/** @import { Shown } from './matrix-card.js' */

const BETA_RANGE = [0.01, 100];

/**
 * @param {Context} context
 * @param {Shown} shown
 */
export function variantsCard({ results, language }, { summary }) {
  const words = WORDS[language];
  const { beta = 1 } = results.view;
  const rough = summary.variants.flatMap(({ interval }) => interval?.notes ?? []).slice(-1);
  /** @param {Event} event */
  const setBeta = (event) => {
    const field = controlOf(event);
    if (field.valueAsNumber >= BETA_RANGE[0] && field.valueAsNumber <= BETA_RANGE[1])
      results.look({ beta: field.valueAsNumber });
    else if (event.type === 'change') field.value = String(beta);
  };
  return html`<section class="card" id="variants" aria-labelledby="variants-title">
    <div class="card-head">
      <h2 id="variants-title">${words.variants}</h2>
      <label class="field beta"><span>${words.betaMeans(beta)}</span> β
        <input type="number" min="0" max=${BETA_RANGE[1]} step="any" aria-label=${words.beta} value=${beta}
          @input=${setBeta} @change=${setBeta}></label>
    </div>
    <f1-variants .summary=${summary}></f1-variants>
    ${noteList([...summary.report.notes, ...rough], language)}
  </section>`;
}

/**
 * @param {Context} context
 * @param {Shown} shown
 */
export function curvesCard({ results, language }, { curves, table, summary }) {
  if (!curves) return nothing;
  const words = WORDS[language];
  const { label, other, choices, point, threshold } = curves;
  /** @param {typeof label} one */
  const name = (one) => showLabel(one, language);
  return html`<section class="card" id="curves" aria-labelledby="curves-title">
    <div class="card-head">
      <h2 id="curves-title">${words.curves}</h2>
      ${
        choices.length > 1
          ? menu(
              words.scoresOf,
              choices.map((one) => [String(one), name(one)]),
              String(label),
              (scored) => results.look({ scored, threshold: undefined }),
            )
          : html`<span class="small muted">${words.scoresOf} ${quoteLabels([label], language)}</span>`
      }
    </div>
    <f1-curves .table=${table} .point=${point} .threshold=${results.view.threshold ?? threshold} .beta=${summary.beta}
      .positive=${name(label)} .negative=${other === undefined ? '' : name(other)}
      @f1-threshold=${(/** @type {CustomEvent} */ { detail }) => results.look(detail)}></f1-curves>
  </section>`;
}

/**
 * @param {Context} context
 * @param {Shown} shown
 */
export function classesCard({ results, language }, { summary }) {
  const words = WORDS[language];
  const rules = /** @type {const} */ ([
    ['0', '0'],
    ['1', '1'],
    ['nan', words.leftOut],
  ]);
  return html`<section class="card" id="classes" aria-labelledby="classes-title">
    <div class="card-head">
      <h2 id="classes-title">${SCORES[language].classes}</h2>
      ${menu(words.zeroDivision, rules, results.view.zeroDivision ?? '0', (zeroDivision) => results.look({ zeroDivision }))}
    </div>
    <f1-classes .summary=${summary}
      @f1-exclude=${(/** @type {CustomEvent} */ { detail }) => results.look({ excluded: detail.excluded.map(String) })}></f1-classes>
    <p class="hint start">${words.untickHint}
      <button class="link" ?hidden=${summary.excluded.length === 0} @click=${() => results.look({ excluded: [] })}>${words.tickAll}</button></p>
  </section>`;
}
