import { nothing } from 'lit';
import { SummaryElement } from './summary-element.js';
import type { ClassReport } from '../js/index.js';
export type Column = Exclude<keyof ClassReport, 'f1'>;
/**
 * `<f1-classes>`: a sortable table of each class's scores. Unticking a class sends
 * `f1-exclude` `{ excluded }`.
 */
export declare class ClassesElement extends SummaryElement {
    #private;
    /** @type {{ column: Column, sign: number }} */
    sorting: {
        column: Column;
        sign: number;
    };
    query: string;
    limit: number;
    static styles: (import("lit").CSSResult[] | import("lit").CSSResult)[];
    static properties: {
        sorting: {
            state: boolean;
        };
        query: {
            state: boolean;
        };
        limit: {
            state: boolean;
        };
    };
    constructor();
    render(): typeof nothing | import("lit-html").TemplateResult<1>;
}
