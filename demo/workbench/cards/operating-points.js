// The part of the curves' card that seeks a threshold for a goal.
import { html, nothing } from 'lit';
import { nameOfF } from '../../../web/f-notation.js';
import { showLabel } from '../../../web/labels.js';
import { showCount, showScore } from '../../../web/numbers.js';
import { choicesOf } from '../../../web/segments.js';
import { NAMES } from '../../../web/words/scores.js';
import { menu } from '../controls.js';
import '../number-field.js';
import { WORDS } from '../words/scores.js';

/** @import { OperatingPoint, Settings } from '../../../js/evaluate/types.js' */
/** @import { CardContext } from './card.js' */

/** What each goal starts as. */
const GOALS = { minPrecision: 0.9, minRecall: 0.9, costs: { fp: 1, fn: 5 } };
const NO_GOAL = { minPrecision: undefined, minRecall: undefined, costs: undefined };
const COST_RANGE = [0.001, 1_000_000];

/** @type {(context: CardContext, target: OperatingPoint) => unknown} */
export function goalControls({ results, summary, language }, target) {
  const words = WORDS[language];
  const { settings } = results.view;
  const { costs } = settings;
  const goal = choicesOf(words.goals).find(([name]) => settings[name] !== undefined)?.[0];
  /** @type {(label: string, value: number | undefined, range: number[], change: (value: number) => Settings) => unknown} */
  const field = (label, value, range, change) =>
    html`<number-field .label=${label} .value=${value} .range=${range}
      @number-change=${(/** @type {CustomEvent} */ { detail }) => results.set(change(detail.value))}></number-field>`;
  return html`<div class="goal">
    ${menu(
      words.seek,
      [['', words.bestF(nameOfF(summary.beta))], ...choicesOf(words.goals)],
      goal ?? '',
      (name) => results.set({ ...NO_GOAL, ...(name && { [name]: GOALS[name] }) }),
    )}
    ${goal && goal !== 'costs' ? field(words.atLeast[goal], settings[goal], [0, 1], (value) => ({ [goal]: value })) : nothing}
    ${costs ? field(words.costOf('FP'), costs.fp, COST_RANGE, (fp) => ({ costs: { ...costs, fp } })) : nothing}
    ${costs ? field(words.costOf('FN'), costs.fn, COST_RANGE, (fn) => ({ costs: { ...costs, fn } })) : nothing}
    <p role="status" ?hidden=${!target.goal}>${target.reached === false ? words.unreached : ''}${words.reached(
      String(target.rounded),
      showScore(target.precision),
      showScore(target.recall),
      target.cost === undefined ? '' : showCount(target.cost),
    )}</p>
  </div>`;
}

/**
 * With many classes or labels, the threshold of each.
 * @param {CardContext} context
 */
export function thresholdList({ model, shown, summary, language }) {
  const points = (model.scores ?? []).flatMap(({ label = null, bestThreshold }) =>
    bestThreshold ? [{ label, ...bestThreshold }] : [],
  );
  if (points.length < 2 || shown.curve?.other !== undefined) return nothing;
  const [words, names] = [WORDS[language], NAMES[language]];
  return html`<div class="rows">
    <h3>${words.eachThreshold}</h3>
    <div class="scrolls" tabindex="0" role="group" aria-label=${words.eachThreshold}><table>
      <thead><tr>${[
        words.label,
        words.threshold,
        names.precision,
        names.recall,
        nameOfF(summary.beta),
      ].map((title) => html`<th>${title}</th>`)}</tr></thead>
      <tbody>${points.map(
        ({ label, rounded, reached, precision, recall, fscore }) => html`<tr>
          <th>${showLabel(label, language)} <span class="muted">${reached === false ? words.closest : ''}</span></th>
          <td>${rounded}</td>
          ${[precision, recall, fscore].map((score) => html`<td>${showScore(score)}</td>`)}
        </tr>`,
      )}</tbody>
    </table></div>
  </div>`;
}
