import { nothing } from 'lit';
import { F1Element } from './element.js';
import './matrix.js';
import './plot.js';
import type { PropertyValues } from 'lit';
import type { Point, Table } from './curves/table.js';
/**
 * `<f1-curves>`: a threshold slider, with the matrix that it gives, and the threshold,
 * precision-recall and ROC curves. Moving it sends `f1-threshold` `{ threshold }`.
 */
export declare class CurvesElement extends F1Element {
    #private;
    /** From `thresholdTable`. @type {Table | undefined} */
    table: Table | undefined;
    /** The exact counts at `threshold`, if `table` has been thinned. @type {Point | undefined} */
    point: Point | undefined;
    threshold: number;
    /** Names for the two classes. */
    positive: string;
    negative: string;
    /** The beta that `table` was made with. */
    beta: number;
    static styles: (import("lit").CSSResult[] | import("lit").CSSResult)[];
    static properties: {
        table: {
            attribute: boolean;
        };
        point: {
            attribute: boolean;
        };
        threshold: {
            type: NumberConstructor;
        };
        positive: {};
        negative: {};
        beta: {
            type: NumberConstructor;
        };
    };
    constructor();
    /** @param {PropertyValues} changed */
    willUpdate(changed: PropertyValues): void;
    render(): typeof nothing | import("lit-html").TemplateResult<1>;
}
