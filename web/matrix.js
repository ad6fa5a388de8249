import { html, nothing } from 'lit';
import { Grid, outcomeOf } from '../js/format/matrix/grid.js';
import { displayWidth } from '../js/format/text.js';
import { ConfusionMatrix, F1Error } from '../js/index.js';
import { controlOf, define, F1Element } from './element.js';
import { findLabel, quoteLabels, showLabel } from './labels.js';
import './matrix/overview.js';
import { pack } from '../js/format/matrix/packed.js';
import { styles } from './matrix/styles.js';
import { NameFitter, nameStyles } from './names/fitter.js';
import { showCount, showShare } from './numbers.js';
import { theme } from './theme.js';
import { parseNumber } from './typed-text.js';
import { WORDS } from './words/matrix.js';

/** @import { PropertyValues } from 'lit' */
/** @import { Label } from '../js/index.js' */
/** @import { Order, Outcome, Shares } from '../js/format/matrix/grid.js' */
/** @import { MatrixInput, PackedMatrix } from '../js/format/matrix/packed.js' */
/** @typedef {ReturnType<Grid['table']>[number][number]} ShownCell */

/** With more classes, the overview takes the table's place. */
export const MOST_IN_TABLE = 24;
const MOST_NEIGHBOURS = 8;
const MOST_ROOMY = 6;
/** Column names of up to so many letters may break between their words. */
const MOST_WRAPPED = 20;
const OUTCOMES = /** @type {const} */ (['tp', 'fn', 'fp', 'tn']);
/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * `<f1-matrix>`: a confusion matrix as a heat map, with truth in rows.
 * Events: `f1-select` `{ label }`, `f1-cell` `{ truth, predicted, count }`, and while it is edited,
 * `f1-change` `{ matrix }` or `f1-invalid` `{ error }`.
 */
export class MatrixElement extends F1Element {
  static styles = [theme, nameStyles, styles];
  static properties = {
    matrix: { type: Array },
    labels: { type: Array },
    positive: {},
    selected: {},
    order: {},
    shares: {},
    highlight: { type: Array },
    editable: { type: Boolean },
    openable: { type: Boolean },
    unpickable: { type: Boolean },
    bare: { type: Boolean, reflect: true },
  };

  /** @type {Grid | undefined} */
  #grid;
  /** What is typed in cells that are being edited or hold no number. @type {Map<string, string>} */
  #drafts = new Map();
  /** @type {ConfusionMatrix | undefined} */
  #typed;
  #focus = '0,0';

  constructor() {
    super();
    /** @type {MatrixInput | PackedMatrix | undefined} */
    this.matrix = undefined;
    /** Class names, when `matrix` is nested arrays. @type {Label[] | undefined} */
    this.labels = undefined;
    /** Shown first; with two classes, the cells are named after it. @type {Label | undefined} */
    this.positive = undefined;
    /** The class whose TP, FP, FN and TN regions are shown. @type {Label | undefined} */
    this.selected = undefined;
    /** @type {Order} */
    this.order = 'given';
    /** What the percentages and colours are shares of. @type {Shares} */
    this.shares = 'all';
    /** The regions to light up, while the rest fade. @type {Outcome[] | undefined} */
    this.highlight = undefined;
    this.editable = false;
    /** Whether cells are buttons that send `f1-cell`. */
    this.openable = false;
    /** Whether the names are plain text, as where no class has true negatives. */
    this.unpickable = false;
    /** Leaves out percentages, totals and the key, and picks no class. */
    this.bare = false;
    new NameFitter(
      this,
      () => this.#grid?.labels.map((one) => showLabel(one, this.language)) ?? [],
    );
  }

