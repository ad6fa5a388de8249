// A matrix as a picture for a paper: plain SVG on white, with its text as text.
import { COLOURS, FIRST_DARK_STEP, RAMPS } from '../colours.js';
import { showCount, showShare } from '../counts.js';
import { MATRIX_WORDS, showLabel } from '../labels.js';
import { escapeMarkup } from '../markup.js';
import { displayWidth } from '../text.js';

/** @import { Language } from '../labels.js' */
/** @import { Grid, Shares } from './grid.js' */

export const FONT =
  "Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
const FONT_SIZE = 13;
const CHARACTER = 0.62 * FONT_SIZE;
const GAP = 8;
const TITLE_ROOM = 34;
/** With more classes, cells hold no figures; with more still, only some classes are named. */
const MOST_WITH_FIGURES = 40;
const MOST_NAMED = 100;
const DENSE_SIDE = 1400;

/** @param {number} value */
const round = (value) => Number(value.toFixed(2));

/** @type {(content: string, x: number, y: number, attributes?: string) => string} */
const text = (content, x, y, attributes = 'text-anchor="middle"') =>
  `<text x="${round(x)}" y="${round(y)}" dy="0.35em" ${attributes}>${escapeMarkup(content)}</text>`;

/** @type {(x: number, y: number) => string} */
const upright = (x, y) => `transform="rotate(-90 ${round(x)} ${round(y)})"`;

/** @param {string[]} texts */
const widest = (texts) =>
  texts.reduce((most, one) => Math.max(most, displayWidth(one)), 0) * CHARACTER;

/**
 * @param {Grid} grid
 * @param {Shares} shares
 * @param {Language} language
 */
export function matrixPicture(grid, shares, language) {
  const { title, trueAxis, predictedAxis } = MATRIX_WORDS;
  const names = grid.labels.map((label) => showLabel(label, language));
  const columnCount = names.length;
  const rowCount = columnCount - Number(grid.labels.includes(null));
  const cells = columnCount <= MOST_WITH_FIGURES ? grid.table(shares) : undefined;
  const pitch = cells
    ? Math.max(
        columnCount > 6 ? 48 : 84,
        widest(cells.flat().map(({ count }) => showCount(count))) + GAP,
      )
    : DENSE_SIDE / columnCount;
  const nameRoom = widest(names) + GAP;
  const isUpright = nameRoom > pitch;
  const left = TITLE_ROOM + nameRoom;
  const top = TITLE_ROOM + (isUpright ? nameRoom : FONT_SIZE + GAP);
  const width = Math.ceil(left + columnCount * pitch + 2 * GAP);
  const height = Math.ceil(top + rowCount * pitch + 2 * GAP);
  const [middleX, middleY] = [left + (columnCount * pitch) / 2, top + (rowCount * pitch) / 2];

  const parts = [
    `<title>${title[language]}</title><rect width="${width}" height="${height}" fill="#fff"/>`,
    text(
      predictedAxis[language],
      middleX,
      TITLE_ROOM / 2,
      'text-anchor="middle" font-weight="bold"',
    ),
    text(
      trueAxis[language],
      TITLE_ROOM / 2,
      middleY,
      `text-anchor="middle" font-weight="bold" ${upright(TITLE_ROOM / 2, middleY)}`,
    ),
    `<g transform="translate(${round(left)} ${round(top)}) scale(${pitch})" ${cells ? `stroke="#fff" stroke-width="${round(1.5 / pitch)}"` : 'shape-rendering="crispEdges"'}>${heatPaths(grid, shares)}</g>`,
    `<rect x="${round(left)}" y="${round(top)}" width="${round(columnCount * pitch)}" height="${round(rowCount * pitch)}" fill="none" stroke="${COLOURS.edge[0]}"/>`,
  ];
  for (let i = 0; i < columnCount; i += Math.ceil(columnCount / MOST_NAMED)) {
    const [x, y] = [left + (i + 0.5) * pitch, top + (i + 0.5) * pitch];
    parts.push(
      isUpright
        ? text(names[i], x, top - GAP, upright(x, top - GAP))
        : text(names[i], x, top - FONT_SIZE),
    );
    if (i < rowCount) parts.push(text(names[i], left - GAP, y, 'text-anchor="end"'));
  }
  for (const [i, row] of (cells ?? []).entries()) {
    for (const [j, { count, share, ramp, step }] of row.entries()) {
      const [x, y] = [left + (j + 0.5) * pitch, top + (i + 0.5) * pitch];
      const style = `text-anchor="middle"${ramp === 'right' && step >= FIRST_DARK_STEP ? ' fill="#fff"' : ''}`;
      const figures = [showCount(count), showShare(share)];
      if (shares !== 'all') figures.reverse();
      if (count === 0) parts.push(text('0', x, y, `${style} fill="${COLOURS.muted[0]}"`));
      else
        parts.push(
          text(figures[0], x, y - 7, `${style} font-weight="bold"`),
          text(figures[1], x, y + 9, `${style} font-size="10"`),
        );
    }
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" font-size="${FONT_SIZE}" fill="${COLOURS.ink[0]}">\n${parts.join('\n')}\n</svg>\n`;
  return { svg, width, height };
}

/**
 * One path a colour, in which a cell is one unit wide.
 * @param {Grid} grid
 * @param {Shares} shares
 */
function heatPaths(grid, shares) {
  const { rows, columns } = grid.packed;
  const { steps } = grid.heat(shares);
  // A speck needs a stronger colour than a large cell does.
  const palest = grid.labels.length > MOST_NAMED ? 4 : 0;
  /** @type {Map<string, string>} */
  const paths = new Map();
  for (const [i, step] of steps.entries()) {
    const colour = RAMPS[rows[i] === columns[i] ? 'right' : 'wrong'][0][Math.max(step, palest)];
    paths.set(
      colour,
      `${paths.get(colour) ?? ''}M${grid.places[columns[i]]} ${grid.places[rows[i]]}h1v1h-1z`,
    );
  }
  return [...paths].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`).join('');
}
