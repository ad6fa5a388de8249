// Small controls that the cards share.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { controlOf } from '../../web/element.js';

/**
 * What each card is drawn from.
 * @typedef {object} Context
 * @property {import('./inputs.js').Inputs} inputs
 * @property {import('./results.js').Results} results
 * @property {import('../../web/language.js').Language} language
 */

/**
 * @template {string | number} T
 * @typedef {readonly (readonly [value: T, text: string])[]} Choices
 */

/**
 * A labelled menu.
 * @template {string | number} T
 * @param {string} label
 * @param {Choices<T>} choices
 * @param {unknown} chosen
 * @param {(value: T) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  /** @param {Event} event */
  const change = (event) => choose(choices[Number(controlOf(event).value)][0]);
  return html`<label class="field"><span>${label}</span><select aria-label=${label} @change=${change}>
    ${choices.map(([value, text], i) => html`<option value=${i} .selected=${live(value === chosen)}>${text}</option>`)}
  </select></label>`;
}

/**
 * A row of buttons, of which one is pressed.
 * @template {string | number} T
 * @param {string} label
 * @param {Choices<T>} choices
 * @param {unknown} chosen
 * @param {(value: T) => void} choose
 */
export function segments(label, choices, chosen, choose) {
  return html`<div class="segments" role="group" aria-label=${label}>${choices.map(
    ([value, text]) =>
      html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`,
  )}</div>`;
}

/**
 * A labelled line of text, which is taken when it is complete.
 * @param {string} label
 * @param {string} value
 * @param {string} placeholder
 * @param {(value: string) => void} choose
 */
export function textField(label, value, placeholder, choose) {
  return html`<label class="field"><span>${label}</span><input .value=${value} placeholder=${placeholder}
    spellcheck="false" @change=${(/** @type {Event} */ event) => choose(controlOf(event).value.trim())}></label>`;
}

/**
 * A table of texts as choices.
 * @template {string} K
 * @param {Record<K, string>} texts
 */
export const choicesOf = (texts) => /** @type {[K, string][]} */ (Object.entries(texts));

/** @param {string} text */
export const splitNames = (text) =>
  text
    .split(/[,，、]/)
    .map((name) => name.trim())
    .filter(Boolean);
