import { nothing } from 'lit';
import { SummaryElement } from './summary-element.js';
/** `<f1-variants>`: the F1 variants with their intervals, their working, and why they differ. */
export declare class VariantsElement extends SummaryElement {
    #private;
    static styles: (import("lit").CSSResult[] | import("lit").CSSResult)[];
    render(): typeof nothing | import("lit-html").TemplateResult<1>;
}
