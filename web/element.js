import { LitElement } from 'lit';
import { languageOf } from './language.js';

/** @type {Set<F1Element>} */
const connected = new Set();
/** @type {MutationObserver | undefined} */
let languageWatcher;

/** What all the elements share: they follow the page's language, and report by events. */
export class F1Element extends LitElement {
  get language() {
    return languageOf(this);
  }

  connectedCallback() {
    super.connectedCallback();
    languageWatcher ??= new MutationObserver(() => {
      for (const element of connected) element.requestUpdate();
    });
    languageWatcher.observe(this.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    connected.add(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    connected.delete(this);
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/**
 * Defines an element, unless another copy of this package on the page has done so.
 * @param {string} name
 * @param {CustomElementConstructor} element
 */
export function define(name, element) {
  if (!customElements.get(name)) customElements.define(name, element);
}

/**
 * The form control that an event came from.
 * @param {Event} event
 */
export const controlOf = (event) => /** @type {HTMLInputElement} */ (event.target);
