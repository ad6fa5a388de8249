import { css, html, nothing } from 'lit';
import { controlOf, define } from '../element.js';
import { showCount, showScore } from '../numbers.js';
import { choicesOf, segments } from '../segments.js';
import { apportion, sum } from './arithmetic.js';
import {
  addTables,
  classFormula,
  macroFormula,
  microFormula,
  showFormula,
  sumFormulas,
  weightedFormula,
} from './formulas.js';
import { MatrixWidget } from './matrix-widget.js';
import { slider } from './parts.js';
import { fill, rich, showShort } from './text.js';
import { AVERAGES } from './words/widgets.js';

/** @import { Report } from '../../js/index.js' */
/** @import { Counts } from './formulas.js' */

const PHOTOS = [
  [35, 1, 4],
  [3, 32, 5],
  [8, 8, 24],
];
/** The row that the slider shrinks. */
const RARE = 2;
const LAST_STEP = 3;

const styles = css`
  .bars { display: grid; grid-template-columns: auto 1fr auto; align-items: center; gap: 0.3rem 0.625rem; font-size: 0.875rem; }
  .bar { height: 0.5rem; border-radius: 0.25rem; background: var(--wash); }
  .bar i { display: block; height: 100%; border-radius: inherit; background: var(--accent); transition: width 0.2s; forced-color-adjust: none; }
  .bar.accuracy i { background: var(--edge); }
  .check { display: flex; align-items: center; gap: 0.5rem; min-height: 1.5rem; font-size: 0.875rem; }
  .check input { margin: 0; }
  .walk { padding-top: 1.125rem; border-top: 1px solid var(--line); }
  .walk > .row { justify-content: space-between; }
  [aria-disabled=true] { opacity: 0.45; cursor: default; }
  ol { margin: 0; padding: 0; list-style: none; }
  li > p:first-child { display: flex; gap: 0.5rem; }
  .number { flex: none; width: 1.5rem; height: 1.5rem; border-radius: 50%; background: var(--wash); font-size: 0.8125rem; line-height: 1.5rem; text-align: center; }
  .tables { display: grid; grid-template-columns: repeat(3, minmax(0, 9rem)); gap: clamp(0.25rem, 2cqw, 1.5rem); align-items: center; }
  .table { display: grid; grid-template-columns: 1fr 1fr; gap: 2px; padding: 3px; border: 1px solid transparent; border-radius: 8px; text-align: center; line-height: 1.25; }
  .table > :first-child { grid-column: 1 / -1; padding-block: 0.125rem; font-size: 0.875rem; }
  .table .tint { padding: 0.3rem 0; border-radius: 4px; overflow-wrap: anywhere; }
  .table small { display: block; font-size: 0.6875rem; font-weight: 600; }
  button.table { border-color: var(--line); }
  button.table[aria-pressed=true] { border-color: var(--ink); box-shadow: 0 0 0 1px var(--ink); }
  .sums { grid-column: span 2; padding-left: 0.5rem; }
  @container (min-width: 38rem) { li > :not(:first-child) { margin-left: 2rem; } }
`;

/** @type {(name: unknown, counts: Counts) => unknown} */
const smallTable = (name, counts) =>
  html`<b>${name}</b>${
    /** @type {const} */ (['tp', 'fn', 'fp', 'tn']).map(
      (outcome) => html`<span class="tint in-${outcome}">
        <small class=${outcome}>${outcome.toUpperCase()}</small> ${showCount(counts[outcome])}</span>`,
    )
  }`;

/** `<f1-lesson-averages>`: from a 3×3 matrix to micro, macro and weighted F1, a step at a time. */
export class AveragesWidget extends MatrixWidget {
  static styles = [MatrixWidget.styles, styles];
  static properties = {
    average: { state: true },
    step: { state: true },
    picked: { state: true },
    isFirstLeftOut: { state: true },
  };

  /** The rare row as it was last typed, so that sliding there and back loses nothing to rounding. */
  #shape = PHOTOS[RARE];
  /** @type {number[][] | undefined} */
  #slid;

  constructor() {
    super();
    this.counts = PHOTOS;
    /** @type {'micro' | 'macro' | 'weighted'} */
    this.average = 'micro';
    this.step = 1;
    /** The index of the class whose regions the matrix shows, or -1. */
    this.picked = -1;
    this.isFirstLeftOut = false;
  }

  get labels() {
    return this.terms.animals;
  }

  /** @param {number} size */
  #resize(size) {
    if (this.counts !== this.#slid && sum(this.counts[RARE]) > 0) this.#shape = this.counts[RARE];
    this.#slid = [...this.counts.slice(0, RARE), apportion(this.#shape, size)];
    this.counts = this.#slid;
  }

