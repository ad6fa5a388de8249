// A drawn SVG as a file that needs no style sheet, so that any editor opens it.

/** @import { Picture } from '../save.js' */

const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linejoin',
  'paint-order',
  'opacity',
];
const TYPE = ['font-family', 'font-size', 'font-weight'];
const PADDING = 12;

/**
 * It is cut to fit all that is drawn, on white.
 * @param {SVGSVGElement} drawn In the document, with its styles applied.
 * @returns {Picture}
 */
export function pictureOf(drawn) {
  const copy = /** @type {SVGSVGElement} */ (drawn.cloneNode(true));
  const originals = drawn.querySelectorAll('*');
  for (const [i, element] of copy.querySelectorAll('*').entries()) {
    const style = getComputedStyle(originals[i]);
    const names = element.localName === 'text' ? [...PAINT, ...TYPE] : PAINT;
    for (const name of names) element.setAttribute(name, style.getPropertyValue(name));
    for (const name of ['class', 'style']) element.removeAttribute(name);
  }
  const box = drawn.getBBox();
  const [x, y] = [box.x, box.y].map((start) => Math.floor(start - PADDING));
  const [width, height] = [box.width, box.height].map((size) => Math.ceil(size + 2 * PADDING));
  // The comments are the marks that Lit leaves.
  const content = [...copy.children]
    .map((child) => new XMLSerializer().serializeToString(child))
    .join('\n')
    .replace(/<!--.*?-->/g, '');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}">
<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#fff"/>
${content}
</svg>
`;
  return { svg, width, height };
}
