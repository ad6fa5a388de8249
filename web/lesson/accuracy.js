import { css, html } from 'lit';
import { ConfusionMatrix } from '../../js/index.js';
import { define } from '../element.js';
import '../matrix.js';
import { apportion } from './arithmetic.js';
import { accuracyFormula, showFormula } from './formulas.js';
import { FILTER } from './matrix-widget.js';
import { dotKey, dots, slider } from './parts.js';
import { fill, showShort } from './text.js';
import { Widget } from './widget.js';
import { ACCURACY } from './words/widgets.js';

const EMAILS = 100;

const styles = css`
  .inbox { display: grid; grid-template-rows: repeat(4, auto); grid-auto-flow: column; grid-auto-columns: 1fr; gap: 3px; --dot: 100%; }
  .inbox .positive, .key .positive { --region: var(--tp); }
  .pair > div { justify-items: center; text-align: center; }
  f1-matrix { width: min(100%, 17rem); }
  @container (min-width: 38rem) { .inbox { grid-template-rows: repeat(2, auto); } }
`;

/** `<f1-lesson-accuracy>`: a real filter against one that always says yes, as the balance shifts. */
export class AccuracyWidget extends Widget {
  static styles = [Widget.styles, styles];
  static properties = { spam: { state: true } };

  constructor() {
    super();
    this.spam = 50;
  }

  render() {
    const { spam, terms } = this;
    const words = ACCURACY[this.language];
    const sizes = [spam, EMAILS - spam];
    const matrices = [
      sizes.map((size, i) => apportion(FILTER[i], size)),
      sizes.map((size) => [size, 0]),
    ].map((rows) => ConfusionMatrix.fromArray(rows, { labels: terms.mail }));
    const reports = matrices.map((matrix) => matrix.report());
    const [real, lazy] = reports.map(({ accuracy }) => accuracy);
    return html`<div class="stack">
        <div class="stack tight">
          ${slider({
            label: words.spam,
            value: spam,
            shown: `${spam}%`,
            range: [5, 95, 5],
            set: (value) => {
              this.spam = value;
            },
          })}
          <div class="inbox">${dots(sizes[0], true)}${dots(sizes[1], false)}</div>
          <p class="row small muted">${dotKey(terms)}</p>
        </div>
        <p class="says" role="status">${fill(lazy > real ? words.lazyWins : words.realWins, {
          real: showShort(real),
          lazy: showShort(lazy),
        })}</p>
        <div class="pair">${reports.map(
          (report, i) => html`<div class="stack tight">
            <p class="heading">${words.models[i]}</p>
            <f1-matrix bare .matrix=${matrices[i]} .positive=${terms.mail[0]} .highlight=${['tp', 'tn']}></f1-matrix>
            ${showFormula(accuracyFormula(terms, report))}
            <p class="small muted">${fill(words.delivered, { tn: report.classes[0].tn, normal: sizes[1] })}</p>
          </div>`,
        )}</div>
      </div>
      ${this.foot(matrices[1], { positive: terms.mail[0] })}`;
  }
}

define('f1-lesson-accuracy', AccuracyWidget);
