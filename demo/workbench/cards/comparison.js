// Any number of models ranked, and one of them held against the baseline.
import { html, nothing } from 'lit';
import { FIGURES } from '../../../js/evaluate/figures.js';
import { figureTitle } from '../../../web/figures.js';
import { quoteLabels } from '../../../web/labels.js';
import { shorten } from '../../../web/names/shorten.js';
import { showCount } from '../../../web/numbers.js';
import { pairInSight } from '../../worker/in-sight.js';
import { menu } from '../controls.js';
import { noteList } from '../messages.js';
import { WORDS } from '../words/comparison.js';
import { everyFigure, rankingTable, signed } from './ranking.js';
import { rowList } from './rows.js';

/** @import { ModelComparison } from '../../../js/evaluate/types.js' */
/** @import { Card, CardContext } from './card.js' */

/** A longer name is cut down to the few letters that tell it from the others. */
const LONGEST_WHOLE = 32;
const LONGEST_CUT = 18;

/** @type {Card} */
export const comparisonCard = {
  id: 'comparison',
  showsIf: ({ evaluation }) => evaluation.models.length > 1,
  title: ({ evaluation, language }) => WORDS[language].title(evaluation.models.length),

  controls({ evaluation: { models, ranking }, results, language }) {
    const words = WORDS[language];
    const { compared = ranking[0].id, baseline = 0 } = results.view.settings;
    const figures = models[0].figures
      .filter(({ id }) => FIGURES[id].question && id !== 'trueClassesF1')
      .map(({ id, label }) => /** @type {const} */ ([id, figureTitle({ id, label }, language)]));
    const names = models.map(({ name }, i) => /** @type {const} */ ([i, shortName(name, models)]));
    return html`<div class="menus">
      ${menu(words.by, figures, compared === 'trueClassesF1' ? 'macroF1' : compared, (id) => results.set({ compared: id }))}
      ${models.length > 2 ? menu(words.first, names, baseline, (i) => results.set({ baseline: i })) : nothing}
    </div>`;
  },

  body(context) {
    const { evaluation, shown, results, language } = context;
    const [baseline, rival] = pairInSight(evaluation, shown.view).map((i) => evaluation.models[i]);
    const comparisons = (results.compared?.comparisons ?? []).filter(
      ({ id, modelA }) => id === evaluation.ranking[0].id && modelA === baseline.name,
    );
    const pair = comparisons.find(({ modelB }) => modelB === rival.name);
    return html`<div class=${results.isComparing && pair ? 'stale' : ''}>
        ${conditions(context)}${rankingTable(context, comparisons)}
        <div class="halves pair">
          <div>
            <div role="status">${pair ? verdict(pair, comparisons.length, context) : noVerdict(context)}</div>
            ${noteList(pair?.notes ?? [], language)}
          </div>
          <div>${disagreementButtons(context)}${pair ? classChanges(pair, context) : nothing}</div>
        </div>
      </div>
      <div aria-live="polite">${disagreementRows(context)}</div>
      ${everyFigure(context)}`;
  },
};

/**
 * The choices, made in cards further down, that these scores depend on.
 * @param {CardContext} context
 */
function conditions({ shown, summary: { excluded }, language }) {
  const words = WORDS[language];
  const { threshold } = shown.view.settings;
  const isCut = threshold !== undefined && shown.curve?.other !== undefined;
  if (!isCut && excluded.length === 0) return nothing;
  return html`<p class="banner">${isCut ? words.cutAt(String(threshold)) : nothing}
    ${excluded.length > 0 ? words.without(quoteLabels(excluded, language)) : nothing}</p>`;
}

