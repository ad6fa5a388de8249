// Small controls that the cards share.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { controlOf } from '../../web/element.js';

/** @import { Choices } from '../../web/segments.js' */

/**
 * What the page is drawn from.
 * @typedef {object} Context
 * @property {import('./input/store.js').InputStore} store
 * @property {import('./results.js').Results} results
 * @property {import('../../web/language.js').Language} language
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

/** @param {string} text */
export const splitNames = (text) =>
  text
    .split(/[,，、]/)
    .map((name) => name.trim())
    .filter(Boolean);
