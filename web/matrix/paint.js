// The overview's picture: a square part of a matrix on a canvas.
import { LAST_STEP } from '../../js/format/matrix/grid.js';

/** @import { Grid } from '../../js/format/matrix/grid.js' */

/**
 * The classes in sight: `size` of them, from row `top` and column `left`.
 * @typedef {{ top: number, left: number, size: number }} Viewport
 */

/** The faintest cell is this opaque, so that a lone error shows. */
const FAINTEST = 0.22;
/** Where cells are smaller, several share a dot, which shows the heaviest of them. */
const FINEST_DOT_PIXELS = 2;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Grid} grid
 * @param {Uint8Array} steps The colour step of each cell.
 * @param {Viewport} viewport
 * @param {number} marked The place of the class whose row and column are shaded, or -1.
 */
export function paint(canvas, grid, steps, viewport, marked) {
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
  const pitch = pixels / viewport.size;
  if (marked >= 0) {
    pen.fillStyle = colourOf('line');
    pen.fillRect(0, (marked - viewport.top) * pitch, pixels, Math.max(pitch, 2));
    pen.fillRect((marked - viewport.left) * pitch, 0, Math.max(pitch, 2), pixels);
  }
  const side = Math.min(viewport.size, Math.floor(canvas.clientWidth / FINEST_DOT_PIXELS));
  pen.imageSmoothingEnabled = false;
  for (const isDiagonal of [false, true]) {
    const colour = colourOf(isDiagonal ? 'tp' : 'wrong-dot');
    pen.drawImage(
      layer(grid, steps, { ...viewport, side }, isDiagonal, colour),
      0,
      0,
      pixels,
      pixels,
    );
  }
}

/**
 * The diagonal or the errors, a pixel a dot.
 * @param {Grid} grid
 * @param {Uint8Array} steps
 * @param {Viewport & { side: number }} viewport `side` is its width in dots.
 * @param {boolean} isDiagonal
 * @param {string} colour
 */
function layer({ packed: { rows, columns }, places }, steps, viewport, isDiagonal, colour) {
  const { top, left, size, side } = viewport;
  const image = new ImageData(side, side);
  const { data } = image;
  for (let i = 0; i < steps.length; i++) {
    if ((rows[i] === columns[i]) !== isDiagonal) continue;
    const row = places[rows[i]] - top;
    const column = places[columns[i]] - left;
    if (row < 0 || row >= size || column < 0 || column >= size) continue;
    const at =
      4 * (Math.floor((row * side) / size) * side + Math.floor((column * side) / size)) + 3;
    const opacity = 255 * (FAINTEST + ((1 - FAINTEST) * steps[i]) / LAST_STEP);
    if (opacity > data[at]) data[at] = opacity;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.putImageData(image, 0, 0);
  pen.globalCompositeOperation = 'source-in';
  pen.fillStyle = colour;
  pen.fillRect(0, 0, side, side);
  return canvas;
}
