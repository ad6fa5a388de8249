// The lines and points of a plot.
import { area, curveLinear, curveStepAfter, curveStepBefore, line } from 'd3-shape';
import { nothing, svg } from 'lit';

/** @import { Scale } from '../plot.js' */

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

const STEPS = { before: curveStepBefore, after: curveStepAfter };

/** Not every browser heeds `touch-action` inside an SVG. @param {TouchEvent} event */
const holdPageStill = (event) => event.preventDefault();

export const ink = (colour = 'ink') => `color: var(--${colour})`;

/**
 * @param {Series} series
 * @param {Scale} x
 * @param {Scale} y
 */
export function drawSeries(series, x, y) {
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
export function drawMark({ label, colour, hollow, left, grip }, x, y, width) {
  if (!Number.isFinite(x + y)) return nothing;
  const side = left || x > width - 70 ? -1 : 1;
  return svg`<g .style=${ink(colour)} transform="translate(${x} ${y})">
    <circle class=${hollow ? 'hollow' : ''} r=${hollow ? 7 : 5} />
    ${grip ? svg`<circle class="grip" r="28" @touchstart=${holdPageStill} />` : nothing}
    <text class="label" x=${side * 10} y=${y < 44 || left ? 22 : -10} text-anchor=${side < 0 ? 'end' : 'start'}>${label}</text></g>`;
}
