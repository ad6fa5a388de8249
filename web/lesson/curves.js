import { css, html } from 'lit';
import { confusionMatrixAt, precisionRecallCurve, rocAucScore, rocCurve } from '../../js/index.js';
import { define } from '../element.js';
import '../plot.js';
import { fprFormula, precisionFormula, showFormula } from './formulas.js';
import { figure, slider } from './parts.js';
import { EVEN_MIX, scoredMail, spamSlider } from './scored-mail.js';
import { fill } from './text.js';
import { Widget } from './widget.js';
import { CURVES } from './words/curves.js';

const styles = css`
  f1-formula { font-size: 0.875rem; }
  /* Side by side on a phone too: the point is to see one curve move and the other stay. */
  .plots { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0.5rem clamp(0.25rem, 5cqw - 0.75rem, 2rem); }
  .plots > div { grid-row: span 3; grid-template-rows: subgrid; }
`;

/**
 * Each precision holds back to the recall before it, as average precision counts it.
 * @param {ReturnType<typeof scoredMail>} mail
 */
function precisionSteps({ truth, scores, options }) {
  const { precision, recall } = precisionRecallCurve(truth, scores, options);
  // The last point, at a recall of 0, is only a convention.
  const y = [...precision.slice(0, -1), precision[precision.length - 2]];
  return { x: recall, y, step: 'after' };
}

/** `<f1-lesson-curves>`: one filter's ROC and precision-recall curves, as its positives grow rare. */
export class CurvesWidget extends Widget {
  static styles = [Widget.styles, styles];
  static properties = { percentage: { state: true }, threshold: { state: true } };

  constructor() {
    super();
    this.percentage = EVEN_MIX;
    this.threshold = 0.5;
  }

  render() {
    const { percentage, threshold, terms, language } = this;
    const words = CURVES[language];
    const mail = scoredMail(percentage, terms.mail);
    const { truth, scores, options } = mail;
    const matrix = confusionMatrixAt(truth, scores, threshold, options);
    const [spam] = matrix.report({ labels: [terms.mail[0]] }).classes;
    const roc = rocCurve(truth, scores, { ...options, dropIntermediate: false });
    const fpr = roc.fpr[roc.thresholds.findIndex((one) => one < threshold) - 1];
    const rocSeries = [
      { x: roc.fpr, y: roc.tpr },
      { x: [0, 1], y: [0, 1], colour: 'muted', dashed: true, name: words.guessing },
    ];
    const evenMix = precisionSteps(scoredMail(EVEN_MIX, terms.mail));
    const precisionSeries = [
      { ...evenMix, colour: 'muted', dashed: true, name: words.evenMix },
      { ...precisionSteps(mail), colour: 'accent' },
    ];
    return html`<div class="stack">
        ${this.#sliders()}
        <div class="plots">
          <div class="stack tight">
            <p class="heading">${words.roc}</p>
            <f1-plot height="230" .series=${rocSeries} .marks=${[{ x: fpr, y: spam.recall, colour: 'ink' }]}
              .label=${words.rocPlot} .xLabel=${words.fpr} .yLabel=${terms.recall}></f1-plot>
            ${figure('AUC', rocAucScore(truth, scores, options))}
          </div>
          <div class="stack tight">
            <p class="heading">${words.pr}</p>
            <f1-plot height="230" .series=${precisionSeries} .marks=${[{ x: spam.recall, y: spam.precision, colour: 'ink' }]}
              .label=${words.prPlot} .xLabel=${terms.recall} .yLabel=${terms.precision}></f1-plot>
            ${figure('F1', spam.f1)}
          </div>
        </div>
        <div class="pair">
          ${showFormula(fprFormula(words.fpr, spam, fpr))}${showFormula(precisionFormula(terms, spam))}
        </div>
        <p class="says" role="status">${fill(words.reading, { tp: spam.tp, fp: spam.fp, normal: spam.fp + spam.tn })}</p>
      </div>
      ${this.foot(matrix, { positive: terms.mail[0] })}`;
  }

  #sliders() {
    return html`<div class="sliders">
      ${slider({
        label: CURVES[this.language].threshold,
        value: this.threshold,
        shown: String(this.threshold),
        range: [0.1, 0.9, 0.1],
        set: (value) => {
          this.threshold = value;
        },
      })}
      ${spamSlider(this.language, this.percentage, (value) => {
        this.percentage = value;
      })}
    </div>`;
  }
}

define('f1-lesson-curves', CurvesWidget);
