import { html, nothing } from 'lit';
import { controlOf } from '../../web/element.js';
import { quoteLabels } from '../../web/labels.js';
import { showScore } from '../../web/numbers.js';
import { NAMES, VARIANTS } from '../../web/words/scores.js';
import { WORDS } from './words/elsewhere.js';

/** @import { Convention } from '../worker/conventions.js' */
/** @import { Context } from './controls.js' */

/** @param {Context} context */
export function elsewhereCard({ results, language }) {
  const words = WORDS[language];
  const { account, elsewhere, isBusy } = results;
  let answer = html`<p class="muted">${elsewhere.trim() && !isBusy ? words.notANumber : words.lede}</p>`;
  if (account) {
    const { matches, nearest } = account;
    answer = html`<p>${matches.length > 0 ? words.found : words.notFound}</p>
      <ul class="conventions">${(matches.length > 0 ? matches : [nearest]).map((one) => describe(one, language))}</ul>
      ${matches.length > 0 ? nothing : html`<p class="small muted">${words.otherCauses}</p>`}`;
  }
  return html`<section class="card" id="elsewhere" aria-labelledby="elsewhere-title">
    <div class="card-head">
      <h2 id="elsewhere-title">${words.title}</h2>
      <input inputmode="decimal" autocomplete="off" maxlength="30" aria-label=${words.number} placeholder=${words.placeholder}
        @input=${(/** @type {Event} */ event) => results.accountFor(controlOf(event).value)}>
    </div>
    <div role="status">${answer}</div>
  </section>`;
}

/**
 * @param {Convention} convention
 * @param {Context['language']} language
 */
function describe({ value, metric, average, label = null, departures }, language) {
  const words = WORDS[language];
  const score = metric === 'f1' ? 'F1' : NAMES[language][metric];
  let name = score;
  if (average === 'binary') name = words.ofPositive(score, quoteLabels([label], language));
  else if (average)
    name = VARIANTS[language][average](metric === 'f1' ? score : score.toLowerCase());
  return html`<li><b>${showScore(value)}</b> <span>${[name, ...departures.map((one) => words[one])].join(words.comma)}</span></li>`;
}
