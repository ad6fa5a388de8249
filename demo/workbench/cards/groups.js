// The columns that could be groups, and each group's score, worst first.
import { html, nothing } from 'lit';
import { worstFirst } from '../../../js/evaluate/groups-order.js';
import { figureTitle } from '../../../web/figures.js';
import { quoteLabels } from '../../../web/labels.js';
import { showCount, showScore } from '../../../web/numbers.js';
import { withOptions } from '../input/state.js';
import { WORDS } from '../words/groups.js';
import { WORDS as READING } from '../words/reading.js';
import { intervalPlot, showInterval } from './interval-plot.js';

/** @import { GroupEvaluation } from '../../../js/evaluate/types.js' */
/** @import { Card, CardContext } from './card.js' */

const MOST_COLUMNS_OFFERED = 12;
/** The exported CSV and JSON have them all. */
const MOST_GROUPS_SHOWN = 200;

/** @type {Card} */
export const groupsCard = {
  id: 'groups',
  showsIf: (context) => wholeModel(context).groups || offeredColumns(context).length > 0,
  title: ({ language }) => WORDS[language].title,

  controls(context) {
    const { store, results, language } = context;
    const columns = offeredColumns(context);
    const buttons = columns.map((column) => {
      const toggle = () => {
        const by = columns
          .filter((one) => (one.role === 'by') !== (one === column))
          .map(({ name, position }) => name || position);
        // The rows are read again, and are looked at as before.
        const view = { ...results.view, group: undefined };
        store.set(withOptions(store.input, { by: by.length > 0 ? by : undefined }), { view });
      };
      return html`<button aria-pressed=${column.role === 'by'} @click=${toggle}>${column.name || READING[language].column(column.position)}</button>`;
    });
    const { by } = WORDS[language];
    return html`<div class="examples" role="group" aria-label=${by} ?hidden=${columns.length === 0}>
      <span class="muted">${by}</span>${buttons}</div>`;
  },

  body(context) {
    const { groups } = wholeModel(context);
    return groups ? groupTable(context, groups) : nothing;
  },
};

/** @param {CardContext} context */
const wholeModel = ({ evaluation, shown }) => evaluation.models[shown.view.model ?? 0];

/** @param {CardContext} context */
function offeredColumns({ store, evaluation: { models, reading } }) {
  const { report } = models[0];
  const isTokenARow = 'sentences' in report && Number(reading?.rowsRead) > report.sentences;
  // A group holds whole sentences, so a column that changes from token to token is none.
  const columns = (store.input.mode === 'boxes' ? store.tables : []).flatMap(
    ({ columns, preview }) =>
      columns.filter(
        ({ role }, i) =>
          !isTokenARow || role === 'by' || preview.every((row) => row[i] === preview[0][i]),
      ),
  );
  // Two files may each have the column.
  return columns
    .filter(({ isGroup }) => isGroup)
    .filter(({ name }, i, all) => !name || all.findIndex((one) => one.name === name) === i)
    .filter(({ role }, i) => i < MOST_COLUMNS_OFFERED || role === 'by');
}

/** @type {(context: CardContext, groups: GroupEvaluation<null>[]) => unknown} */
function groupTable(context, groups) {
  const { shown, results, language } = context;
  const words = WORDS[language];
  const { report, figures, acrossGroups } = wholeModel(context);
  const listed = worstFirst(groups).slice(0, MOST_GROUPS_SHOWN);
  const [{ headline }] = listed;
  const pooled = figures.find(({ id }) => id === headline.id) ?? headline;
  const plot = intervalPlot([...listed.map((group) => group.headline), pooled], pooled.value);
  const { mean = NaN, sd = NaN } = acrossGroups?.headline ?? acrossGroups ?? {};

  /** @type {(rows: number, figure: typeof headline) => unknown} */
  const cells = (rows, figure) => html`<td class="muted">${showCount(rows)}</td>
    <td>${showScore(figure.value)} <span class="wide muted">${showInterval(figure)}</span></td>${plot.cell(figure)}`;
  const rows = listed.map(({ name, isWorse, ...group }) => {
    const isChosen = name === shown.view.group;
    return html`<tr class="${isWorse ? 'worse' : ''} ${isChosen ? 'chosen' : ''}" @click=${() => narrow(context, isChosen ? undefined : name)}>
      <th scope="row"><button class="link" aria-pressed=${isChosen}>${name || words.blank}</button>
        ${isWorse ? html`<span class="tag" data-verdict="a-better">${words.worse}</span>` : nothing}</th>
      ${cells(group.report.total, group.headline)}
    </tr>`;
  });
  const names = [...listed.map(({ name }) => name || words.blank), words.pooled];
  const hints = [
    listed.length < groups.length && words.worstOf(listed.length, showCount(groups.length)),
    groups.some(({ isWorse }) => isWorse) ? words.someWorse : 'low' in pooled && words.noneWorse,
    results.view.group === undefined && words.pickHint,
  ];
  return html`<div class="scrolls plotted" tabindex="0" role="group" aria-label=${words.title}><table>
      <thead><tr>
        <th scope="col">${words.group}</th><th scope="col">${'mistakes' in report ? words.entities : words.rows}</th>
        <th scope="col">${figureTitle(headline, language)}</th>${plot.axis}
      </tr></thead>
      <tbody>${rows}</tbody>
      <tfoot><tr><th scope="row">${words.pooled}</th>${cells(report.total, pooled)}</tr></tfoot>
    </table></div>
    ${plot.buttons({ label: figureTitle(headline, language), file: 'groups', language }, names)}
    <p class="across" ?hidden=${groups.length < 2}>${words.across(showCount(groups.length), showScore(mean), showScore(sd))}</p>
    <p class="hint start">${hints.filter(Boolean).join(READING[language].gap)}</p>`;
}

/** @type {(context: CardContext, group: string | undefined) => void} */
function narrow({ results }, group) {
  results.look({ group, cell: undefined });
  if (group !== undefined) document.querySelector('#matrix')?.scrollIntoView({ block: 'nearest' });
}

/**
 * It stays in sight for as long as some cards show one group alone.
 * @param {CardContext} context
 */
export function narrowedBanner(context) {
  const { model, language } = context;
  if (model === wholeModel(context)) return nothing;
  const words = WORDS[language];
  return html`<p class="banner narrowed" role="status">${words.narrowed(quoteLabels([model.name || words.blank], language))}
    <button class="link" @click=${() => narrow(context, undefined)}>${words.widen}</button></p>`;
}
