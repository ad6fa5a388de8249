import { scaleLinear } from 'd3-scale';
import { area, curveLinear, curveStepAfter, curveStepBefore, line } from 'd3-shape';
import { css, html, nothing, svg } from 'lit';
import { controlOf, define, F1Element } from './element.js';
import { showCount } from './numbers.js';
import { theme } from './theme.js';

/**
 * @typedef {object} Series
 * @property {ArrayLike<number>} x
 * @property {ArrayLike<number>} y NaN leaves a gap.
 * @property {string} [name] For the key.
 * @property {string} [colour] A colour of the theme, such as `'fp'` or `'muted'`.
 * @property {boolean} [dashed]
 * @property {'before' | 'after'} [step] Whether y changes before or after x does.
 * @property {ArrayLike<number>} [low] With `high`, a band around the line.
 * @property {ArrayLike<number>} [high]
 */

/**
 * @typedef {{ x: number, y: number, label?: string, colour?: string, hollow?: boolean, left?: boolean, grip?: boolean }} Mark
 *   `left` puts its label below it on the left. A finger on a `grip` drags it up and down too.
 */
/** @typedef {(value: number) => number} Scale From data to pixels. */

const MARGIN = { top: 12, right: 14, bottom: 42, left: 48 };
/** How far a finger goes sideways before it counts as dragging, in pixels. */
const SLOP = 8;
const STEPS = { before: curveStepBefore, after: curveStepAfter };
const COLOURS = ['accent', 'fp', 'fn', 'tn'];

const styles = css`
  svg { display: block; overflow: visible; }
  .plot { width: 100%; }
  .interactive { cursor: crosshair; touch-action: pan-y; }
  text { fill: var(--muted); font-size: 0.6875rem; font-variant-numeric: tabular-nums; }
  .title { font-size: 0.75rem; }
  .rule { stroke: var(--line); }
  .base { stroke: var(--edge); }
  .series { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
  .dashed { stroke-width: 1.5; stroke-dasharray: 5 4; }
  .band { fill: currentColor; opacity: 0.14; }
  .cursor { stroke: var(--ink); }
  circle { fill: currentColor; stroke: var(--surface); stroke-width: 2; }
  .hollow { fill: none; stroke: currentColor; stroke-width: 1.5; }
  .grip { fill: transparent; stroke: none; cursor: grab; }
  .label { fill: var(--ink); font-size: 0.75rem; font-weight: 500; stroke: var(--surface); stroke-width: 4; stroke-linejoin: round; paint-order: stroke; }
  ul {
    display: flex; flex-wrap: wrap; justify-content: center; gap: 0.125rem 1rem; margin: 0.25rem 0 0;
    padding: 0; color: var(--muted); font-size: 0.75rem; list-style: none;
  }
  li { display: flex; align-items: center; gap: 0.375rem; }
`;

/**
 * `<f1-plot>`: lines, bands and marked points on two linear axes. If `interactive`, pressing or
 * dragging sends `f1-point` `{ x, y }`; put a slider beside it for the keyboard.
 */
export class PlotElement extends F1Element {
  static styles = [theme, styles];
  static properties = {
    series: { type: Array },
    marks: { type: Array },
    label: {},
    xLabel: { attribute: 'x-label' },
    yLabel: { attribute: 'y-label' },
    xDomain: { type: Array, attribute: 'x-domain' },
    yDomain: { type: Array, attribute: 'y-domain' },
    cursor: { type: Number },
    height: { type: Number },
    interactive: { type: Boolean },
    underlay: { attribute: false },
    width: { state: true },
  };

