import { css, html, nothing } from 'lit';
import { controlOf, define, F1Element } from '../element.js';
import { findLabel, showLabel } from '../labels.js';
import { NameFitter, nameStyles } from '../names/fitter.js';
import { showCount } from '../numbers.js';
import { theme } from '../theme.js';
import { WORDS } from '../words/matrix.js';
import { paint } from './paint.js';

/** @import { PropertyValues } from 'lit' */
/** @import { Label } from '../../js/index.js' */
/** @import { Cell, Grid, Shares } from '../../js/format/matrix/grid.js' */

const FEWEST_IN_SIGHT = 16;
const MOST_CONFUSIONS = 10;
const MOST_SUGGESTIONS = 20;
const ZOOM = 3;
const LEAST_DRAG_PIXELS = 4;

const styles = css`
  .layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem 1.25rem; }
  @container (min-width: 30rem) { .layout { grid-template-columns: minmax(0, 1fr) 12rem; } }
  .frame { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.25rem; }
  .axis {
    display: flex; justify-content: space-between; gap: 0.5rem; overflow: hidden;
    color: var(--muted); font-size: 0.75rem; white-space: nowrap;
  }
  .axis bdi { max-inline-size: 30%; }
  .across { grid-column: 2; }
  .down { writing-mode: vertical-rl; contain: inline-size; }
  .down span:not(:lang(zh)), .down bdi { rotate: 180deg; text-orientation: sideways; }
  canvas { width: 100%; aspect-ratio: 1; border: 1px solid var(--line); cursor: crosshair; touch-action: pan-y; }
  .tools { display: flex; gap: 0.375rem; margin-top: 0.5rem; font-size: 0.8125rem; }
  .tools input { flex: 1; width: 0; }
  p { min-height: 2.4em; margin: 0.5rem 0 0; }
  h3 { margin: 0 0 0.25rem; font-size: 0.8125rem; font-weight: 600; }
  ol { margin: 0; padding: 0; list-style: none; }
  li button {
    display: flex; align-items: center; gap: 0.5rem; width: 100%; padding-inline: 0.25rem; border: 0;
    border-bottom: 1px solid var(--line); border-radius: 0; font-size: 0.8125rem; line-height: 1.25;
  }
  li button > span { min-width: 0; text-align: start; }
  li span span { display: inline-flex; gap: 0.25em; max-width: 100%; vertical-align: top; }
  li b { margin-left: auto; font-weight: 600; font-variant-numeric: tabular-nums; }
`;

/** The part of `<f1-matrix>` for many classes: a picture that zooms, search, and the top errors. */
class OverviewElement extends F1Element {
  static styles = [theme, nameStyles, styles];
  static properties = { grid: {}, selected: {}, shares: {}, viewport: {}, query: {}, pointed: {} };

