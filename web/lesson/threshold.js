import { css, html } from 'lit';
import { outcomeOf } from '../../js/format/matrix/grid.js';
import { confusionMatrixAt } from '../../js/index.js';
import { define } from '../element.js';
import '../plot.js';
import { precisionFormula, recallFormula, showFormula } from './formulas.js';
import { dotKey, rangeInput } from './parts.js';
import { fill } from './text.js';
import { Widget } from './widget.js';
import { THRESHOLD } from './words/widgets.js';

/** The scores of the spam, then of the normal mail, in hundredths as the threshold is. */
const SCORES = [
  [97, 92, 86, 81, 74, 68, 57, 52, 41, 27],
  [78, 62, 55, 46, 36, 31, 22, 16, 10, 4],
];
const ITEMS = SCORES.flatMap((scores, truth) => scores.map((score) => ({ truth, score })));
const THRESHOLDS = Array.from({ length: 101 }, (_, i) => i);

const styles = css`
  .track { position: relative; height: 8rem; margin: 2rem 0.875rem 0; --dot: clamp(0.7rem, 2.4cqw, 1.125rem); }
  .quarters { display: grid; grid-template-rows: 1fr 1fr; gap: 2px 0; height: 100%; margin-inline: -0.875rem; overflow: hidden; border-radius: 8px; }
  .quarters div { position: relative; }
  .quarters b {
    position: absolute; top: 0.25rem; left: 0.5rem; z-index: 1; border-radius: 3px; background: inherit;
    font-size: 0.8125rem; line-height: 1.25; white-space: nowrap; pointer-events: none;
  }
  .quarters :is(.in-tp, .in-fp) b { right: 0.5rem; left: auto; }
  .quarters :is(.in-tn, .in-fp) b { top: auto; bottom: 0.25rem; }
  .quarters :is(.in-tp, .in-fp) { background: color-mix(in srgb, var(--region) 14%, var(--surface)); }
  .track .dot { position: absolute; top: 66%; translate: -50% -50%; }
  .track .dot.positive { top: 34%; }
  .handle { position: absolute; inset-block: -0.5rem 0; width: 2px; translate: -50%; background: var(--ink); forced-color-adjust: none; pointer-events: none; }
  .handle b {
    position: absolute; bottom: 100%; left: 50%; translate: -50% 0.25rem; padding: 0.125rem 0.375rem;
    border-radius: 1rem; background: var(--ink); color: var(--surface); font-size: 0.75rem; white-space: nowrap;
  }
  /* The real control lies unseen over the picture, so that keys, touch and screen readers all work. */
  input { position: absolute; inset: -2rem -1.5rem 0; width: calc(100% + 3rem); height: 10rem; margin: 0; opacity: 0; appearance: none; cursor: ew-resize; touch-action: pan-y; }
  input::-webkit-slider-thumb { width: 3rem; height: 10rem; appearance: none; }
  input::-moz-range-thumb { width: 3rem; height: 10rem; border: 0; }
  input:focus-visible + .handle b { outline: 2px solid var(--accent); outline-offset: 2px; }
  .ends { justify-content: space-between; }
`;

/**
 * @param {number} threshold
 * @param {string[] | number[]} labels The positive class first.
 */
const matrixAt = (threshold, labels) =>
  confusionMatrixAt(
    ITEMS.map(({ truth }) => labels[truth]),
    ITEMS.map(({ score }) => score),
    threshold,
    { posLabel: labels[0] },
  );

/** `<f1-lesson-threshold>`: a threshold to drag through scored items. */
export class ThresholdWidget extends Widget {
  static styles = [Widget.styles, styles];
  static properties = { threshold: { state: true } };

  #sweep = THRESHOLDS.map(
    (threshold) =>
      matrixAt(threshold, [1, 0]).report({ labels: [1], zeroDivision: NaN }).classes[0],
  );

  constructor() {
    super();
    this.threshold = 50;
  }

  render() {
    const { threshold, terms } = this;
    const words = THRESHOLD[this.language];
    const scores = this.#sweep[threshold];
    const at = threshold / 100;
    const curves = /** @type {const} */ ([
      ['precision', 'fp'],
      ['recall', 'fn'],
    ]);
    const series = curves.map(([name, colour]) => ({
      name: terms[name],
      colour,
      dashed: name === 'recall',
      x: THRESHOLDS.map((one) => one / 100),
      y: this.#sweep.map((one) => one[name]),
    }));
    const { tp, fp, fn, precision } = scores;
    const [spam, normal] = SCORES.map((row) => row.map((score) => score / 100).join(', '));
    return html`<div class="stack">
        <div class="stack tight">
          <p class="unseen">${fill(words.scores, { spam, normal })}</p>
          ${this.#track()}
          <p class="row ends small muted"><span>${words.low}</span><span>${words.high}</span></p>
          <p class="row centred small muted">${dotKey(terms)}</p>
        </div>
        <div class="pair middle">
          <f1-plot interactive height="210" .series=${series} .cursor=${at} .label=${words.plot} .xLabel=${words.threshold}
            .marks=${curves.map(([name, colour]) => ({ x: at, y: scores[name], colour }))}
            @f1-point=${(/** @type {CustomEvent} */ { detail }) => {
              this.threshold = Math.round(detail.x * 100);
            }}></f1-plot>
          <div class="stack">
            ${showFormula(precisionFormula(terms, scores))}${showFormula(recallFormula(terms, scores))}
          </div>
        </div>
        <p class="says" role="status">${fill(Number.isNaN(precision) ? words.noneFlagged : words.reading, { tp, fp, fn })}</p>
      </div>
      ${this.foot(matrixAt(threshold, terms.mail), { positive: terms.mail[0] })}`;
  }

  #track() {
    const { threshold } = this;
    const shown = (threshold / 100).toFixed(2);
    const scores = this.#sweep[threshold];
    return html`<div class="track">
      <div class="quarters" .style=${`grid-template-columns: calc(0.875rem + (100% - 1.75rem) * ${shown}) 1fr`}>
        ${
          /** @type {const} */ (['fn', 'tp', 'tn', 'fp']).map(
            (outcome) =>
              html`<div class="tint in-${outcome}"><b class=${outcome}>${outcome.toUpperCase()} ${scores[outcome]}</b></div>`,
          )
        }
      </div>
      ${ITEMS.map(({ truth, score }) => {
        const outcome = outcomeOf({ truth, predicted: Number(score < threshold) }, 0);
        return html`<i class="dot in-${outcome} ${truth === 0 ? 'positive' : ''}" .style=${`left: ${score}%`}></i>`;
      })}
      ${rangeInput({
        label: THRESHOLD[this.language].threshold,
        value: threshold,
        shown,
        range: [0, 100, 1],
        set: (value) => {
          this.threshold = value;
        },
      })}
      <div class="handle" aria-hidden="true" .style=${`left: ${threshold}%`}><b>‹ ${shown} ›</b></div>
    </div>`;
  }
}

define('f1-lesson-threshold', ThresholdWidget);
