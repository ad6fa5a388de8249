// Scores with their intervals, each in a row of a table, on one scale.
import { scaleLinear } from 'd3-scale';
import { html, nothing } from 'lit';
import { showScore } from '../../../web/numbers.js';
import { saveButtons } from '../../../web/plot/save-buttons.js';
import { intervalPicture } from './interval-picture.js';

/** @typedef {{ value: number, low?: number, high?: number }} Plotted */

const TICKS = 4;
const MARGIN_WITHOUT_INTERVALS = 0.05;

/**
 * The table's text says all that the plot does, so screen readers are spared it.
 * @param {Plotted[]} figures
 * @param {number} reference A line through every row marks it.
 */
export function intervalPlot(figures, reference) {
  const values = figures.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
  const known = values.filter(Number.isFinite);
  // With no interval to judge a gap by, a scale that just fits would make any gap look large.
  const margin = figures.some(({ low }) => low !== undefined) ? 0 : MARGIN_WITHOUT_INTERVALS;
  const ends = [Math.max(0, Math.min(...known) - margin), Math.min(1, Math.max(...known) + margin)];
  const scale = scaleLinear(ends, [0, 100]).nice(TICKS);
  /** @param {number} value */
  const at = (value) => `left: ${scale(value)}%`;
  const format = scale.tickFormat(TICKS);
  return {
    axis: html`<td class="plot" aria-hidden="true"><div>${scale.ticks(TICKS).map((tick) => html`<span .style=${at(tick)}>${format(tick)}</span>`)}</div></td>`,

    /**
     * @param {Parameters<typeof saveButtons>[0]} about
     * @param {string[]} names One for each figure.
     */
    buttons(about, names) {
      const rows = figures.map((figure, i) => ({ ...figure, name: names[i] }));
      return saveButtons(about, () =>
        intervalPicture(about.label, rows, scale.domain(), reference),
      );
    },

    /** @param {Plotted} figure */
    cell: ({ value, low = value, high = value }) => html`<td class="plot" aria-hidden="true"><div>
      ${Number.isFinite(reference) ? html`<i class="reference" .style=${at(reference)}></i>` : nothing}
      ${Number.isFinite(value) ? html`<i class="range" .style=${`${at(low)}; right: ${100 - scale(high)}%`}></i><i class="point" .style=${at(value)}></i>` : nothing}
    </div></td>`,
  };
}

/**
 * @param {{ low?: number, high?: number }} figure
 * @param {(value: number) => string} [show]
 */
export const showInterval = ({ low = NaN, high = NaN }, show = showScore) =>
  Number.isNaN(low) ? '' : `[${show(low)}, ${show(high)}]`;
