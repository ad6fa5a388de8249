import { css, html } from 'lit';
import { define } from '../element.js';
import { choicesOf, segments } from '../segments.js';
import { precisionFormula, recallFormula, showFormula } from './formulas.js';
import { MatrixWidget } from './matrix-widget.js';
import { fill } from './text.js';
import { PRECISION_RECALL } from './words/widgets.js';

/** Each score's formula, and the kind of mistake that it counts. */
const SCORES = /** @type {const} */ ({
  precision: { formula: precisionFormula, mistake: 'fp' },
  recall: { formula: recallFormula, mistake: 'fn' },
});

const styles = css`
  .score { padding: 0.625rem 0.75rem; border-radius: 8px; box-shadow: inset 0 0 0 1px var(--line); cursor: pointer; }
  .score f1-formula { font-size: clamp(0.8125rem, 4.4cqw, 0.9375rem); }
  .score.chosen { box-shadow: inset 0 0 0 2px var(--region); }
`;

/** `<f1-lesson-precision-recall>`: the two fractions, with the cells of either lit up. */
export class PrecisionRecallWidget extends MatrixWidget {
  static styles = [MatrixWidget.styles, styles];
  static properties = { lit: { state: true } };

  constructor() {
    super();
    /** @type {keyof typeof SCORES} */
    this.lit = 'precision';
  }

  body() {
    const words = PRECISION_RECALL[this.language];
    const { precision, recall } = this.terms;
    return html`<div class="pair middle">
        <div class="stack tight">
          <div class="row centred"><span class="small muted">${words.light}</span>
            ${segments(words.light, choicesOf({ precision, recall }), this.lit, (lit) => {
              this.lit = lit;
            })}</div>
          ${this.editor({ highlight: ['tp', SCORES[this.lit].mistake] })}
          <p class="small muted centred" role="status">${words.where[this.lit]}</p>
        </div>
        <div class="stack tight">${this.isScorable ? [this.#score('precision'), this.#score('recall')] : this.excuse}</div>
      </div>
      ${this.foot(this.isScorable ? this.matrix : undefined, { positive: this.labels[0] })}`;
  }

  /** @param {keyof typeof SCORES} name */
  #score(name) {
    const words = PRECISION_RECALL[this.language];
    const { formula, mistake } = SCORES[name];
    const [scores] = this.matrix.report({ zeroDivision: NaN }).classes;
    const sentence = Number.isNaN(scores[name]) ? words.undefined[name] : words.reading[name];
    return html`<div class="score stack tight in-${mistake} ${name === this.lit ? 'chosen' : ''}"
      @click=${() => {
        this.lit = name;
      }}>
      ${showFormula(formula(this.terms, scores))}
      <p class="small muted" role="status">${fill(sentence, { tp: scores.tp, whole: scores.tp + scores[mistake] })}</p>
    </div>`;
  }
}

define('f1-lesson-precision-recall', PrecisionRecallWidget);
