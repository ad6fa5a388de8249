import { html, nothing } from 'lit';
import { FIGURES } from '../../../js/evaluate/figures.js';
import { figureTitle } from '../../../web/figures.js';
import { quoteLabels } from '../../../web/labels.js';
import { showScore } from '../../../web/numbers.js';
import { menu } from '../controls.js';
import { noteList } from '../messages.js';
import { WORDS } from '../words/comparison.js';

/** @import { Figure, ModelComparison } from '../../../js/evaluate/types.js' */
/** @import { Language } from '../../../web/language.js' */
/** @import { Card, CardContext } from './card.js' */

/** @param {number} value */
const signed = (value) => (value > 0 ? '+' : '') + showScore(value);

/** @type {Card} */
export const comparisonCard = {
  id: 'comparison',
  showsIf: ({ evaluation }) => evaluation.models.length > 1,
  title: ({ language }) => WORDS[language].title,
  body: (context) => html`<div class="halves">
    ${sideBySide(context)}
    <div class=${context.results.isComparing ? 'stale' : ''}>${pairedTests(context)}</div>
  </div>`,
};

/** @param {CardContext} context */
function sideBySide({ evaluation: { models }, language }) {
  /** @param {Figure} figure */
  const keyOf = ({ id, label }) => `${id} ${label}`;
  // A threshold is one model's own, so a figure that has one is no common row.
  const common = models.flatMap(({ figures }) => figures).filter((one) => !('threshold' in one));
  const rows = [...new Map(common.map((figure) => [keyOf(figure), figure]))].map(
    ([key, figure]) => {
      const values = models.map(
        ({ figures }) => figures.find((one) => keyOf(one) === key)?.value ?? NaN,
      );
      const known = values.filter((value) => !Number.isNaN(value));
      const best = FIGURES[figure.id].isLoss ? Math.min(...known) : Math.max(...known);
      const cells = values.map((value) =>
        value === best && new Set(known).size > 1
          ? html`<td><b>${showScore(value)}</b></td>`
          : html`<td>${showScore(value)}</td>`,
      );
      return html`<tr><th scope="row">${figureTitle(figure, language)}</th>${cells}</tr>`;
    },
  );
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${WORDS[language].sideBySide}><table>
    <thead><tr><td></td>${models.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

/** @param {CardContext} context */
function pairedTests({ evaluation, results, language }) {
  const words = WORDS[language];
  if (!results.compared) return html`<p class="muted">${words.working}</p>`;
  const { comparisons, notes } = results.compared;
  if (comparisons.length === 0) {
    const refusals = notes.filter(
      (note) => !evaluation.notes.some(({ code }) => code === note.code),
    );
    return refusals.length > 0
      ? noteList(refusals, language)
      : html`<p class="muted">${words.unpaired}</p>`;
  }
  const { models, ranking } = evaluation;
  const { compared = ranking[0].id, baseline = 0 } = results.view.settings;
  const figures = models[0].figures
    .filter(({ id }) => FIGURES[id].question && id !== 'trueClassesF1')
    .map(({ id, label }) => /** @type {const} */ ([id, figureTitle({ id, label }, language)]));
  const names = models.map(({ name }, i) => /** @type {const} */ ([i, name]));
  const leading = comparisons.filter(({ id }) => id === comparisons[0].id);
  return html`<div class="fields">
      ${menu(words.by, figures, compared === 'trueClassesF1' ? 'macroF1' : compared, (id) => results.set({ compared: id }))}
      ${models.length > 2 ? menu(words.first, names, baseline, (i) => results.set({ baseline: i })) : nothing}
    </div>
    <div role="status">${leading.map((one) => verdict(one, language))}</div>
    ${noteList(leading[0].notes, language)}`;
}

/**
 * @param {ModelComparison} comparison
 * @param {Language} language
 */
function verdict(
  { modelA, modelB, verdict: { code, details }, difference, low, high, pValue },
  language,
) {
  const words = WORDS[language];
  const [a, b] = [modelA, modelB].map((name) => quoteLabels([name], language));
  /** @type {Record<string, string>} */
  const verdicts = {
    'a-better': words.better(a, b),
    'b-better': words.better(b, a),
    'same-predictions': words.same,
  };
  return html`<p class="verdict">${verdicts[code] ?? words.unclear}</p>
    <p>${words.difference(a, b, signed(difference), signed(low), signed(high))}</p>
    <p class="muted">${words.chance(pValue, details.test === 'mcnemar')}</p>`;
}
