// Controls and small pictures that several widgets use.
import { html, nothing } from 'lit';
import { controlOf } from '../element.js';
import { showShort } from './text.js';

/** @import { Terms } from './words/terms.js' */

/**
 * @typedef {object} Slider
 * @property {string} label
 * @property {number} value
 * @property {string} shown The value in words.
 * @property {[min: number, max: number, step: number]} range
 * @property {(value: number) => void} set
 */

/** @type {WeakMap<HTMLInputElement, number>} */
const valuesBeforePress = new WeakMap();

/**
 * A range jumps to a finger as that lands. If the finger then scrolls the page, it jumps back.
 * @param {Slider} slider
 */
export const rangeInput = ({ label, value, shown, range: [min, max, step], set }) =>
  html`<input type="range" min=${min} max=${max} step=${step} .value=${String(value)}
    aria-label=${label} aria-valuetext=${shown}
    @input=${(/** @type {Event} */ event) => set(controlOf(event).valueAsNumber)}
    @pointerdown=${(/** @type {Event} */ event) => valuesBeforePress.set(controlOf(event), value)}
    @pointercancel=${(/** @type {Event} */ event) => set(valuesBeforePress.get(controlOf(event)) ?? value)}>`;

/** @param {Slider} options */
export const slider = (options) =>
  html`<label class="slider"><span>${options.label}</span><b aria-hidden="true">${options.shown}</b>
    ${rangeInput(options)}</label>`;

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
 * A score that the widget is about, in large type.
 * @param {string} name
 * @param {number} score
 */
export const figure = (name, score) =>
  html`<p class="figure" role="status"><span>${name}</span> <b>${showShort(score)}</b></p>`;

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
