// The reliability diagram, and the figures that judge probabilities.
import { html, nothing, svg } from 'lit';
import { figureTitle } from '../../../web/figures.js';
import { quoteLabels } from '../../../web/labels.js';
import { showCount, showScore } from '../../../web/numbers.js';
import '../../../web/plot.js';
import { OF_PROBABILITIES } from '../../../web/summary.js';
import { WORDS } from '../words/scores.js';

/** @import { Bin } from '../../../js/probabilities/confidence.js' */
/** @import { Scale } from '../../../web/plot.js' */
/** @import { Card, CardContext } from './card.js' */

/** The height of the fullest bin's bar, as a share of the plot's. */
const BAR_HEIGHT = 0.25;

/** @type {Card} */
export const calibrationCard = {
  id: 'calibration',
  showsIf: ({ model }) => model.probabilities,
  title: ({ language }) => WORDS[language].calibration,

  body(context) {
    const { model, language } = context;
    if (!model.probabilities) return nothing;
    const words = WORDS[language];
    const { label } = model.probabilities;
    const bins = model.probabilities.bins.filter(({ count }) => count > 0);
    const points = bins.map(({ predicted, observed }) => ({
      x: predicted,
      y: observed,
      colour: 'accent',
    }));
    const name = label === undefined ? '' : quoteLabels([label], language);
    const series = [
      { name: words.perfect, x: [0, 1], y: [0, 1], colour: 'edge', dashed: true },
      { x: points.map(({ x }) => x), y: points.map(({ y }) => y), colour: 'accent' },
    ];
    const figures = OF_PROBABILITIES.flatMap((id) => model.figures.filter((one) => one.id === id));
    return html`<p class="says">${sentence(context, name)}</p>
      <f1-plot file="reliability" height="320" .label=${words.reliability} .xLabel=${words.given(name)}
        .yLabel=${words.observed(name)} .series=${series} .marks=${points} .underlay=${bars(bins)}></f1-plot>
      <dl class="losses">${figures.map(
        (figure) =>
          html`<div><dt>${figureTitle(figure, language)}</dt><dd>${showScore(figure.value)}</dd></div>`,
      )}</dl>
      <p class="hint start">${words.bars}</p>`;
  },
};

/** @type {(context: CardContext, name: string) => string} */
function sentence({ shown: { calibrationGap: gap }, language }, name) {
  const words = WORDS[language];
  if (!gap) return words.holds;
  const { count, predicted, observed } = gap;
  // As many decimals as it takes to show the gap, and a share near 0.
  const least = Math.min(Math.abs(predicted - observed) / 2, predicted || 1, observed || 1);
  const digits = Math.min(3, Math.max(0, Math.ceil(-Math.log10(100 * least))));
  const [given, found] = [predicted, observed].map((share) => `${(100 * share).toFixed(digits)}%`);
  return words.gap(showCount(count), given, found, name, predicted > observed);
}

/** @type {(bins: Bin[]) => (x: Scale, y: Scale) => unknown} */
const bars = (bins) => (x, y) => {
  const most = Math.max(...bins.map(({ count }) => count));
  return bins.map(({ low, high, count }) => {
    const top = y((BAR_HEIGHT * count) / most);
    return svg`<rect class="band" x=${x(low) + 1} width=${x(high) - x(low) - 2} y=${top} height=${y(0) - top} />`;
  });
};
