import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { controlOf, define } from './element.js';
import { compareNaturally, showLabel } from './labels.js';
import { NameFitter, nameStyles } from './names/fitter.js';
import { showCount, showScore } from './numbers.js';
import { fScoreOf } from './summary.js';
import { SummaryElement } from './summary-element.js';
import { tableStyles } from './table-styles.js';
import { theme } from './theme.js';
import { NAMES, WORDS } from './words/scores.js';

/** @import { PropertyValues } from 'lit' */
/** @import { ClassReport, Label } from '../js/index.js' */
/** @import { Summary } from './summary.js' */
/** @typedef {Exclude<keyof ClassReport, 'f1'>} Column */

const PAGE = 20;
const COUNTS = /** @type {const} */ (['support', 'tp', 'fp', 'fn', 'tn']);
const SCORES = /** @type {const} */ (['precision', 'recall', 'fbeta', 'specificity']);
const MASK_SCORES = /** @type {const} */ (['precision', 'recall', 'fbeta', 'iou']);

/**
 * Entities have no true negatives, which the last of each list needs.
 * @param {Summary} summary
 */
function columnsOf({ report }) {
  if ('masks' in report) return { scores: MASK_SCORES, counts: COUNTS };
  const end = 'match' in report ? -1 : undefined;
  return { scores: SCORES.slice(0, end), counts: COUNTS.slice(0, end) };
}

const styles = css`
  thead button, thead button:hover { min-height: 1.5rem; padding: 0; border: 0; background: none; }
  thead button:hover, [aria-sort] { color: var(--ink); }
  [aria-sort=ascending] button::after { content: ' ↑' / ''; }
  [aria-sort=descending] button::after { content: ' ↓' / ''; }
  th div { display: flex; align-items: center; }
  label { display: flex; margin-block: -0.375rem; padding: 0.625rem 0.5rem 0.625rem 4px; cursor: pointer; }
  label input { width: 1rem; height: 1rem; margin: 0; }
  bdi { max-width: min(32rem, 38vw); }
  bdi[data-short], .whole { cursor: pointer; }
  bdi.whole { width: max-content; white-space: normal; overflow-wrap: anywhere; }
  th:first-child { position: sticky; left: 0; background: var(--surface); }
  @media (max-width: 27rem) { th, td { padding-inline: 0.25rem; } bdi { max-width: 25vw; } }
  /* While there is more to scroll to, a shadow says so: a cut figure would pass for a whole one. */
  .scrolls {
    background:
      linear-gradient(var(--surface), var(--surface)) right / 1.5rem 100% no-repeat local,
      linear-gradient(90deg, transparent, var(--line)) right / 1.25rem 100% no-repeat;
  }
  .out, .count { color: var(--muted); }
  .out bdi { text-decoration: line-through; }
  .fbeta { font-weight: 600; }
  mark { margin-right: 0.375rem; padding: 0 0.25rem; border-radius: 3px; background: var(--wrong-1); color: var(--ink); font-size: 0.6875rem; font-weight: 500; }
  [type=search] { margin-bottom: 0.5rem; font-size: 0.875rem; }
  .link { margin-top: 0.5rem; font-size: 0.875rem; }
`;

/**
 * `<f1-classes>`: a sortable table of each class's scores. Unticking a class sends
 * `f1-exclude` `{ excluded }`.
 */
export class ClassesElement extends SummaryElement {
  static styles = [theme, tableStyles, nameStyles, styles];
  static properties = {
    sorting: { state: true },
    query: { state: true },
    limit: { state: true },
    unfolded: { state: true },
  };
  /**
   * The summary at the last tick. A worker may be slow to replace it, and the tick must hold till then.
   * @type {Summary | undefined}
   */
  #outdated;

  constructor() {
    super();
    /** @type {{ column: Column, sign: number }} */
    this.sorting = { column: 'label', sign: 1 };
    this.query = '';
    this.limit = PAGE;
    /** The class whose name was tapped, and is shown whole. @type {Label | undefined} */
    this.unfolded = undefined;
    new NameFitter(
      this,
      () => this.summary?.classes.map(({ label }) => showLabel(label, this.language)) ?? [],
    );
  }

