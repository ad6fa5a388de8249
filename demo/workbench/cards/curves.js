import { html, nothing } from 'lit';
import '../../../web/curves.js';
import { controlOf } from '../../../web/element.js';
import { quoteLabels, showLabel } from '../../../web/labels.js';
import { menu } from '../controls.js';
import { holdInPlace } from '../hold-in-place.js';
import { WORDS } from '../words/scores.js';
import { goalControls, thresholdList } from './operating-points.js';

/** @import { Card, CardContext } from './card.js' */

/**
 * A finger that goes on to scroll must leave the predictions as they were, which may be uncut.
 * @type {number | undefined}
 */
let thresholdBeforePress;

/** @type {Card} */
export const curvesCard = {
  id: 'curves',
  // One group alone has no scores.
  showsIf: ({ shown, model }) => shown.curve && model.scores,
  title: ({ language }) => WORDS[language].curves,

  controls({ shown: { curve }, results, language }) {
    if (!curve || curve.choices.length < 2) return nothing;
    const isPair = curve.other !== undefined;
    return menu(
      WORDS[language].scoresOf,
      curve.choices.map((one) => [String(one), showLabel(one, language)]),
      String(curve.label),
      (scored) => {
        // With two classes, the threshold cuts the positive one's scores.
        if (!isPair) results.look({ scored });
        results.set({ threshold: undefined, ...(isPair && { positive: scored }) });
      },
    );
  },

  body(context) {
    const { shown, summary, results, language } = context;
    const { curve, curvePoint } = shown;
    if (!curve || !curvePoint) return nothing;
    const { label, other, table, models, start } = curve;
    /** @param {Event} event */
    const hold = (event) => holdInPlace(controlOf(event).closest('section') ?? controlOf(event));
    /** @param {Event} event */
    const press = (event) => {
      thresholdBeforePress = results.view.settings.threshold;
      hold(event);
    };
    return html`<f1-curves .table=${table} .models=${models} .point=${curvePoint.point} .target=${curvePoint.target}
      .beta=${summary.beta} .threshold=${results.view.settings.threshold ?? start}
      .positive=${showLabel(label, language)} .negative=${other === undefined ? '' : showLabel(other, language)}
      @pointerdown=${press} @focusin=${hold}
      @pointercancel=${() => results.set({ threshold: thresholdBeforePress })}
      @f1-threshold=${(/** @type {CustomEvent} */ { detail }) => results.set(detail)}>
        <p class="origin small muted">${origin(context)}</p>
        ${goalControls(context, curvePoint.target)}
      </f1-curves>
      ${thresholdList(context)}`;
  },
};

/**
 * How the slider's matrix stands to the one above. It does not change during a drag.
 * @param {CardContext} context
 */
function origin({ shown: { curve }, language }) {
  if (!curve) return nothing;
  const words = WORDS[language];
  if (curve.other === undefined) return words.againstTheRest(quoteLabels([curve.label], language));
  return curve.behind === undefined ? words.noCut : words.cutBehind(String(curve.behind));
}
