import { html } from 'lit';
import { calibration, confusionMatrixAt, rocAucScore } from '../../js/index.js';
import { define } from '../element.js';
import '../plot.js';
import { figure, notchedSlider } from './parts.js';
import { EVEN_MIX, scoredMail, spamSlider } from './scored-mail.js';
import { fill } from './text.js';
import { Widget } from './widget.js';
import { CALIBRATION } from './words/curves.js';

const BOLDNESSES = [0.25, 0.5, 1, 2, 4];

/**
 * Raises a score's odds to a power, which changes neither the order of scores nor their side of 0.5.
 * @param {number} score
 * @param {number} boldness
 */
const embolden = (score, boldness) => 1 / (1 + ((1 - score) / score) ** boldness);

/** @param {number} share */
const inHundred = (share) => Math.round(share * 100);

/** `<f1-lesson-calibration>`: what a filter's scores promise, against what comes true. */
export class CalibrationWidget extends Widget {
  static properties = { boldness: { state: true }, percentage: { state: true } };

  constructor() {
    super();
    this.boldness = 1;
    this.percentage = EVEN_MIX;
  }

  render() {
    const { boldness, percentage, terms, language } = this;
    const words = CALIBRATION[language];
    const { truth, scores: honest, options } = scoredMail(percentage, terms.mail);
    const scores = honest.map((score) => embolden(score, boldness));
    const { ece, bins } = calibration(truth, scores, options);
    const points = bins
      .filter(({ count }) => count > 0)
      .map(({ predicted, observed }) => ({ x: predicted, y: observed, colour: 'accent' }));
    const top = points[points.length - 1];
    const series = [
      { x: [0, 1], y: [0, 1], colour: 'muted', dashed: true, name: words.calibrated },
      {
        x: points.map(({ x }) => x),
        y: points.map(({ y }) => y),
        colour: 'accent',
        name: words.filter,
      },
    ];
    const matrix = confusionMatrixAt(truth, scores, 0.5, options);
    return html`<div class="stack">
        <div class="sliders">
          ${notchedSlider({
            label: words.boldness,
            values: BOLDNESSES,
            value: boldness,
            shown: words.manners[BOLDNESSES.indexOf(boldness)],
            set: (value) => {
              this.boldness = value;
            },
          })}
          ${spamSlider(language, percentage, (value) => {
            this.percentage = value;
          })}
        </div>
        <div class="pair middle">
          <f1-plot height="250" .series=${series} .marks=${points} .label=${words.plot}
            .xLabel=${words.promised} .yLabel=${words.observed}></f1-plot>
          <div class="stack tight">
            ${figure(words.error, ece)}
            ${figure('AUC', rocAucScore(truth, scores, options))}
            ${figure(words.f1, matrix.report({ labels: [terms.mail[0]] }).classes[0].f1)}
          </div>
        </div>
        <p class="says" role="status">${fill(words.reading, { promised: inHundred(top.x), observed: inHundred(top.y) })}</p>
      </div>
      ${this.foot()}`;
  }
}

define('f1-lesson-calibration', CalibrationWidget);
