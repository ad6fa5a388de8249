// The tables that have a row or a column for each model.
import { html, nothing } from 'lit';
import { FIGURES } from '../../../js/evaluate/figures.js';
import { figureTitle } from '../../../web/figures.js';
import { showCount, showScore } from '../../../web/numbers.js';
import { pairInSight } from '../../worker/in-sight.js';
import { WORDS } from '../words/comparison.js';
import { intervalPlot, showInterval } from './interval-plot.js';

/** @import { Figure, ModelComparison } from '../../../js/evaluate/types.js' */
/** @import { CardContext } from './card.js' */

/** @param {number} value */
export const signed = (value) => (value > 0 ? '+' : '') + showScore(value);

/**
 * @param {CardContext} context
 * @param {ModelComparison[]} comparisons By the figure that ranks.
 */
export function rankingTable({ evaluation, shown, results, language }, comparisons) {
  const words = WORDS[language];
  const { ranking, models } = evaluation;
  const names = models.map(({ name }) => name);
  const [baseline, rival] = pairInSight(evaluation, shown.view).map((i) => names[i]);
  const plot = intervalPlot(ranking, ranking.find(({ model }) => model === baseline)?.value ?? NaN);
  const isPaired = comparisons.length > 0 || !results.compared;

  /** @param {string} model */
  const pairedCells = (model) => {
    const one = comparisons.find(({ modelB }) => modelB === model);
    if (!one) return html`<td class="muted">${model === baseline ? words.baseline : '…'}</td>`;
    const { code } = one.verdict;
    return html`<td>${signed(one.difference)} <span class="wide muted">${showInterval(one, signed)}</span>
      <span class="tag" data-verdict=${code}>${words.tags[code] ?? words.tags.unclear}</span></td>`;
  };
  /** @param {string} model */
  const invalidCount = (model) => {
    const { rows } = models[names.indexOf(model)].invalid;
    return rows > 0
      ? html` <span class="wide muted">${words.invalid(showCount(rows))}</span>`
      : nothing;
  };
  const rows = ranking.map(
    (figure) => html`<tr class=${figure.model === rival && names.length > 2 ? 'chosen' : ''}>
      <th scope="row"><div class="ranked"><span class="muted">${figure.rank}</span><div><button class="link" aria-label=${words.lookAt(figure.model)}
        @click=${() => results.look({ model: names.indexOf(figure.model) })}>${figure.model}</button>${invalidCount(figure.model)}</div></div></th>
      <td>${figure.rank === 1 ? html`<b>${showScore(figure.value)}</b>` : showScore(figure.value)}
        <span class="wide muted">${showInterval(figure)}</span></td>
      ${plot.cell(figure)}${isPaired ? pairedCells(figure.model) : nothing}
    </tr>`,
  );
  return html`<div class="scrolls plotted ranking" tabindex="0" role="group" aria-label=${words.ranking}><table>
    <thead><tr>
      <th scope="col">${words.model}</th><th scope="col">${figureTitle(ranking[0], language)}</th>
      ${plot.axis}${isPaired ? html`<th scope="col">${words.against}</th>` : nothing}
    </tr></thead>
    <tbody>${rows}</tbody>
  </table></div>
  ${plot.buttons(
    { label: figureTitle(ranking[0], language), file: 'ranking', language },
    ranking.map(({ model }) => model),
  )}`;
}

/** @param {CardContext} context */
export function everyFigure({ evaluation: { models }, language }) {
  /** @param {Figure} figure */
  const keyOf = ({ id, label, k }) => `${id} ${label} ${k}`;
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
  const { sideBySide } = WORDS[language];
  return html`<details><summary>${sideBySide}</summary>
    <div class="scrolls" tabindex="0" role="group" aria-label=${sideBySide}><table>
      <thead><tr><td></td>${models.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
  </details>`;
}
