import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { roundThreshold } from '../js/format/thresholds.js';
import { sliderRange } from './curves/range.js';
import { pointAt, thin } from './curves/table.js';
import { controlOf, define, F1Element } from './element.js';
import './matrix.js';
import { showScore } from './numbers.js';
import './plot.js';
import { nameOfF } from './f-notation.js';
import { theme } from './theme.js';
import { parseNumber } from './typed-text.js';
import { WORDS } from './words/curves.js';
import { NAMES } from './words/scores.js';

/** @import { PropertyValues } from 'lit' */
/** @import { Point, Table } from './curves/table.js' */

/** @typedef {Table['best'] & { rounded: number, goal?: unknown }} Target `rounded` is a short threshold that gives it. */

const PLOT_HEIGHT = 230;
const COLOURS = ['accent', 'fp', 'fn', 'tn'];

const styles = css`
  .slider { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 0.75rem; font-size: 0.875rem; }
  .slider label { display: flex; flex: 1 1 11rem; align-items: center; gap: 0.75rem; font-weight: 500; white-space: nowrap; }
  [type=range] { flex: 1; min-width: 0; height: 1.5rem; }
  [inputmode] { width: 7.5rem; }
  .panels { display: grid; grid-template-columns: repeat(auto-fit, minmax(clamp(40%, 18rem, 100%), 1fr)); gap: 1.25rem 2rem; margin-top: 1.25rem; }
  h3 { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; margin: 0 0 0.25rem; font-size: 0.8125rem; font-weight: 600; }
  h3 span { color: var(--muted); font-weight: 400; }
  b { color: var(--ink); font-weight: 600; font-variant-numeric: tabular-nums; }
  f1-matrix { max-width: 22rem; margin: 0.5rem auto 0; }
  .now { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.25rem; }
  p { margin: 0.75rem 0 0; }
`;

/**
 * `<f1-curves>`: a threshold slider, with the matrix that it gives, and the threshold,
 * precision-recall and ROC curves. Moving it sends `f1-threshold` `{ threshold }`.
 */
export class CurvesElement extends F1Element {
  static styles = [theme, styles];
  static properties = {
    table: { attribute: false },
    point: { attribute: false },
    target: { attribute: false },
    models: { attribute: false },
    threshold: { type: Number },
    positive: {},
    negative: {},
    beta: { type: Number },
  };

  /** @type {Table | undefined} */
  #drawn;
  /** @type {Target | undefined} */
  #best;
  #beforePress = NaN;

  constructor() {
    super();
    /** From `thresholdTable`. @type {Table | undefined} */
    this.table = undefined;
    /** The exact counts at `threshold`, if `table` has been thinned. @type {Point | undefined} */
    this.point = undefined;
    /** The point that is marked, and that the button goes to. Default: the best F score. @type {Target | undefined} */
    this.target = undefined;
    /** To draw several in the precision-recall and ROC plots. @type {{ name: string, table: Table }[]} */
    this.models = [];
    this.threshold = 0.5;
    /** Names for the two classes. */
    this.positive = '';
    this.negative = '';
    /** The beta that `table` was made with. */
    this.beta = 1;
  }

  /** @param {PropertyValues} changed */
  willUpdate(changed) {
    if (!changed.has('table') || !this.table) return;
    const { thresholds, best } = this.table;
    this.#drawn = thin(this.table);
    this.#best = { ...best, rounded: roundThreshold(thresholds, best.threshold) };
  }

