// A plot of scores with their intervals, as a picture to save.
import { scaleLinear } from 'd3-scale';
import { html, render, svg } from 'lit';
import { COLOURS } from '../../../js/format/colours.js';
import { showScore } from '../../../web/numbers.js';
import { pictureOf } from '../../../web/plot/picture.js';

/** @import { Plotted } from './interval-plot.js' */

const WIDTH = 360;
const ROW_HEIGHT = 26;
const TICKS = 5;

/**
 * @param {string} title
 * @param {(Plotted & { name: string })[]} rows
 * @param {number[]} domain
 * @param {number} reference
 */
export function intervalPicture(title, rows, domain, reference) {
  const [[ink], [muted], [edge], [accent]] = [
    COLOURS.ink,
    COLOURS.muted,
    COLOURS.edge,
    COLOURS.accent,
  ];
  const x = scaleLinear(domain, [0, WIDTH]);
  const bottom = ROW_HEIGHT * (rows.length + 0.5);
  const lines = rows.map(
    (
      { name, value, low = value, high = value },
      i,
    ) => svg`<g transform="translate(0 ${ROW_HEIGHT * (i + 1)})">
      <text x="-16" dy="0.32em" text-anchor="end">${name}</text>
      <text x=${WIDTH + 16} dy="0.32em">${showScore(value)}</text>
      ${
        Number.isFinite(value)
          ? svg`<path d="M${x(low)} 0H${x(high)}" stroke=${accent} stroke-width="6" opacity="0.35" />
            <circle cx=${x(value)} r="5" fill=${accent} />`
          : ''
      }</g>`,
  );
  const ticks = x
    .ticks(TICKS)
    .map(
      (tick) =>
        svg`<text x=${x(tick)} y=${bottom + 18} text-anchor="middle" fill=${muted}>${x.tickFormat(TICKS)(tick)}</text>`,
    );
  const stage = document.body.appendChild(document.createElement('div'));
  render(
    html`<svg font-size="12" fill=${ink}>
      <text font-size="14" font-weight="600">${title}</text>
      <path d="M0 ${bottom}H${WIDTH}" stroke=${edge} />
      ${Number.isFinite(reference) ? svg`<path d="M${x(reference)} ${ROW_HEIGHT / 2}V${bottom}" stroke=${edge} stroke-dasharray="4 3" />` : ''}
      ${lines}${ticks}</svg>`,
    stage,
  );
  const picture = pictureOf(/** @type {SVGSVGElement} */ (stage.firstElementChild));
  stage.remove();
  return picture;
}