  /** @type {Cell[]} */
  #confusions = [];
  /** @type {{ x: number, y: number, top: number, left: number, hasMoved: boolean } | undefined} */
  #drag;
  #repaint = () => {
    const canvas = this.renderRoot.querySelector('canvas');
    const marked = this.selected === undefined ? -1 : this.grid.labels.indexOf(this.selected);
    if (canvas) paint(canvas, this.grid, this.grid.heat(this.shares).steps, this.viewport, marked);
  };
  /** In a task of its own, since a million cells take a while. */
  #repaintSoon = () => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#repaint);
  };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #resizing = new ResizeObserver(this.#repaintSoon);
  #darkness = matchMedia('(prefers-color-scheme: dark)');

  constructor() {
    super();
    this.grid = /** @type {Grid} */ (/** @type {unknown} */ (undefined));
    /** @type {Label | undefined} */
    this.selected = undefined;
    /** @type {Shares} */
    this.shares = 'all';
    this.viewport = { top: 0, left: 0, size: 1 };
    this.query = '';
    /** @type {Cell | undefined} */
    this.pointed = undefined;
    new NameFitter(this, () => this.grid.labels.map((one) => showLabel(one, this.language)));
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizing.observe(this);
    this.#darkness.addEventListener('change', this.#repaint);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizing.disconnect();
    this.#darkness.removeEventListener('change', this.#repaint);
  }

  /** @param {PropertyValues} changed */
  willUpdate(changed) {
    if (!changed.has('grid')) return;
    this.#confusions = this.grid.confusions(MOST_CONFUSIONS);
    if (this.#matches().length === 0) this.query = '';
    this.#look(0, 0, Infinity);
  }

  /** @param {PropertyValues} changed */
  updated(changed) {
    // The first picture is painted once the canvas has a size.
    if (changed.has('grid') && !changed.get('grid')) return;
    if (['viewport', 'selected', 'shares'].some((name) => changed.has(name))) {
      this.#repaintSoon();
    }
  }

  render() {
    const words = WORDS[this.language];
    const { labels } = this.grid;
    const { top, left, size } = this.viewport;
    /** @param {Label} label */
    const name = (label) => showLabel(label, this.language);
    /** @type {(first: number, title: string) => unknown} */
    const axis = (first, title) =>
      html`<bdi class="fitted">${name(labels[first])}</bdi><span>${title}</span><bdi class="fitted">${name(labels[first + size - 1])}</bdi>`;
    const matches = this.#matches();
    let status = this.query && matches.length === 0 ? words.noMatch : words.overviewHint;
    if (this.pointed) {
      const { truth, predicted, count } = this.pointed;
      status = `${words.cell(name(truth), name(predicted))} · ${showCount(count)}`;
    }
    return html`<div class="layout">
      <div>
        <div class="frame" lang=${this.language}>
          <div class="axis across">${axis(left, words.predictedAxis)}</div>
          <div class="axis down">${axis(top, words.trueAxis)}</div>
          <canvas role="img" aria-label=${words.overview} tabindex="0" @keydown=${this.#press}
            @pointerdown=${this.#grab} @pointermove=${this.#point} @pointerup=${this.#release}
            @pointerleave=${this.#leave}></canvas>
        </div>
        <div class="tools">
          <input type="search" list="matches" aria-label=${words.search} placeholder=${words.search} .value=${this.query}
            @input=${this.#search} @change=${() => matches.length > 0 && this.#reveal(matches[0])}>
          <datalist id="matches">${matches.map((one) => html`<option value=${String(one)}></option>`)}</datalist>
          <button aria-label=${words.zoomIn} @click=${() => this.#zoom(1 / ZOOM)}>+</button>
          <button aria-label=${words.zoomOut} @click=${() => this.#zoom(ZOOM)}>−</button>
          <button @click=${() => this.#look(0, 0, Infinity)}>${words.showAll}</button>
        </div>
        <p class="small muted" role="status">${status}</p>
      </div>
      <div>
        <h3>${words.commonest}</h3>
        ${this.#confusions.length === 0 ? html`<p class="small muted">${words.noErrors}</p>` : nothing}
        <ol>${this.#confusions.map(
          (cell) => html`<li><button title=${words.cell(name(cell.truth), name(cell.predicted))}
            @click=${() => this.#reveal(cell.truth, cell.predicted)}>
            <span><span><bdi class="fitted">${name(cell.truth)}</bdi></span> <span>→ <bdi class="fitted">${name(cell.predicted)}</bdi></span></span>
            <b>${showCount(cell.count)}</b></button></li>`,
        )}</ol>
      </div>
    </div>`;
  }

  /** The class that the query names, or else those that hold it. */
  #matches() {
    if (!this.query) return [];
    const exact = findLabel(this.grid.labels, this.query);
    const query = this.query.trim().toLowerCase();
    const partial = this.grid.labels.filter(
      (label) => label !== null && label !== exact && String(label).toLowerCase().includes(query),
    );
    return (exact === undefined ? partial : [exact, ...partial]).slice(0, MOST_SUGGESTIONS);
  }

  /** @param {Event} event */
  #search(event) {
    this.query = controlOf(event).value;
    const exact = findLabel(this.grid.labels, this.query.trim());
    if (exact !== undefined) this.#reveal(exact);
  }

  /**
   * @param {Label} truth
   * @param {Label} [predicted]
   */
  #reveal(truth, predicted = truth) {
    const { labels } = this.grid;
    this.#look(labels.indexOf(truth), labels.indexOf(predicted), FEWEST_IN_SIGHT * ZOOM);
    this.emit('f1-select', { label: truth });
  }

  /**
   * Centres the picture on a cell, as far as the edges allow.
   * @param {number} row
   * @param {number} column
   * @param {number} wanted How many classes are to be in sight.
   */
  #look(row, column, wanted) {
    const count = this.grid.labels.length;
    const size = Math.min(count, Math.max(FEWEST_IN_SIGHT, Math.round(wanted)));
    /** @param {number} centre */
    const first = (centre) => Math.max(0, Math.min(count - size, Math.round(centre - size / 2)));
    this.viewport = { top: first(row), left: first(column), size };
  }

  /** @param {number} factor */
  #zoom(factor, down = 0, across = 0) {
    const { top, left, size } = this.viewport;
    this.#look(top + size * (0.5 + down), left + size * (0.5 + across), size * factor);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    /** @type {Record<string, [number, number?, number?]>} */
    const moves = {
      '+': [1 / ZOOM],
      '=': [1 / ZOOM],
      '-': [ZOOM],
      ArrowUp: [1, -0.25],
      ArrowDown: [1, 0.25],
      ArrowLeft: [1, 0, -0.25],
      ArrowRight: [1, 0, 0.25],
    };
    if (!moves[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#zoom(...moves[event.key]);
  }

  /** @param {PointerEvent} event */
  #cellAt(event) {
    const { top, left, size } = this.viewport;
    const pitch = controlOf(event).clientWidth / size;
    /** @param {number} offset */
    const index = (offset) => Math.max(0, Math.min(size - 1, Math.floor(offset / pitch)));
    return { row: top + index(event.offsetY), column: left + index(event.offsetX), pitch };
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    controlOf(event).setPointerCapture(event.pointerId);
    this.#drag = { ...this.viewport, x: event.clientX, y: event.clientY, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  #point(event) {
    const { row, column, pitch } = this.#cellAt(event);
    const drag = this.#drag;
    if (drag) {
      const [down, across] = [event.clientY - drag.y, event.clientX - drag.x];
      const { size } = this.viewport;
      drag.hasMoved ||= Math.hypot(down, across) > LEAST_DRAG_PIXELS;
      this.#look(drag.top + size / 2 - down / pitch, drag.left + size / 2 - across / pitch, size);
      return;
    }
    const { labels, places, packed } = this.grid;
    const count =
      packed.counts.find(
        (_, i) => places[packed.rows[i]] === row && places[packed.columns[i]] === column,
      ) ?? 0;
    this.pointed = { truth: labels[row], predicted: labels[column], count };
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const isClick = this.#drag && !this.#drag.hasMoved;
    this.#drag = undefined;
    if (!isClick) return;
    const { row, column } = this.#cellAt(event);
    const { size } = this.viewport;
    if (size > FEWEST_IN_SIGHT * ZOOM) this.#look(row, column, size / ZOOM);
    else this.emit('f1-select', { label: this.grid.labels[row] ?? undefined });
  }

  #leave() {
    this.#drag = undefined;
    this.pointed = undefined;
  }
}

define('f1-matrix-overview', OverviewElement);