  /** A filter is for the classes that it was typed for. @param {PropertyValues} changed */
  willUpdate(changed) {
    super.willUpdate(changed);
    if (!changed.has('summary')) return;
    /** @param {Summary | undefined} summary */
    const namesIn = (summary) => summary?.classes.map(({ label }) => label).join('\n');
    if (namesIn(changed.get('summary')) === namesIn(this.summary)) return;
    this.query = '';
    this.limit = PAGE;
  }

  render() {
    const { summary, language } = this;
    if (!summary) return nothing;
    const words = WORDS[language];
    const isLong = summary.classes.length > PAGE;
    const query = isLong ? this.query.trim().toLowerCase() : '';
    const { column, sign } = this.sorting;
    /** @param {number | undefined} value */
    const rank = (value = NaN) => (Number.isNaN(value) ? -1 : value);
    const classes = summary.classes
      .map((one) => ({ ...one, fbeta: fScoreOf(one) }))
      .filter(({ label }) => String(label).toLowerCase().includes(query))
      .sort(
        (a, b) =>
          sign *
          (column === 'label'
            ? compareNaturally(a.label, b.label)
            : rank(a[column]) - rank(b[column])),
      );
    /** @type {Record<string, string>} */
    const titles = { ...NAMES[language], label: words.class, fbeta: summary.f };
    const columns = columnsOf(summary);
    const excluded = new Set(summary === this.#outdated ? this.excluded : summary.excluded);
    return html`
      <input type="search" ?hidden=${!isLong} aria-label=${words.filter} placeholder=${words.filter} .value=${this.query}
        @input=${(/** @type {Event} */ event) => {
          this.query = controlOf(event).value;
        }}>
      <div class="scrolls"><table aria-label=${words.classes}>
        <thead><tr>${
          /** @type {Column[]} */ (['label', ...columns.scores, ...columns.counts]).map((key) =>
            this.#heading(key, titles[key] ?? key.toUpperCase()),
          )
        }</tr></thead>
        <tbody>${classes.slice(0, this.limit).map((one) => this.#row(one, summary, excluded))}</tbody>
      </table></div>
      <button class="link" ?hidden=${classes.length <= this.limit} @click=${() => {
        this.limit += 5 * PAGE;
      }}>${words.more(showCount(this.limit), showCount(classes.length))}</button>`;
  }

  /**
   * @param {Column} key
   * @param {string} title
   */
  #heading(key, title) {
    const { column, sign } = this.sorting;
    const direction = sign > 0 ? 'ascending' : 'descending';
    const sort = () => {
      this.sorting = { column: key, sign: key === column ? -sign : 1 };
    };
    return html`<th scope="col" aria-sort=${key === column ? direction : nothing}>
      <button @click=${sort}>${title}</button></th>`;
  }

  /**
   * @param {ClassReport} one
   * @param {Summary} summary
   * @param {Set<Label>} excluded
   */
  #row(one, summary, excluded) {
    const name = showLabel(one.label, this.language);
    const isIn = !excluded.has(one.label);
    const toggle = () => {
      this.#outdated = summary;
      this.excluded = isIn
        ? [...excluded, one.label]
        : [...excluded].filter((label) => label !== one.label);
      this.emit('f1-exclude', { excluded: this.excluded });
    };
    const isWhole = one.label === this.unfolded;
    const unfold = () => {
      this.unfolded = isWhole ? undefined : one.label;
    };
    return html`<tr class=${isIn ? '' : 'out'}>
      <th scope="row"><div><label>
        <input type="checkbox" aria-label=${WORDS[this.language].include(name)} .checked=${live(isIn)}
          ?disabled=${isIn && summary.report.classes.length === 1} @change=${toggle}></label>
        <bdi class="fitted ${isWhole ? 'whole' : ''}" title=${name} @click=${unfold}>${name}</bdi></div></th>
      ${columnsOf(summary).scores.map((key) => {
        const isUndefined = summary.zeroByZero[key].includes(one.label);
        return html`<td class=${key}>${isUndefined ? html`<mark>0/0</mark>` : nothing}${showScore(one[key] ?? NaN)}</td>`;
      })}
      ${columnsOf(summary).counts.map((key) => html`<td class="count">${showCount(one[key])}</td>`)}
    </tr>`;
  }
}

define('f1-classes', ClassesElement);
