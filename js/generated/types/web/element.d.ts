import { LitElement } from 'lit';
/** What all the elements share: they follow the page's language, and report by events. */
export declare class F1Element extends LitElement {
    get language(): import("./language.js").Language;
    connectedCallback(): void;
    disconnectedCallback(): void;
    /**
     * @param {string} type
     * @param {unknown} [detail]
     */
    emit(type: string, detail?: unknown): void;
}
/**
 * Defines an element, unless another copy of this package on the page has done so.
 * @param {string} name
 * @param {CustomElementConstructor} element
 */
export declare function define(name: string, element: CustomElementConstructor): void;
/**
 * The form control that an event came from.
 * @param {Event} event
 */
export declare const controlOf: (event: Event) => HTMLInputElement;