  body() {
    const words = AVERAGES[this.language];
    const { labels, isScorable } = this;
    const excluded = labels.slice(0, Number(this.isFirstLeftOut));
    const report = isScorable && this.matrix.report({ labels: labels.slice(excluded.length) });
    const size = sum(this.counts[RARE]);
    return html`<div class="stack">
        <div class="pair middle">
          ${this.editor({ selected: labels[this.picked] })}
          <div class="stack tight">
            ${slider({
              label: words.foxes,
              value: size,
              shown: showCount(size),
              range: [5, 60, 5],
              set: (value) => this.#resize(value),
            })}
            ${report ? this.#bars(report) : this.excuse}
            <label class="check"><input type="checkbox" .checked=${this.isFirstLeftOut}
              @change=${(/** @type {Event} */ event) => {
                this.isFirstLeftOut = controlOf(event).checked;
              }}>${words.leaveOut}</label>
          </div>
        </div>
        ${report ? this.#walk(report) : nothing}
      </div>
      ${this.foot(isScorable ? this.matrix : undefined, { excluded })}`;
  }

  /** @param {Report} report */
  #bars({ accuracy, micro, macro, weighted, classes }) {
    const scores = { accuracy, micro: micro.f1, macro: macro.f1, weighted: weighted.f1 };
    return html`<p class="row small muted">${classes.map(
      ({ label, f1 }) => html`<span>F1 (${label}) <b>${showScore(f1, 2)}</b></span>`,
    )}</p>
    <div class="bars" role="status">${
      /** @type {(keyof typeof scores)[]} */ (Object.keys(scores)).map(
        (name) => html`<span>${this.terms[name]}</span>
          <span class="bar ${name}"><i .style=${`width: ${scores[name] * 100}%`}></i></span>
          <b>${showScore(scores[name], 3)}</b>`,
      )
    }</div>`;
  }

  /** @param {Report} report */
  #walk(report) {
    const words = AVERAGES[this.language];
    const { average, step } = this;
    const { micro, macro, weighted } = this.terms;
    const titles = [words.split, ...words.steps[average]];
    const contents = [this.#tables(report), ...this.#laterSteps(report)];
    /** @type {(name: string, to: number, look?: string) => unknown} */
    const button = (name, to, look = '') => {
      const isOff = to < 1 || to > LAST_STEP;
      // Not `disabled`, which would drop the keyboard's focus at the last step.
      return html`<button class=${look} aria-disabled=${isOff} @click=${() => {
        if (!isOff) this.step = to;
      }}>${name}</button>`;
    };
    return html`<div class="walk stack">
      <div class="row">
        ${segments(words.route, choicesOf({ micro, macro, weighted }), average, (chosen) => {
          this.average = chosen;
        })}
        <div class="row small">${button(words.back, step - 1)}
          <span class="muted">${step} / ${LAST_STEP}</span>${button(words.next, step + 1, 'primary')}</div>
      </div>
      <p class="unseen" role="status">${rich(titles[step - 1])}</p>
      <ol class="stack">${contents.slice(0, step).map(
        (content, i) => html`<li class="stack tight">
          <p><b class="number" aria-hidden="true">${i + 1}</b><span>${rich(titles[i])}</span></p>${content}</li>`,
      )}</ol>
      ${report.notes.some(({ code }) => code === 'undefined-f1') ? html`<p class="small muted">${words.zeroOverZero}</p>` : nothing}
    </div>`;
  }

  /** @param {Report} report */
  #tables({ classes }) {
    return html`<div class="tables">${classes.map((scores) => {
      const index = this.labels.indexOf(String(scores.label));
      return html`<button class="table" aria-pressed=${index === this.picked} @click=${() => {
        this.picked = index === this.picked ? -1 : index;
      }}>${smallTable(scores.label, scores)}</button>`;
    })}</div>`;
  }

  /** @param {Report} report */
  #laterSteps(report) {
    const { terms } = this;
    const words = AVERAGES[this.language];
    const { classes } = report;
    if (this.average !== 'micro') {
      const mean =
        this.average === 'macro'
          ? macroFormula(terms.macro, report)
          : weightedFormula(terms, report);
      return [classes.map((scores) => showFormula(classFormula(scores))), showFormula(mean)];
    }
    const pooled = addTables(classes);
    const why = report.microIsAccuracy ? words.isAccuracy : words.isNotAccuracy;
    return [
      html`<div class="tables"><div class="table">${smallTable(words.sum, pooled)}</div>
        <div class="sums">${sumFormulas(classes).map(showFormula)}</div></div>`,
      html`${showFormula(microFormula(terms, report))}
        <p class="says">${rich(fill(why, { ...pooled, accuracy: showShort(report.accuracy) }))}</p>`,
    ];
  }
}

define('f1-lesson-averages', AveragesWidget);
