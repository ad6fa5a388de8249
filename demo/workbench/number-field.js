import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { controlOf, define } from '../../web/element.js';
import { parseNumber } from '../../web/typed-text.js';
import { PageElement } from '../shell/shell.js';
import { WORDS } from './words/input.js';

/**
 * `<number-field>`: a number, typed in any usual way. Each good one is sent as `number-change`
 * `{ value }`, and so is `undefined` for an empty field that has a `placeholder`.
 */
class NumberField extends PageElement {
  static properties = {
    label: {},
    description: {},
    placeholder: {},
    value: {},
    range: {},
    draft: {},
  };

  constructor() {
    super();
    this.label = '';
    /** For screen readers, where the label is only a symbol. */
    this.description = '';
    this.placeholder = '';
    /** @type {number | undefined} */
    this.value = undefined;
    /** @type {readonly [number, number] | undefined} */
    this.range = undefined;
    /** What is being typed, and whether it was left so. @type {{ text: string, isLeft: boolean } | undefined} */
    this.draft = undefined;
  }

  /** @param {import('lit').PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has('value') && !this.matches(':focus-within')) this.draft = undefined;
  }

  render() {
    const isBad = this.draft?.isLeft ?? false;
    const words = WORDS[this.language];
    return html`<label class="field"><span>${this.label}</span>
        <input inputmode="decimal" autocomplete="off" aria-label=${this.description || nothing} placeholder=${this.placeholder}
          aria-invalid=${isBad} .value=${live(this.draft?.text ?? String(this.value ?? ''))} @input=${this.#type} @change=${this.#leave}></label>
      ${isBad ? html`<p class="fault small" role="alert">${this.range ? words.numberIn(...this.range) : words.aNumber}</p>` : nothing}`;
  }

  /** @param {string} text */
  #isGood(text) {
    const [low, high] = this.range ?? [-Infinity, Infinity];
    const value = parseNumber(text);
    return text.trim() ? value >= low && value <= high : this.placeholder !== '';
  }

  /** @param {Event} event */
  #type(event) {
    const text = controlOf(event).value;
    this.draft = { text, isLeft: false };
    if (!this.#isGood(text)) return;
    this.emit('number-change', { value: text.trim() ? parseNumber(text) : undefined });
  }

  /** @param {Event} event */
  #leave(event) {
    const text = controlOf(event).value;
    this.draft = this.#isGood(text) || !text.trim() ? undefined : { text, isLeft: true };
  }
}

define('number-field', NumberField);
