// The overview's picture: a square part of a matrix on a canvas.
import { RAMPS } from '../theme.js';
import { stepOf } from './grid.js';

/** @import { Grid, Normalize } from './grid.js' */

/** The classes in sight: `size` of them, from row `top` and column `left`. */
/** @typedef {{ top: number, left: number, size: number }} Viewport */

/** The palest steps would vanish in a dot of a pixel or two. */
const PALEST_DOT = 3;
const STEPS = RAMPS.right[0].length;

/**
 * Where each non-zero cell stands, and how heavy it is.
 * @param {Grid} grid
 * @param {Normalize} shares
 */
export function dotsOf(grid, shares) {
  const indexOf = new Map(grid.labels.map((label, index) => [label, index]));
  const largest = { right: 0, wrong: 0 };
  const dots = grid.cells.map(({ truth, predicted, count }) => {
    const whole = {
      all: grid.total,
      true: grid.rowTotals.get(truth),
      pred: grid.columnTotals.get(predicted),
    }[shares];
    const ramp = /** @type {keyof typeof RAMPS} */ (truth === predicted ? 'right' : 'wrong');
    const weight = count / (whole ?? 1);
    largest[ramp] = Math.max(largest[ramp], weight);
    const [row, column] = [indexOf.get(truth) ?? 0, indexOf.get(predicted) ?? 0];
    return { row, column, count, ramp, weight, step: 0 };
  });
  for (const dot of dots) dot.step = stepOf(dot.weight, largest[dot.ramp]);
  return dots;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ReturnType<typeof dotsOf>} dots
 * @param {Viewport} viewport
 * @param {number} marked The index of the class whose row and column are shaded, or -1.
 */
export function paint(canvas, dots, { top, left, size }, marked) {
  const pixels = Math.round(canvas.clientWidth * devicePixelRatio);
  if (pixels === 0) return;
  canvas.width = pixels;
  canvas.height = pixels;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  /** @param {string} name */
  const colourOf = (name) => {
    canvas.style.color = `var(--${name})`;
    return getComputedStyle(canvas).color;
  };
  const pitch = pixels / size;
  const isRoomy = pitch > 8 * devicePixelRatio;
  const side = Math.max(isRoomy ? pitch - devicePixelRatio : pitch, 1.5 * devicePixelRatio);
  if (marked >= 0) {
    pen.fillStyle = colourOf('line');
    pen.fillRect(0, (marked - top) * pitch, pixels, side);
    pen.fillRect((marked - left) * pitch, 0, side, pixels);
  }
  const inSight = dots.filter(
    ({ row, column }) => row >= top && row < top + size && column >= left && column < left + size,
  );
  for (const [ramp, strong] of [
    ['wrong', 'fp'],
    ['right', 'tp'],
  ]) {
    pen.fillStyle = colourOf(strong);
    for (const { row, column, step, ramp: own } of inSight) {
      if (own !== ramp) continue;
      pen.globalAlpha = (step + PALEST_DOT) / (STEPS + PALEST_DOT - 1);
      pen.fillRect((column - left) * pitch, (row - top) * pitch, side, side);
    }
  }
}