  render() {
    const [table, target] = [this.#drawn, this.target ?? this.#best];
    if (!table || !this.table || !target) return nothing;
    const words = WORDS[this.language];
    const names = NAMES[this.language];
    const f = nameOfF(this.beta);
    const { thresholds, precision, recall, fscore } = table;
    const point = this.point ?? pointAt(this.table, this.threshold);
    const { min, max, step, snap } = sliderRange(thresholds[thresholds.length - 1], thresholds[0]);
    const positive = this.positive || words.positive;
    const negative = this.negative || (positive === words.rest ? `¬ ${positive}` : words.rest);
    const mark = { label: target.goal ? words.sought : words.best, hollow: true };
    const shown = String(target.rounded);
    return html`
      <div class="slider">
        <label>${words.threshold}
          <input type="range" min=${min} max=${max} step=${step} .value=${live(String(this.threshold))}
            @pointerdown=${this.#press} @pointercancel=${() => this.#move(this.#beforePress)}
            @input=${(/** @type {Event} */ event) => this.#move(snap(controlOf(event).valueAsNumber))}></label>
        <input inputmode="decimal" autocomplete="off" aria-label=${words.exactThreshold} .value=${String(this.threshold)} @change=${this.#type}>
        <button @click=${() => this.#move(target.rounded)}>
          ${target.goal ? words.goTo(shown) : words.goToBest(f, showScore(target.fscore), shown)}</button>
      </div>
      <slot></slot>
      <div class="panels">
        <div>
          <h3>${words.atThreshold}</h3>
          <f1-matrix bare .labels=${[positive, negative]} .positive=${positive}
            .matrix=${[[point.tp, point.fn], [point.fp, point.tn]]}></f1-matrix>
          <p class="now small muted" role="status">
            <span>${names.precision} <b>${showScore(point.precision)}</b></span>
            <span>${names.recall} <b>${showScore(point.recall)}</b></span>
            <span>${f} <b>${showScore(point.fscore)}</b></span>
          </p>
        </div>
        <div>
          <h3>${words.byThreshold}</h3>
          <f1-plot interactive file="threshold-curves" .label=${words.byThreshold} .height=${PLOT_HEIGHT}
            .xLabel=${words.threshold} .yLabel=${words.score} .xDomain=${[min, max]} .cursor=${this.threshold}
            .series=${[
              { name: names.precision, x: thresholds, y: precision, colour: 'fp' },
              { name: names.recall, x: thresholds, y: recall, colour: 'tn', dashed: true },
              { name: f, x: thresholds, y: fscore, colour: 'accent' },
            ].map((series) => ({ ...series, step: 'after' }))}
            .marks=${[{ x: target.threshold, y: target.fscore, ...mark }]}
            @f1-point=${(/** @type {CustomEvent} */ { detail }) => this.#move(snap(detail.x))}
          ></f1-plot>
        </div>
        ${this.#rankingPlots(table, point, target, mark)}
      </div>
      <p class="small muted">${words.flatters}</p>`;
  }

  /** @type {(table: Table, point: Point, target: Target, mark: object) => unknown} */
  #rankingPlots(table, point, target, mark) {
    const words = WORDS[this.language];
    const names = NAMES[this.language];
    const models = (this.models.length > 1 ? this.models : [{ name: '', table }]).map(
      (model, i) => ({
        ...model,
        line: { colour: COLOURS[i % COLOURS.length], dashed: i >= COLOURS.length },
      }),
    );
    const precisionLines = models.map(
      ({ name, line, table: { recall, precision, averagePrecision } }) => ({
        ...line,
        name: name && `${name}: ${showScore(averagePrecision)}`,
        x: [0, ...recall],
        y: [precision[0], ...precision],
        step: 'before',
      }),
    );
    const rocLines = models.map(({ name, line, table: { fpr, recall, rocAuc } }) => ({
      ...line,
      name: name && `${name}: ${showScore(rocAuc)}`,
      x: [0, ...fpr],
      y: [0, ...recall],
    }));
    return html`
      <div>
        <h3>${words.prCurve} <span>${words.averagePrecision} <b>${showScore(table.averagePrecision)}</b></span></h3>
        <f1-plot file="precision-recall" .label=${words.prCurve} .height=${PLOT_HEIGHT}
          .xLabel=${names.recall} .yLabel=${names.precision} .series=${precisionLines}
          .marks=${[{ x: target.recall, y: target.precision, left: true, ...mark }, { x: point.recall, y: point.precision }]}
        ></f1-plot>
      </div>
      <div>
        <h3>${words.rocCurve} <span>AUC <b>${showScore(table.rocAuc)}</b></span></h3>
        <f1-plot file="roc" .label=${words.rocCurve} .height=${PLOT_HEIGHT} .xLabel=${words.fpr} .yLabel=${words.tpr}
          .series=${[...rocLines, { x: [0, 1], y: [0, 1], colour: 'edge', dashed: true }]}
          .marks=${[{ x: pointAt(table, target.threshold).fpr, y: target.recall, ...mark }, { x: point.fpr, y: point.recall }]}
        ></f1-plot>
      </div>`;
  }

  /** What is no number gives way to the threshold in use. @param {Event} event */
  #type(event) {
    this.#move(parseNumber(controlOf(event).value));
    controlOf(event).value = String(this.threshold);
  }

  /** A range jumps to a finger as that lands. If the finger then scrolls the page, it jumps back. */
  #press() {
    this.#beforePress = this.threshold;
  }

  /** @param {number} threshold */
  #move(threshold) {
    if (!Number.isFinite(threshold)) return;
    this.threshold = threshold;
    this.emit('f1-threshold', { threshold });
  }
}

define('f1-curves', CurvesElement);
