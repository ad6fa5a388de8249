import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { pointAt, thin } from './curves/table.js';
import { controlOf, define, F1Element } from './element.js';
import './matrix.js';
import { showScore, showThreshold } from './numbers.js';
import './plot.js';
import { nameOfF } from './f-notation.js';
import { theme } from './theme.js';
import { WORDS } from './words/curves.js';
import { NAMES } from './words/scores.js';

/** @import { PropertyValues } from 'lit' */
/** @import { Point, Table } from './curves/table.js' */

const PLOT_HEIGHT = 230;

const styles = css`
  :host { container-type: inline-size; }
  .slider { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 0.75rem; font-size: 0.875rem; }
  .slider label { display: flex; flex: 1 1 11rem; align-items: center; gap: 0.75rem; font-weight: 500; white-space: nowrap; }
  [type=range] { flex: 1; min-width: 0; height: 1.5rem; }
  [type=number] { width: 6rem; }
  .panels { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.25rem 2rem; margin-top: 1.25rem; }
  @container (min-width: 38rem) { .panels { grid-template-columns: repeat(2, minmax(0, 1fr)); } }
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
    threshold: { type: Number },
    positive: {},
    negative: {},
    beta: { type: Number },
  };

  /** @type {Table | undefined} */
  #drawn;

  constructor() {
    super();
    /** From `thresholdTable`. @type {Table | undefined} */
    this.table = undefined;
    /** The exact counts at `threshold`, if `table` has been thinned. @type {Point | undefined} */
    this.point = undefined;
    this.threshold = 0.5;
    /** Names for the two classes. */
    this.positive = '';
    this.negative = '';
    /** The beta that `table` was made with. */
    this.beta = 1;
  }

  /** @param {PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has('table')) this.#drawn = this.table && thin(this.table);
  }

  render() {
    const table = this.#drawn;
    if (!table || !this.table) return nothing;
    const words = WORDS[this.language];
    const names = NAMES[this.language];
    const f = nameOfF(this.beta);
    const { thresholds, precision, recall, fpr, fscore, best } = table;
    const point = this.point ?? pointAt(this.table, this.threshold);
    const [lowest, highest] = [thresholds[thresholds.length - 1], thresholds[0]];
    const areChances = lowest >= 0 && highest <= 1;
    const step = areChances ? 0.01 : 10 ** Math.floor(Math.log10((highest - lowest || 1) / 50));
    const domain = areChances
      ? [0, 1]
      : [Math.floor(lowest / step) * step, Math.floor(highest / step + 1) * step];
    const positive = this.positive || words.positive;
    const negative = this.negative || (positive === words.rest ? `¬ ${positive}` : words.rest);
    const bestMark = { label: words.best, hollow: true };
    /** @param {Event} event */
    const type = (event) => this.#move(controlOf(event).valueAsNumber);
    return html`
      <div class="slider">
        <label>${words.threshold}
          <input type="range" min=${showThreshold(domain[0])} max=${showThreshold(domain[1])} step=${showThreshold(step)}
            .value=${live(String(this.threshold))} @input=${type}></label>
        <input type="number" step="any" aria-label=${words.exactThreshold} .value=${showThreshold(this.threshold)} @change=${type}>
        <button @click=${() => this.#move(best.threshold)}>
          ${words.goToBest(f, showScore(best.fscore), showThreshold(best.threshold))}</button>
      </div>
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
          <f1-plot interactive .label=${words.byThreshold} .height=${PLOT_HEIGHT} .xLabel=${words.threshold}
            .yLabel=${words.score} .xDomain=${domain} .cursor=${this.threshold}
            .series=${[
              { name: names.precision, x: thresholds, y: precision, colour: 'fp' },
              { name: names.recall, x: thresholds, y: recall, colour: 'tn', dashed: true },
              { name: f, x: thresholds, y: fscore, colour: 'accent' },
            ].map((series) => ({ ...series, step: 'after' }))}
            .marks=${[{ x: best.threshold, y: best.fscore, ...bestMark }]}
            @f1-point=${(/** @type {CustomEvent} */ { detail }) => this.#move(Number(showThreshold(Math.round(detail.x / step) * step)))}
          ></f1-plot>
        </div>
        <div>
          <h3>${words.prCurve} <span>${words.averagePrecision} <b>${showScore(table.averagePrecision)}</b></span></h3>
          <f1-plot .label=${words.prCurve} .height=${PLOT_HEIGHT} .xLabel=${names.recall} .yLabel=${names.precision}
            .series=${[{ x: [0, ...recall], y: [precision[0], ...precision], step: 'before' }]}
            .marks=${[{ x: best.recall, y: best.precision, left: true, ...bestMark }, { x: point.recall, y: point.precision }]}
          ></f1-plot>
        </div>
        <div>
          <h3>${words.rocCurve} <span>AUC <b>${showScore(table.rocAuc)}</b></span></h3>
          <f1-plot .label=${words.rocCurve} .height=${PLOT_HEIGHT} .xLabel=${words.fpr} .yLabel=${words.tpr}
            .series=${[{ x: [0, ...fpr], y: [0, ...recall] }, { x: [0, 1], y: [0, 1], colour: 'edge', dashed: true }]}
            .marks=${[{ x: pointAt(table, best.threshold).fpr, y: best.recall, ...bestMark }, { x: point.fpr, y: point.recall }]}
          ></f1-plot>
        </div>
      </div>
      <p class="small muted">${words.flatters}</p>`;
  }

  /** @param {number} threshold */
  #move(threshold) {
    if (!Number.isFinite(threshold)) return;
    this.threshold = threshold;
    this.emit('f1-threshold', { threshold });
  }
}

define('f1-curves', CurvesElement);
