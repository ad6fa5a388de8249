// What a card of results is, and the frame that all of them have.
import { html, nothing } from 'lit';

/** @import { Evaluation, ModelEvaluation } from '../../../js/evaluate/types.js' */
/** @import { Summary } from '../../../web/summary.js' */
/** @import { Context } from '../controls.js' */
/** @import { Shown } from '../results.js' */

/**
 * What a card is drawn from. `shown` has the worker's parts, and `model` is the model in sight,
 * or the group of it that the view is narrowed to.
 * @typedef {Context & { shown: Shown, evaluation: Evaluation<null>, model: ModelEvaluation<null>, summary: Summary }} CardContext
 */

/**
 * @typedef {object} Card
 * @property {string} id Of its element.
 * @property {(context: CardContext) => unknown} [showsIf] Default: always.
 * @property {(context: CardContext) => string} title
 * @property {(context: CardContext) => unknown} [controls] They stand beside the title.
 * @property {(context: CardContext) => unknown} body
 * @property {(context: CardContext) => 'uneven' | 'stacked' | undefined} [room] How much of the row
 *   it asks for, as the first of two. Default: half.
 */

/**
 * @param {Card | Card[]} row
 * @param {CardContext} context
 */
export function cardRow(row, context) {
  if (!Array.isArray(row)) return frame(row, context);
  if (!row.some((card) => isShown(card, context))) return nothing;
  const isPair = row.every((card) => isShown(card, context));
  const room = isPair ? row[0].room?.(context) : 'stacked';
  return html`<div class="halves ${room ?? ''}">${row.map((card) => frame(card, context))}</div>`;
}

/** @type {(card: Card, context: CardContext) => boolean} */
const isShown = ({ showsIf }, context) => !showsIf || Boolean(showsIf(context));

/** @type {(card: Card, context: CardContext) => unknown} */
function frame(card, context) {
  if (!isShown(card, context)) return nothing;
  const { id, title, controls, body } = card;
  return html`<section class="card" id=${id} aria-labelledby="${id}-title">
    <div class="card-head"><h2 id="${id}-title">${title(context)}</h2>${controls?.(context)}</div>
    ${body(context)}
  </section>`;
}
