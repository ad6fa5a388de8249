import { css, html, nothing } from 'lit';
import { define } from '../element.js';
import { choicesOf, segments } from '../segments.js';
import { DISPUTES, settle } from './disputes.js';
import { showFormula } from './formulas.js';
import { figure, lists } from './parts.js';
import { fill } from './text.js';
import { Widget } from './widget.js';
import { CONVENTIONS } from './words/widgets.js';

const styles = css`
  .batches { gap: 0.5rem 2rem; }
  .lists button { width: 2rem; padding: 0; font-weight: 600; }
  .lists .wrong { border-color: var(--fp); background: var(--wrong-1); }
  .sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr)); gap: 0.75rem; }
  .side { padding: 0.75rem; border: 1px solid var(--line); border-radius: 8px; }
  .side f1-formula { font-size: 0.875rem; }
  .side .figure { padding: 0; border: 0; }
`;

/** `<f1-lesson-conventions>`: the same predictions, scored by people who follow different rules. */
export class ConventionsWidget extends Widget {
  static styles = [Widget.styles, styles];
  static properties = { topic: { state: true }, changed: { state: true } };

  constructor() {
    super();
    /** @type {keyof typeof DISPUTES} */
    this.topic = 'macro';
    /** The predictions, where the student has changed them. @type {Record<string, string[]>} */
    this.changed = {};
  }

  get #predicted() {
    return this.changed[this.topic] ?? DISPUTES[this.topic].predicted;
  }

  reset() {
    this.changed = {};
  }

  render() {
    const { topic } = this;
    const words = CONVENTIONS[this.language];
    const { truth } = DISPUTES[topic];
    const { pooled, sides } = settle(DISPUTES[topic], this.#predicted);
    return html`<div class="stack">
        <div>${segments(words.topic, choicesOf(words.topics), topic, (chosen) => {
          this.topic = chosen;
        })}</div>
        <p>${words.stories[topic]}</p>
        <div class="stack tight">
          <div class="row batches">${truth.map(
            (batch, i) => html`<div>
              ${truth.length > 1 ? html`<p class="small heading">${fill(this.terms.batch, { name: 'AB'[i] })}</p>` : nothing}
              ${lists(
                this.terms,
                [...batch],
                [...batch].map((_, j) => this.#prediction(i, j)),
              )}</div>`,
          )}</div>
          <p class="small muted">${words.hint}</p>
        </div>
        <div class="sides">${sides.map(
          (working, i) => html`<div class="side stack tight">
            ${figure(words.sides[topic][i], working[working.length - 1].result)}
            ${working.map(showFormula)}</div>`,
        )}</div>
        <p class="says">${words.morals[topic]}</p>
      </div>
      ${this.foot(pooled, pooled.labels[0] === '1' ? { positive: '1' } : {})}`;
  }

  /**
   * @param {number} batch
   * @param {number} item
   */
  #prediction(batch, item) {
    const { labels, truth } = DISPUTES[this.topic];
    const label = this.#predicted[batch][item];
    const next = labels[(labels.indexOf(label) + 1) % labels.length];
    const change = () => {
      const predicted = this.#predicted.map((text, i) =>
        i === batch ? text.slice(0, item) + next + text.slice(item + 1) : text,
      );
      this.changed = { ...this.changed, [this.topic]: predicted };
    };
    const name = fill(CONVENTIONS[this.language].item, { label, truth: truth[batch][item], next });
    return html`<button class=${label === truth[batch][item] ? '' : 'wrong'} aria-label=${name} @click=${change}>${label}</button>`;
  }
}

define('f1-lesson-conventions', ConventionsWidget);