  /** @param {PropertyValues} changed */
  willUpdate(changed) {
    const isReordered = changed.has('order') || (changed.has('positive') && this.order !== 'fixed');
    if (isReordered || (changed.has('matrix') && this.matrix !== this.#typed)) this.#drafts.clear();
    if (!['matrix', 'labels', 'order', 'positive'].some((name) => changed.has(name))) return;
    const before = this.#grid?.labels.length;
    this.#grid = this.matrix && new Grid(pack(this.matrix, this.labels), this);
    if (this.#grid?.labels.length !== before) this.#focus = '0,0';
  }

  render() {
    const grid = this.#grid;
    if (!grid?.labels.length) return nothing;
    const selected = findLabel(grid.labels, this.selected);
    if (grid.labels.length <= MOST_IN_TABLE) return this.#table(grid, grid.labels, selected);
    return html`
      <f1-matrix-overview .grid=${grid} .selected=${selected} .shares=${this.shares}
        @f1-select=${(/** @type {CustomEvent} */ { detail }) => {
          this.selected = detail.label;
          this.#focus = '0,0';
        }}></f1-matrix-overview>
      ${
        selected === undefined
          ? nothing
          : html`<p class="caption small muted">
              ${WORDS[this.language].neighbours(quoteLabels([selected], this.language))}</p>
            ${this.#table(grid, grid.neighbours(selected, MOST_NEIGHBOURS), selected)}`
      }`;
  }

  /**
   * @param {Grid} grid
   * @param {Label[]} labels
   * @param {Label | undefined} selected
   */
  #table(grid, labels, selected) {
    const words = WORDS[this.language];
    const rows = grid.table(this.shares, labels);
    const subject = selected ?? (rows.length === 2 || this.highlight ? grid.positive : undefined);
    const isDense = labels.length > MOST_ROOMY;
    const letters = Math.max(...labels.map((one) => displayWidth(showLabel(one, this.language))));
    const isUpright = isDense && letters > 4;
    const isWordy = labels.length > 2 && letters > 8;
    const hasBadDraft = [...this.#drafts.values()].some((text) => Number.isNaN(parseCount(text)));
    /** @param {unknown} content */
    const unlessBare = (content) => (this.bare ? nothing : content);
    /** @param {number} count */
    const sum = (count) => unlessBare(html`<td class="sum">${showCount(count)}</td>`);
    return html`
      <div class="scrolls">
        <table lang=${this.language} aria-label=${words.title} .style=${`--columns: ${labels.length}; --letters: ${letters}; --digits: ${showCount(grid.total).length}`}
          class="${isDense ? 'dense' : ''} ${isUpright ? 'upright' : ''} ${isWordy ? 'wordy' : ''} ${isWordy && letters <= MOST_WRAPPED ? 'wrapped' : ''} ${subject === undefined ? '' : 'tagged'}" @keydown=${this.#move}>
          <thead>
            <tr>
              <td colspan="2" rowspan="2"></td>
              <th class="axis" scope="colgroup" colspan=${labels.length}>${words.predictedAxis}</th>
            </tr>
            <tr>
              ${labels.map((label) => html`<th scope="col">${this.#name(label, selected, -1)}</th>`)}
              ${unlessBare(html`<th scope="col" class="sum">${words.total}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.map(
              (cells, i) => html`<tr>
                ${
                  i === 0
                    ? html`<th class="axis down" scope="rowgroup" rowspan=${rows.length}>
                        <span>${words.trueAxis}</span></th>`
                    : nothing
                }
                <th scope="row">${this.#name(labels[i], selected, 0)}</th>
                ${cells.map((cell, j) => this.#cell(cell, `${i},${j}`, subject, selected))}
                ${sum(grid.totalsOf(labels[i]).row)}
              </tr>`,
            )}
          </tbody>
          ${unlessBare(html`<tfoot><tr>
            <td></td><th scope="row" class="sum">${words.total}</th>
            ${labels.map((label) => sum(grid.totalsOf(label).column))}${sum(grid.total)}
          </tr></tfoot>`)}
        </table>
      </div>
      ${hasBadDraft ? html`<p role="alert">${words.badCount}</p>` : nothing}
      ${unlessBare(html`<p class="key ${selected === undefined ? '' : 'regions'}" aria-live="polite">${this.#key(grid, selected)}</p>`)}`;
  }

  /**
   * @param {Label} label
   * @param {Label | undefined} selected
   * @param {number} tabIndex
   */
  #name(label, selected, tabIndex) {
    const name = showLabel(label, this.language);
    if (this.bare || this.unpickable || label === null)
      return html`<span class="name fitted" title=${name}>${name}</span>`;
    const pick = () => {
      this.selected = label === selected ? undefined : label;
      this.emit('f1-select', { label: this.selected });
    };
    return html`<button class="name fitted" title=${name} tabindex=${tabIndex}
      aria-pressed=${label === selected} @click=${pick}>${name}</button>`;
  }

  /**
   * @param {ShownCell} cell
   * @param {string} place
   * @param {Label | undefined} subject The class that cells are named after.
   * @param {Label | undefined} selected
   */
  #cell(cell, place, subject, selected) {
    const outcome = subject === undefined ? undefined : outcomeOf(cell, subject);
    let look = cell.count > 0 ? `${cell.ramp}-${cell.step}` : 'zero';
    if (outcome && this.highlight?.length) {
      look = this.highlight.includes(outcome) ? 'region lit' : 'unlit';
    } else if (selected !== undefined) {
      look = cell.count > 0 ? 'region' : 'region empty';
    }
    return html`<td class="cell ${look} ${outcome ? `in-${outcome}` : ''}">
      ${outcome ? html`<span class="tag">${outcome.toUpperCase()}</span>` : nothing}
      ${this.editable ? this.#field(cell, place) : this.#face(cell, place)}
    </td>`;
  }

  /** @param {ShownCell} cell */
  #describe({ truth, predicted }) {
    const { language } = this;
    return WORDS[language].cell(showLabel(truth, language), showLabel(predicted, language));
  }

  /**
   * @param {ShownCell} cell
   * @param {string} place
   */
  #face(cell, place) {
    const { truth, predicted, count } = cell;
    const figures = [showCount(count), showShare(cell.share)];
    if (this.shares !== 'all' && count > 0) figures.reverse();
    const content = html`<b>${figures[0]}</b>
      ${this.bare || count === 0 ? nothing : html`<small>${figures[1]}</small>`}`;
    const title = `${this.#describe(cell)} · ${figures.join(' · ')}`;
    if (!this.openable) return html`<span class="face" title=${title}>${content}</span>`;
    const open = () => {
      this.#focus = place;
      this.requestUpdate();
      this.emit('f1-cell', { truth, predicted, count });
    };
    return html`<button class="face" title=${title} data-place=${place}
      tabindex=${place === this.#focus ? 0 : -1} @click=${open}>${content}</button>`;
  }

  /**
   * @param {ShownCell} cell
   * @param {string} place
   */
  #field(cell, place) {
    const text = this.#drafts.get(place) ?? String(Number(cell.count.toPrecision(15)));
    return html`<input class="face" inputmode="decimal" autocomplete="off" data-place=${place}
      aria-label=${this.#describe(cell)} aria-invalid=${Number.isNaN(parseCount(text))} .value=${text}
      @focus=${(/** @type {Event} */ event) => controlOf(event).select()}
      @input=${(/** @type {Event} */ event) => this.#type(place, controlOf(event).value)}>`;
  }

  /**
   * @param {string} place
   * @param {string} text
   */
  #type(place, text) {
    const { packed, labels: shown } = /** @type {Grid} */ (this.#grid);
    const { labels } = packed;
    const rows = labels.map(() => labels.map(() => 0));
    for (const [i, count] of packed.counts.entries())
      rows[packed.rows[i]][packed.columns[i]] = count;
    this.#drafts.set(place, text);
    for (const [at, draft] of this.#drafts) {
      const [i, j] = at.split(',').map((index) => labels.indexOf(shown[Number(index)]));
      rows[i][j] = parseCount(draft);
    }
    try {
      this.#typed = ConfusionMatrix.fromArray(rows, { labels });
    } catch (error) {
      if (!(error instanceof F1Error)) throw error;
      this.requestUpdate();
      this.emit('f1-invalid', { error });
      return;
    }
    this.matrix = this.#typed;
    this.emit('f1-change', { matrix: this.#typed });
  }

  /** Puts the keyboard on the cell that was used last. @param {FocusOptions} [options] */
  focus(options) {
    const cell = this.renderRoot.querySelector(`[data-place="${this.#focus}"]`);
    if (cell instanceof HTMLElement) cell.focus(options);
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const from = controlOf(event).dataset.place?.split(',').map(Number);
    const move = MOVES[event.key];
    // In a field, left and right belong to the caret.
    if (!from || !move || (this.editable && move[1] !== 0)) return;
    const place = `${from[0] + move[0]},${from[1] + move[1]}`;
    const next = this.renderRoot.querySelector(`[data-place="${place}"]`);
    event.preventDefault();
    if (!(next instanceof HTMLElement)) return;
    this.#focus = place;
    next.focus();
    this.requestUpdate();
  }

  /**
   * @param {Grid} grid
   * @param {Label | undefined} selected
   */
  #key(grid, selected) {
    const words = WORDS[this.language];
    if (selected === undefined) {
      if (this.highlight?.length) return nothing;
      return html`<span><i class="right"></i>${words.right}</span>
        <span><i class="wrong"></i>${words.wrong}</span>`;
    }
    const counts = grid.regions(selected);
    return html`<bdi>${showLabel(selected, this.language)}</bdi>${OUTCOMES.map(
      (outcome) => html`<span><i class="region in-${outcome}"></i>${words[outcome]}
        <b>${showCount(counts[outcome])}</b></span>`,
    )}`;
  }
}

/**
 * NaN unless the text is a count or a share. An empty cell is 0.
 * @param {string} text
 */
function parseCount(text) {
  const count = /^[\s.。]*$/.test(text) ? 0 : parseNumber(text);
  return count >= 0 && count <= Number.MAX_SAFE_INTEGER ? count : NaN;
}

define('f1-matrix', MatrixElement);