  #resizing = new ResizeObserver(([{ contentRect }]) => {
    requestAnimationFrame(() => {
      this.width = contentRect.width || this.width;
    });
  });

  /** Where a finger came down, until it is clear that it is not scrolling. @type {PointerEvent | undefined} */
  #landing;

  constructor() {
    super();
    /** @type {Series[]} */
    this.series = [];
    /** @type {Mark[]} */
    this.marks = [];
    /** What the plot shows, for those who cannot see it. */
    this.label = '';
    this.xLabel = '';
    this.yLabel = '';
    this.xDomain = [0, 1];
    this.yDomain = [0, 1];
    /** Where a vertical line stands. @type {number | undefined} */
    this.cursor = undefined;
    this.height = 260;
    this.interactive = false;
    /** Draws SVG under the lines. @type {((x: Scale, y: Scale) => unknown) | undefined} */
    this.underlay = undefined;
    this.width = 300;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizing.disconnect();
  }

  get #scales() {
    return [
      scaleLinear(this.xDomain, [MARGIN.left, this.width - MARGIN.right]),
      scaleLinear(this.yDomain, [this.height - MARGIN.bottom, MARGIN.top]),
    ];
  }

  render() {
    const [x, y] = this.#scales;
    const [left, right] = x.range();
    const [bottom, top] = y.range();
    const series = this.series.map((one, i) => ({ colour: COLOURS[i % COLOURS.length], ...one }));
    const named = series.filter(({ name }) => name);
    const cursor = this.cursor === undefined ? undefined : x.copy().clamp(true)(this.cursor);
    return html`
      <svg class="plot ${this.interactive ? 'interactive' : ''}" role="img" height=${this.height}
        viewBox="0 0 ${this.width} ${this.height}" aria-label=${this.label || `${this.yLabel} / ${this.xLabel}`}
        @pointerdown=${this.#point} @pointermove=${this.#point} @pointerup=${this.#point}>
        ${y.ticks(5).map(
          (tick) => svg`<line class="rule" x1=${left} x2=${right} y1=${y(tick)} y2=${y(tick)} />
            <text x=${left - 8} y=${y(tick)} dy="0.32em" text-anchor="end">${showCount(tick)}</text>`,
        )}
        ${x.ticks(Math.min(6, this.width / 70)).map(
          (
            tick,
          ) => svg`<line class="base" x1=${x(tick)} x2=${x(tick)} y1=${bottom} y2=${bottom + 4} />
            <text x=${x(tick)} y=${bottom + 17} text-anchor="middle">${showCount(tick)}</text>`,
        )}
        ${this.underlay?.(x, y)}
        <line class="base" x1=${left} x2=${right} y1=${bottom} y2=${bottom} />
        <text class="title" x=${(left + right) / 2} y=${this.height - 5} text-anchor="middle">${this.xLabel}</text>
        <text class="title" transform="translate(11 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">${this.yLabel}</text>
        ${series.map((one) => drawSeries(one, x, y))}
        ${cursor === undefined ? nothing : svg`<line class="cursor" x1=${cursor} x2=${cursor} y1=${top} y2=${bottom} />`}
        ${this.marks.map((mark) => drawMark(mark, x(mark.x), y(mark.y), this.width))}
      </svg>
      ${
        named.length === 0
          ? nothing
          : html`<ul>${named.map(
              ({ name, colour, dashed }) => html`<li><svg width="18" height="2" aria-hidden="true">
                <path class="series ${dashed ? 'dashed' : ''}" .style=${ink(colour)} d="M0 1h18" /></svg>${name}</li>`,
            )}</ul>`
      }`;
  }

  /** @param {PointerEvent} event */
  #point(event) {
    const isTap = event.type === 'pointerup' && this.#landing?.pointerId === event.pointerId;
    if (!this.interactive || (event.buttons !== 1 && !isTap)) return;
    if (event.type === 'pointerdown') {
      controlOf(event).setPointerCapture(event.pointerId);
      const mayScroll = event.pointerType !== 'mouse' && !controlOf(event).matches('.grip');
      this.#landing = mayScroll ? event : undefined;
    }
    if (this.#landing && !isTap && !isSideways(this.#landing, event)) return;
    this.#landing = undefined;
    const [x, y] = this.#scales;
    const { left, top } = this.getBoundingClientRect();
    this.emit('f1-point', {
      x: x.clamp(true).invert(event.clientX - left),
      y: y.clamp(true).invert(event.clientY - top),
    });
  }
}

/** @type {(from: PointerEvent, to: PointerEvent) => boolean} */
const isSideways = (from, to) =>
  Math.abs(to.clientX - from.clientX) > Math.max(SLOP, Math.abs(to.clientY - from.clientY));

/** Not every browser heeds `touch-action` inside an SVG. @param {TouchEvent} event */
const holdPageStill = (event) => event.preventDefault();

const ink = (colour = 'ink') => `color: var(--${colour})`;

/**
 * @param {Series} series
 * @param {Scale} x
 * @param {Scale} y
 */
function drawSeries(series, x, y) {
  const { low, high, step } = series;
  const indexes = Array.from(series.x, (_, i) => i);
  /** @type {(values: ArrayLike<number>) => (i: number) => boolean} */
  const isDrawn = (values) => (i) => Number.isFinite(series.x[i] + values[i]);
  /** @type {(values: ArrayLike<number>) => (i: number) => number} */
  const up = (values) => (i) => y(values[i]);
  /** @param {number} i */
  const across = (i) => x(series.x[i]);
  const curve = step ? STEPS[step] : curveLinear;
  const path = line(across, up(series.y)).defined(isDrawn(series.y)).curve(curve)(indexes);
  const band = low && high && area(across, up(low), up(high)).defined(isDrawn(low))(indexes);
  return svg`<g .style=${ink(series.colour)}>
    ${band ? svg`<path class="band" d=${band} />` : nothing}
    <path class="series ${series.dashed ? 'dashed' : ''}" d=${path ?? ''} /></g>`;
}

/**
 * @param {Mark} mark
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
function drawMark({ label, colour, hollow, left, grip }, x, y, width) {
  if (!Number.isFinite(x + y)) return nothing;
  const side = left || x > width - 70 ? -1 : 1;
  return svg`<g .style=${ink(colour)} transform="translate(${x} ${y})">
    <circle class=${hollow ? 'hollow' : ''} r=${hollow ? 7 : 5} />
    ${grip ? svg`<circle class="grip" r="28" @touchstart=${holdPageStill} />` : nothing}
    <text class="label" x=${side * 10} y=${y < 44 || left ? 22 : -10} text-anchor=${side < 0 ? 'end' : 'start'}>${label}</text></g>`;
}

define('f1-plot', PlotElement);
