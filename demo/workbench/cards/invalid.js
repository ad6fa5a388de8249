// Answers that name no class, such as a language model's refusals.
import { html, nothing } from 'lit';
import { quoteLabels, showLabel } from '../../../web/labels.js';
import { showCount, showShare } from '../../../web/numbers.js';
import { withOptions } from '../input/state.js';
import { WORDS } from '../words/invalid.js';
import { rowList } from './rows.js';

/** @import { Card, CardContext } from './card.js' */

/** @type {Card} */
export const invalidCard = {
  id: 'invalid',
  showsIf: (context) =>
    context.model.invalid.rows > 0 || context.shown.view.settings.classes || strays(context).length,
  title: ({ language }) => WORDS[language].title,
  body: (context) =>
    html`${examples(context)}${classChoice(context)}<div aria-live="polite">${rows(context)}</div>`,
};

/** @param {CardContext} context */
function examples({ model: { invalid, report }, shown, results, language }) {
  if (invalid.rows === 0) return nothing;
  const words = WORDS[language];
  const canOpen = results.loaded?.hasRows && shown.matrix;
  return html`<p class="said">${words.count(showCount(invalid.rows), showShare(invalid.rows / report.total))}
      <button class="link" ?hidden=${!canOpen} aria-expanded=${Boolean(shown.invalidRows)}
        @click=${() => results.look({ showsInvalid: !shown.invalidRows })}>${words.open}</button></p>
    <ul class="answers" ?hidden=${shown.invalidRows}>${invalid.examples.map((answer) => html`<li>${showLabel(answer, language)}</li>`)}</ul>`;
}

/**
 * Words that are answered and never true. They are too short to be taken for refusals unasked.
 * @param {CardContext} context
 */
function strays({ evaluation, shown, store, results }) {
  const { report, mistakes } = evaluation.models[shown.view.model ?? 0];
  if (mistakes || !results.loaded?.hasRows || store.input.mode !== 'boxes') return [];
  return report.classes
    .filter(({ label, support, fp }) => typeof label === 'string' && support === 0 && fp > 0)
    .map(({ label }) => label);
}

/** @param {CardContext} context */
function classChoice(context) {
  const { evaluation, shown, store, results, language } = context;
  const words = WORDS[language];
  const isClosed = shown.view.settings.classes !== undefined;
  const answers = strays(context);
  if (!isClosed && answers.length === 0) return nothing;
  const [{ report, allClasses = report }] = evaluation.models;
  const inTruth = allClasses.classes.filter(({ support }) => support > 0);
  const classes = isClosed ? undefined : inTruth.map(({ label }) => String(label));
  return html`<p class="said">${isClosed ? words.closed : words.strays(quoteLabels(answers, language), answers.length)}
    <button class="link" @click=${() => store.set(withOptions(store.input, { classes }), { view: results.view })}>${isClosed ? words.reopen : words.close}</button></p>`;
}

/** @param {CardContext} context */
function rows({ shown, results, language }) {
  if (!shown.invalidRows) return nothing;
  const close = () => {
    /** @type {HTMLElement} */ (document.querySelector('#invalid [aria-expanded]')).focus();
    results.look({ showsInvalid: false });
  };
  return rowList(WORDS[language].title, shown.invalidRows, close, language);
}
