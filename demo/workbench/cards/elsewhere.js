import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { controlOf } from '../../../web/element.js';
import { nameOfF } from '../../../web/f-notation.js';
import { figureTitle } from '../../../web/figures.js';
import { quoteLabels } from '../../../web/labels.js';
import { showScore } from '../../../web/numbers.js';
import { NAMES, VARIANTS } from '../../../web/words/scores.js';
import { WORDS } from '../words/elsewhere.js';

/** @import { Candidate } from '../../../js/evaluate/conventions.js' */
/** @import { Language } from '../../../web/language.js' */
/** @import { Card } from './card.js' */

/** @type {Card} */
export const elsewhereCard = {
  id: 'elsewhere',
  title: ({ language }) => WORDS[language].title,

  controls({ results, language }) {
    const words = WORDS[language];
    return html`<input inputmode="decimal" autocomplete="off" maxlength="40" aria-label=${words.number}
      placeholder=${words.placeholder} .value=${live(results.view.elsewhere ?? '')}
      @input=${(/** @type {Event} */ event) => results.look({ elsewhere: controlOf(event).value })}>`;
  },

  body({ shown: { account, view }, language }) {
    const words = WORDS[language];
    let answer = html`<p class="muted">${view.elsewhere?.trim() ? words.notANumber : words.lede}</p>`;
    if (account) {
      const { matches, nearest } = account;
      const isFound = matches.length > 0;
      const items = (isFound ? matches : [nearest]).map(
        (one) =>
          html`<li><b>${showScore(one.value)}</b> <span>${describe(one, language)}</span></li>`,
      );
      answer = html`<p>${isFound ? words.found : words.notFound}</p>
        <ul class="conventions">${items}</ul>
        ${isFound ? nothing : html`<p class="small muted">${words.otherCauses}</p>`}`;
    }
    return html`<div role="status">${answer}</div>`;
  },
};

/**
 * @param {Candidate} candidate
 * @param {Language} language
 */
function describe(candidate, language) {
  const words = WORDS[language];
  const { departures, model, group, leftOut } = candidate;
  return [
    nameOf(candidate, language),
    ...(model === undefined ? [] : [words.ofModel(quoteLabels([model], language))]),
    ...(group === undefined ? [] : [words.ofGroup(quoteLabels([group], language))]),
    ...(leftOut ? [words.leftOut(quoteLabels(leftOut, language))] : []),
    ...departures.map((one) => words[one]),
  ].join(words.comma);
}

/** @type {(candidate: Candidate, language: Language) => string} */
function nameOf(candidate, language) {
  if ('figure' in candidate) return figureTitle(candidate.figure, language);
  const { metric, average, label = null, beta = 1 } = candidate;
  const score = metric === 'f1' ? nameOfF(beta) : NAMES[language][metric];
  if (average === 'binary')
    return WORDS[language].ofPositive(score, quoteLabels([label], language));
  if (!average) return score;
  return VARIANTS[language][average](metric === 'f1' ? score : score.toLowerCase());
}
