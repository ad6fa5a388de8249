import { css, html, svg } from 'lit';
import { fbetaOf } from '../../js/index.js';
import { define } from '../element.js';
import { nameOfF } from '../f-notation.js';
import '../plot.js';
import { plainMean } from './arithmetic.js';
import { fbetaFormula, meanFormula, showFormula } from './formulas.js';
import { notchedSlider, slider } from './parts.js';
import { fill, showShort } from './text.js';
import { Widget } from './widget.js';
import { MEANS } from './words/widgets.js';

/** @import { Scale } from '../plot.js' */
/** @import { Formula } from './formulas.js' */
/** @typedef {(precision: number, recall: number) => number} Mean */

const BETAS = [0.25, 0.5, 1, 2, 4];
const LEVELS = [0.2, 0.4, 0.6, 0.8];
const STEPS = Array.from({ length: 121 }, (_, i) => (i / 120) ** 2);
/** Points along the plane's right edge, then back along its top. */
const EDGE = [...STEPS.map((step) => [1, step]), ...STEPS.map((step) => [step, 1]).reverse()];

const styles = css`
  .slider:not(:last-child) { flex-basis: 8rem; }
  f1-plot { max-width: 20rem; }
`;

/**
 * Shades the plane by a mean. Halving both precision and recall halves any of these means, so its
 * value at the edge tells where each ray from the origin crosses each level.
 * @param {Mean} mean
 * @returns {(x: Scale, y: Scale) => unknown}
 */
function shade(mean) {
  const atEdge = EDGE.map(([precision, recall]) => mean(precision, recall));
  return (x, y) => {
    const bands = LEVELS.map((level, step) => {
      const points = EDGE.map(([precision, recall], i) => {
        const reach = Math.min(1, level / atEdge[i]);
        return `${x(precision * reach)},${y(recall * reach)}`;
      });
      return svg`<polygon points="${points.join(' ')} ${x(0)},${y(1)} ${x(1)},${y(1)} ${x(1)},${y(0)}"
        .style=${`fill: var(--right-${step + 1})`} />`;
    });
    const names = LEVELS.map(
      (level) =>
        svg`<text x=${x(level) + 3} y=${y(level) - 3} .style=${'fill: var(--ink)'}>${level}</text>`,
    );
    return svg`<rect x=${x(0)} y=${y(1)} width=${x(1) - x(0)} height=${y(0) - y(1)}
      .style=${'fill: var(--right-0)'} />${bands}${names}`;
  };
}

/** `<f1-lesson-f1>`: the plain mean beside F1 and F-beta, over the precision-recall plane. */
export class F1Widget extends Widget {
  static styles = [Widget.styles, styles];
  static properties = {
    precision: { state: true },
    recall: { state: true },
    beta: { state: true },
  };

  constructor() {
    super();
    this.precision = 0.75;
    this.recall = 0.6;
    this.beta = 1;
  }

  render() {
    const { precision, recall, beta, terms } = this;
    const words = MEANS[this.language];
    /** @type {Mean} */
    const harmonic = (p, r) => fbetaOf(p, r, { beta });
    const [mean, score] = [plainMean([precision, recall]), harmonic(precision, recall)];
    const name = nameOfF(beta);
    const rates = /** @type {[string, number][]} */ (Object.entries({ P: precision, R: recall }));
    let reading = precision === recall ? words.equal : words.apart;
    if (beta !== 1) reading = beta > 1 ? words.forRecall : words.forPrecision;
    if (precision === 0 && recall === 0) reading = words.bothZero;
    return html`<div class="stack">
        <div class="sliders">
          ${this.#rate('precision', `${terms.precision} P`)}${this.#rate('recall', `${terms.recall} R`)}
          ${notchedSlider({
            label: words.beta,
            values: BETAS,
            value: beta,
            shown: String(beta),
            set: (value) => {
              this.beta = value;
            },
          })}
        </div>
        <div class="pair">
          ${this.#plane(words.plainTitle, (p, r) => plainMean([p, r]), meanFormula(words.plain, rates, mean))}
          ${this.#plane(
            fill(beta === 1 ? words.harmonicTitle : words.weightedTitle, { name }),
            harmonic,
            fbetaFormula(name, this, beta, score),
          )}
        </div>
        <p class="says" role="status">${fill(reading, { name, mean: showShort(mean), score: showShort(score) })}</p>
      </div>
      ${this.foot()}`;
  }

  /**
   * @param {'precision' | 'recall'} rate
   * @param {string} label
   */
  #rate(rate, label) {
    return slider({
      label,
      value: this[rate],
      shown: this[rate].toFixed(2),
      range: [0, 1, 0.01],
      set: (value) => {
        this[rate] = value;
      },
    });
  }

  /**
   * @param {string} title
   * @param {Mean} mean
   * @param {Formula} formula
   */
  #plane(title, mean, formula) {
    const mark = {
      x: this.precision,
      y: this.recall,
      colour: 'ink',
    };
    return html`<div class="stack tight">
      <p class="heading">${title}</p>
      <f1-plot interactive height="300" .underlay=${shade(mean)} .marks=${[mark, { ...mark, hollow: true, grip: true }]}
        .label=${fill(MEANS[this.language].plane, { title })} .xLabel=${this.terms.precision} .yLabel=${this.terms.recall}
        @f1-point=${(/** @type {CustomEvent} */ { detail }) => {
          this.precision = Number(detail.x.toFixed(2));
          this.recall = Number(detail.y.toFixed(2));
        }}></f1-plot>
      ${showFormula(formula)}
    </div>`;
  }
}

define('f1-lesson-f1', F1Widget);
