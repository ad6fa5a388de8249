import { html, nothing } from 'lit';
import '../../../web/curves.js';
import { quoteLabels, showLabel } from '../../../web/labels.js';
import { menu } from '../controls.js';
import { WORDS } from '../words/results.js';

/** @import { Card } from './card.js' */

/** @type {Card} */
export const curvesCard = {
  id: 'curves',
  showsIf: ({ shown }) => shown.curve,
  title: ({ language }) => WORDS[language].curves,

  controls({ shown: { curve }, results, language }) {
    if (!curve) return nothing;
    const { scoresOf } = WORDS[language];
    if (curve.choices.length === 1) {
      return html`<span class="small muted">${scoresOf} ${quoteLabels([curve.label], language)}</span>`;
    }
    return menu(
      scoresOf,
      curve.choices.map((one) => [String(one), showLabel(one, language)]),
      String(curve.label),
      (scored) => {
        // With two classes, the threshold cuts the positive one's scores.
        if (curve.other === undefined) results.look({ scored });
        results.set({
          threshold: undefined,
          ...(curve.other !== undefined && { positive: scored }),
        });
      },
    );
  },

  body({ shown: { curve, curvePoint }, summary, results, language }) {
    if (!curve || !curvePoint) return nothing;
    const { label, other, table } = curve;
    return html`<f1-curves .table=${table} .point=${curvePoint.point} .beta=${summary.beta}
      .threshold=${results.view.settings.threshold ?? curvePoint.threshold}
      .positive=${showLabel(label, language)} .negative=${other === undefined ? '' : showLabel(other, language)}
      @f1-threshold=${(/** @type {CustomEvent} */ { detail }) => results.set(detail)}></f1-curves>`;
  },
};
