// The matrix's picture. Those of several models stand side by side, under their names.
import { badOption } from '../../input/options.js';
import { COLOURS } from '../colours.js';
import { escapeMarkup } from '../markup.js';
import { Grid } from '../matrix/grid.js';
import { packStored } from '../matrix/packed.js';
import { FONT, matrixPicture } from '../matrix/picture.js';
import { displayWidth } from '../text.js';

/** @import { MatrixJSON } from '../../types.js' */
/** @import { View } from '../evaluation.js' */
/** @import { Style } from '../style.js' */

const NAME_SIZE = 16;
const NAME_ROOM = 36;
const GAP = 24;

/**
 * @param {MatrixJSON} matrix
 * @param {Style} style
 */
export const pictureOf = (matrix, { order }) =>
  matrixPicture(new Grid(packStored(matrix), { order }), 'all', 'en');

/** @type {View} */
export function write({ models }, style) {
  const pictures = models.map(({ name, matrix }) => {
    if (matrix) return { name, ...pictureOf(matrix, style) };
    throw badOption('format', 'svg', 'another format: multi-label data has no matrix to draw');
  });
  if (pictures.length === 1) return pictures[0].svg;

  let [width, height] = [0, 0];
  const parts = pictures.map((picture) => {
    const left = width;
    width += Math.ceil(
      Math.max(picture.width, 0.62 * NAME_SIZE * displayWidth(picture.name)) + GAP,
    );
    height = Math.max(height, NAME_ROOM + picture.height);
    const name = `<text x="10" y="-10" font-family="${FONT}" font-size="${NAME_SIZE}" font-weight="bold" fill="${COLOURS.ink[0]}">${escapeMarkup(picture.name)}</text>`;
    return `<g transform="translate(${left} ${NAME_ROOM})">${name}\n${picture.svg}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<rect width="${width}" height="${height}" fill="#fff"/>
${parts.join('\n')}
</svg>
`;
}
