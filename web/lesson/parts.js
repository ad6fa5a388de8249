// Controls and small pictures that several widgets use.
import { html, nothing } from 'lit';
import { controlOf } from '../element.js';

/** @import { Terms } from './words/terms.js' */

/**
 * @param {object} slider
 * @param {string} slider.label
 * @param {number} slider.value
 * @param {string} slider.shown The value in words.
 * @param {[min: number, max: number, step: number]} slider.range
 * @param {(value: number) => void} slider.set
 */
export const slider = ({ label, value, shown, range: [min, max, step], set }) =>
  html`<label class="slider"><span>${label}</span><b aria-hidden="true">${shown}</b>
    <input type="range" min=${min} max=${max} step=${step} .value=${String(value)} aria-valuetext=${shown}
      @input=${(/** @type {Event} */ event) => set(controlOf(event).valueAsNumber)}></label>`;

/**
 * A slider over a few uneven values.
 * @param {{ label: string, values: number[], value: number, shown: string, set: (value: number) => void }} options
 */
export const notchedSlider = ({ values, value, set, ...rest }) =>
  slider({
    ...rest,
    value: values.indexOf(value),
    range: [0, values.length - 1, 1],
    set: (index) => set(values[index]),
  });

/**
 * Filled dots are truly positive, and hollow ones truly negative.
 * @param {number} count
 * @param {boolean} isPositive
 */
export const dots = (count, isPositive) =>
  Array.from({ length: count }, () => html`<i class="dot ${isPositive ? 'positive' : ''}"></i>`);

/** @param {Terms} terms */
export const dotKey = ({ mail }) =>
  mail.map((name, i) => html`<span class="key">${dots(1, i === 0)}${name}</span>`);

/**
 * The truth over the predictions, an item a column.
 * @param {Terms} terms
 * @param {unknown[]} truth
 * @param {unknown[]} predicted
 */
export const lists = (terms, truth, predicted, { isNumbered = false } = {}) =>
  html`<table class="lists">
    ${isNumbered ? html`<thead><tr><td></td>${truth.map((_, i) => html`<th scope="col">${i + 1}</th>`)}</tr></thead>` : nothing}
    <tbody><tr><th scope="row">${terms.truth}</th>${truth.map((one) => html`<td>${one}</td>`)}</tr>
    <tr><th scope="row">${terms.predicted}</th>${predicted.map((one) => html`<td>${one}</td>`)}</tr></tbody>
  </table>`;
