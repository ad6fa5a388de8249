import { html } from 'lit';

/**
 * @template {string | number} T
 * @typedef {readonly (readonly [value: T, text: string])[]} Choices
 */

/**
 * A table of texts as choices.
 * @template {string} K
 * @param {Record<K, string>} texts
 */
export const choicesOf = (texts) => /** @type {[K, string][]} */ (Object.entries(texts));

/**
 * A row of buttons, of which one is pressed.
 * @template {string | number} T
 * @param {string} label
 * @param {Choices<T>} choices
 * @param {unknown} chosen
 * @param {(value: T) => void} choose
 */
export const segments = (label, choices, chosen, choose) =>
  html`<div class="segments" role="group" aria-label=${label}>${choices.map(
    ([value, text]) =>
      html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`,
  )}</div>`;
