import { html, svg } from 'lit';
import { ConfusionMatrix } from '../../js/index.js';
import { define } from '../element.js';
import { showCount, showScore } from '../numbers.js';
import '../plot.js';
import { f1Formula, showFormula } from './formulas.js';
import { FILTER } from './matrix-widget.js';
import { notchedSlider } from './parts.js';
import { diceOf } from './random.js';
import { fill, showShort } from './text.js';
import { Widget } from './widget.js';
import { SAMPLING } from './words/widgets.js';

/** @import { Scale } from '../plot.js' */

const SIZES = [20, 50, 100, 200, 500, 1000, 2000, 5000];
const SHOWN = 20;
/** The cell of each of the filter's emails. A test set is drawn from these, and each is put back. */
const URN = FILTER.flat().flatMap((count, cell) => Array(count).fill(cell));

/**
 * @param {number} size
 * @param {number} number Which test set of that size.
 * @param {string[]} labels
 */
function drawTestSet(size, number, labels) {
  const roll = diceOf(`${size}/${number}`);
  const cells = [0, 0, 0, 0];
  for (let i = 0; i < size; i++) cells[URN[roll(0, URN.length - 1)]]++;
  const matrix = ConfusionMatrix.fromArray([cells.slice(0, 2), cells.slice(2)], { labels });
  return { number, matrix, ...matrix.interval('f1', { posLabel: labels[0] }) };
}

/** `<f1-lesson-sampling>`: test sets drawn again and again, each with its F1 and interval. */
export class SamplingWidget extends Widget {
  static properties = { size: { state: true }, newest: { state: true } };

  constructor() {
    super();
    this.size = 100;
    this.newest = SHOWN;
  }

  render() {
    const { size, newest, terms } = this;
    const words = SAMPLING[this.language];
    const truth = ConfusionMatrix.fromArray(FILTER).report().classes[0].f1;
    const draws = Array.from({ length: SHOWN }, (_, i) => {
      const draw = drawTestSet(size, newest - SHOWN + 1 + i, terms.mail);
      return { ...draw, holds: draw.low <= truth && truth <= draw.high };
    });
    const last = draws[SHOWN - 1];
    const span = [newest - SHOWN + 0.3, newest + 0.7];
    /** @type {(x: Scale, y: Scale) => unknown} */
    const intervals = (x, y) => [
      svg`<rect x=${x(newest - 0.5)} y=${y(1)} width=${x(1) - x(0)} height=${y(0) - y(1)} rx="3" .style=${'fill: var(--right-1)'} />`,
      draws.map(
        ({
          number,
          value,
          low,
          high,
          holds,
        }) => svg`<g fill="currentColor" .style=${`color: var(--${holds ? 'accent' : 'fp'})`}>
          <rect x=${x(number) - 1} y=${y(high)} width="2" height=${y(low) - y(high)} />
          <rect x=${x(number) - 3.5} y=${y(value) - 3.5} width="7" height="7" rx=${holds ? 3.5 : 0} /></g>`,
      ),
    ];
    const name = fill(words.truth, { f1: showShort(truth) });
    return html`<div class="stack">
        <div class="pair middle">
          ${notchedSlider({
            label: words.size,
            values: SIZES,
            value: size,
            shown: showCount(size),
            set: (value) => {
              this.size = value;
            },
          })}
          <div><button class="primary" @click=${() => this.newest++}>${words.draw}</button></div>
        </div>
        <f1-plot height="280" .xDomain=${span} .underlay=${intervals} .label=${words.plot} .xLabel=${words.number} y-label="F1"
          .series=${[{ name, x: span, y: [truth, truth], colour: 'ink', dashed: true }]}></f1-plot>
        ${showFormula(f1Formula(fill(words.newest, { number: newest }), last.matrix.report().classes[0]))}
        <p class="says" role="status">${fill(words.reading, {
          f1: showShort(last.value),
          low: showScore(last.low, 2),
          high: showScore(last.high, 2),
          hits: draws.filter(({ holds }) => holds).length,
          shown: SHOWN,
        })}</p>
      </div>
      ${this.foot(last.matrix, { positive: terms.mail[0] })}`;
  }
}

define('f1-lesson-sampling', SamplingWidget);
