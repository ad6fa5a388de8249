// Handing files and pictures to the user.

/** @typedef {{ svg: string, width: number, height: number }} Picture */

export const PICTURE_FORMATS = ['SVG', 'PNG'];

/** The longer side of a PNG: 8 inches at 300 dots each, or more where the SVG is larger. */
const PNG_PIXELS = 2400;

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Picture} picture
 * @param {string} name The file's, without its ending.
 * @param {string} format
 */
export async function savePicture(picture, name, format) {
  const svg = new Blob([picture.svg], { type: 'image/svg+xml' });
  download(`${name}.${format.toLowerCase()}`, format === 'PNG' ? await toPng(svg, picture) : svg);
}

/** @type {(svg: Blob, size: Picture) => Promise<Blob>} */
async function toPng(svg, { width, height }) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = Math.max(2, PNG_PIXELS / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
