import { css, html, nothing } from 'lit';
import { outcomeOf } from '../../js/format/matrix/grid.js';
import { define } from '../element.js';
import { showCount } from '../numbers.js';
import { choicesOf, segments } from '../segments.js';
import { WORDS as MATRIX_WORDS } from '../words/matrix.js';
import { apportion, sum } from './arithmetic.js';
import { showFormula } from './formulas.js';
import { MatrixWidget } from './matrix-widget.js';
import { dotKey, dots } from './parts.js';
import { fill } from './text.js';
import { OUTCOMES } from './words/widgets.js';

const MOST_DOTS = 200;
const PERCENT = 100;

const styles = css`
  table { width: 100%; table-layout: fixed; border-spacing: 4px; }
  th { padding: 0; color: var(--muted); font-size: 0.8125rem; font-weight: 400; }
  .corner { width: 1.25rem; }
  [scope=row] span { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
  [scope=row] span:lang(zh) { rotate: none; letter-spacing: 0.15em; }
  td.tint { height: 8.25rem; padding: 0.5rem 0.625rem; border-radius: 8px; vertical-align: top; }
  td p { display: flex; justify-content: space-between; gap: 0.25rem; overflow-wrap: anywhere; }
  td small { display: block; font-size: 0.75rem; line-height: 1.3; }
  .dots { display: grid; grid-template-columns: repeat(10, 1fr); gap: 3px; max-width: 11rem; margin-top: 0.5rem; --dot: 100%; }
  f1-formula { justify-self: center; max-width: min(100%, 18.5rem); font-size: 0.875rem; }
`;

/** `<f1-lesson-outcomes>`: items as dots in a 2×2 table, beside the matrix that counts them. */
export class OutcomesWidget extends MatrixWidget {
  static styles = [MatrixWidget.styles, styles];
  static properties = { layout: { state: true } };

  /** The counts behind the shares in sight, until those are edited. @type {number[][] | undefined} */
  #counted;

  constructor() {
    super();
    /** @type {keyof typeof OUTCOMES.en.layouts} */
    this.layout = 'lesson';
  }

  get #unit() {
    const cells = this.counts.flat();
    return this.#counted || !cells.every(Number.isInteger) ? 'shares' : 'counts';
  }

  reset() {
    this.#counted = undefined;
    super.reset();
  }

  /** @type {MatrixWidget['edit']} */
  edit(matrix) {
    this.#counted = undefined;
    super.edit(matrix);
  }

  /** @param {'counts' | 'shares'} unit */
  #convert(unit) {
    if (unit === this.#unit || !this.isScorable) return;
    const counted = this.#counted;
    this.#counted = unit === 'shares' ? this.counts : undefined;
    const cells =
      unit === 'shares'
        ? apportion(this.counts.flat(), 10_000).map((part) => part / 10_000)
        : (counted?.flat() ?? apportion(this.counts.flat(), PERCENT));
    this.counts = [cells.slice(0, 2), cells.slice(2)];
  }

  body() {
    const words = OUTCOMES[this.language];
    const { isScorable } = this;
    return html`<div class="pair">
        <div class="stack tight">
          ${isScorable ? this.#picture() : this.excuse}
          <div class="row centred">${segments(
            words.layout,
            choicesOf(words.layouts),
            this.layout,
            (layout) => {
              this.layout = layout;
            },
          )}</div>
          <p class="small muted centred" role="status">${words.layoutNotes[this.layout]}</p>
        </div>
        <div class="stack tight">
          <div class="row centred"><span class="small muted">${words.typeYours}</span>
            ${segments(words.unit, choicesOf(words.units), this.#unit, (unit) => this.#convert(unit))}</div>
          ${this.editor({ highlight: ['tp', 'fn', 'fp', 'tn'] })}
          ${isScorable ? this.#total() : nothing}
        </div>
      </div>
      ${this.foot(isScorable ? this.matrix : undefined, { positive: this.labels[0] })}`;
  }

  #total() {
    const { total, classes } = this.matrix.report();
    const [{ tp, fn, fp, tn }] = classes;
    const isOff = this.#unit === 'shares' && Math.abs(total - 1) > 1e-9;
    return html`${showFormula({
      name: this.terms.all,
      symbols: 'TP + FN + FP + TN',
      values: { TP: tp, FN: fn, FP: fp, TN: tn },
      result: total,
    })}
    <p class="small muted centred" role="status">${isOff ? fill(OUTCOMES[this.language].notOne, { total }) : ''}</p>`;
  }

  #picture() {
    const words = OUTCOMES[this.language];
    const cells = this.counts.flat();
    const isOneEach = this.#unit === 'counts' && sum(cells) <= MOST_DOTS;
    const drawn = isOneEach ? cells : apportion(cells, PERCENT);
    const order = this.layout === 'sklearn' ? [1, 0] : [0, 1];
    const isTurned = this.layout === 'turned';
    const [down, across] = isTurned ? [words.said, words.really] : [words.really, words.said];
    /** @type {(truth: number, predicted: number) => unknown} */
    const cell = (truth, predicted) => {
      const outcome = outcomeOf({ truth, predicted }, 0);
      const place = 2 * truth + predicted;
      return html`<td class="tint in-${outcome}">
        <p><b class=${outcome}>${outcome.toUpperCase()}</b> <b>${showCount(cells[place])}</b></p>
        <small><b>${MATRIX_WORDS[this.language][outcome]}</b></small><small>${words.meanings[outcome]}</small>
        <div class="dots">${dots(drawn[place], truth === 0)}</div></td>`;
    };
    return html`<table lang=${this.language} aria-label=${words.picture}>
        <tr><td class="corner"></td>${order.map((j) => html`<th scope="col">${across[j]}</th>`)}</tr>
        ${order.map(
          (i) => html`<tr><th scope="row"><span>${down[i]}</span></th>
            ${order.map((j) => (isTurned ? cell(j, i) : cell(i, j)))}</tr>`,
        )}
      </table>
      <p class="row centred small muted">${dotKey(this.terms)}<span>${isOneEach ? words.oneEach : words.onePercent}</span></p>`;
  }
}

define('f1-lesson-outcomes', OutcomesWidget);