/** @type {(comparison: ModelComparison, comparisons: number, context: CardContext) => unknown} */
function verdict(comparison, comparisons, context) {
  const words = WORDS[context.language];
  const { modelA, modelB, difference, low, high, pValue } = comparison;
  const { code, details } = comparison.verdict;
  const [a, b] = [modelA, modelB].map((name) => quoteModel(name, context));
  /** @type {Record<string, string>} */
  const verdicts = {
    'a-better': words.better(a, b),
    'b-better': words.better(b, a),
    'same-predictions': words.same(a, b),
  };
  return html`<p class="verdict">${verdicts[code] ?? words.unclear(a, b)}</p>
    <p>${words.difference(a, b, signed(difference), signed(low), signed(high))}</p>
    <p class="muted">${words.chance(pValue, details.test === 'mcnemar')}${comparisons > 1 ? words.corrected(comparisons) : ''}</p>`;
}

/** @param {CardContext} context */
function noVerdict({ evaluation, results, language }) {
  const words = WORDS[language];
  if (!results.compared || results.isComparing) return html`<p class="muted">${words.working}</p>`;
  const refusals = results.compared.notes.filter(
    (note) => !evaluation.notes.some(({ code }) => code === note.code),
  );
  return refusals.length > 0
    ? noteList(refusals, language)
    : html`<p class="muted">${words.unpaired}</p>`;
}

/** @type {(comparison: ModelComparison, context: CardContext) => unknown} */
function classChanges({ modelB, classes }, context) {
  const { language } = context;
  const words = WORDS[language];
  const name = quoteModel(modelB, context);
  const lines = /** @type {const} */ (['gained', 'lost']).filter((way) => classes?.[way].length);
  return html`<dl class="changes">${lines.map(
    (way) => html`<dt class="muted">${words[way](name)}</dt>
      <dd>${classes?.[way].map(({ label, difference }) => html`<span>${quoteLabels([label], language)} <b class=${way}>${signed(difference)}</b></span> `)}</dd>`,
  )}</dl>`;
}

/** @param {CardContext} context */
function disagreementButtons(context) {
  const { evaluation, shown, results, language } = context;
  if (!shown.disagreements) return nothing;
  const { pair, counts } = shown.disagreements;
  const most = Math.max(1, ...counts);
  const names = pair.map((model) => quoteModel(evaluation.models[model].name, context));
  const buttons = names.map((name, side) => {
    const isOpen = results.view.onlyRight === side;
    return html`<button aria-pressed=${isOpen} ?disabled=${!results.loaded?.hasRows || counts[side] === 0}
      .style=${`--share: ${counts[side] / most}`} @click=${() => results.look({ onlyRight: isOpen ? undefined : side })}>
      <b>${showCount(counts[side])}</b> <span>${WORDS[language].onlyRight(name, names[1 - side], counts[side])}</span></button>`;
  });
  return html`<div class="kinds">${buttons}</div>`;
}

/** @param {CardContext} context */
function disagreementRows(context) {
  const { evaluation, shown, results, language } = context;
  if (!shown.disagreements?.opened) return nothing;
  const words = WORDS[language];
  const { pair, opened } = shown.disagreements;
  const [right, wrong] = [opened.side, 1 - opened.side].map((side) =>
    quoteModel(evaluation.models[pair[side]].name, context),
  );
  const close = () => {
    /** @type {HTMLElement} */ (document.querySelector('#comparison [aria-pressed=true]')).focus();
    results.look({ onlyRight: undefined });
  };
  return rowList(words.rightAndWrong(right, wrong), opened.list, close, language);
}

/**
 * The ranking has the whole names. Elsewhere, a long one keeps the part that tells it apart.
 * @type {(name: string, models: { name: string }[]) => string}
 */
export function shortName(name, models) {
  if (name.length <= LONGEST_WHOLE) return name;
  const names = models.map((model) => model.name);
  return shorten(name, names, ({ length }) => length <= LONGEST_CUT);
}

/** @type {(name: string, context: CardContext) => string} */
const quoteModel = (name, { evaluation, language }) =>
  quoteLabels([shortName(name, evaluation.models)], language);
