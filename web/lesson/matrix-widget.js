import { html, nothing } from 'lit';
import { ConfusionMatrix, F1Error } from '../../js/index.js';
import '../matrix.js';
import { sum } from './arithmetic.js';
import { fill } from './text.js';
import { Widget } from './widget.js';

/** @import { PropertyDeclarations } from 'lit' */
/** @import { Outcome } from '../../js/format/matrix/grid.js' */

/** The spam filter of the lesson: TP and FN, then FP and TN. */
export const FILTER = [
  [30, 20],
  [10, 40],
];

/** A widget around a matrix that the student types into. */
export class MatrixWidget extends Widget {
  /** @type {PropertyDeclarations} */
  static properties = { counts: { type: Array }, isMistyped: { state: true } };

  /** The matrix in the editor, and what it was made from. A new one would wipe what is half typed. */
  #shown = { matrix: new ConfusionMatrix(), counts: /** @type {unknown} */ (undefined) };

  constructor() {
    super();
    /** Truth in rows, with the positive class first. */
    this.counts = FILTER;
    this.isMistyped = false;
  }

  get labels() {
    return this.terms.mail;
  }

  get matrix() {
    return this.#shown.matrix;
  }

  /** Whether there is anything to score. Otherwise old numbers must not stay in sight. */
  get isScorable() {
    return !this.isMistyped && sum(this.counts.flat()) > 0;
  }

  /** Why there are no scores. */
  get excuse() {
    return html`<p class="says muted">${this.isMistyped ? this.terms.mistyped : this.terms.empty}</p>`;
  }

  reset() {
    super.reset();
    this.#shown.counts = undefined;
    this.requestUpdate();
  }

  willUpdate() {
    const { counts, labels } = this;
    if (counts === this.#shown.counts && labels[0] === this.matrix.labels[0]) return;
    this.isMistyped = false;
    try {
      this.#shown = { matrix: ConfusionMatrix.fromArray(counts, { labels }), counts };
    } catch (error) {
      if (!(error instanceof F1Error)) throw error;
      this.#shown.counts = undefined;
    }
  }

  render() {
    if (this.#shown.counts) return this.body();
    return html`<p class="fault" role="alert">${fill(this.terms.badCounts, { size: this.labels.length })}</p>`;
  }

  /** @returns {unknown} */
  body() {
    return nothing;
  }

  /** @param {{ highlight?: Outcome[], selected?: string }} [look] */
  editor({ highlight, selected } = {}) {
    return html`<f1-matrix editable bare .matrix=${this.matrix} .highlight=${highlight} .selected=${selected}
      .positive=${this.labels.length === 2 ? this.labels[0] : undefined}
      @f1-change=${(/** @type {CustomEvent} */ { detail }) => this.edit(detail.matrix)}
      @f1-invalid=${() => {
        this.isMistyped = true;
      }}></f1-matrix>`;
  }

  /** @param {ConfusionMatrix} matrix */
  edit(matrix) {
    this.counts = matrix.toArray();
    this.isMistyped = false;
    this.#shown = { matrix, counts: this.counts };
  }
}
