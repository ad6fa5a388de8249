import { F1Element } from './element.js';
import type { PropertyValues } from 'lit';
import type { Label } from '../js/index.js';
import type { MatrixInput } from './matrix/packed.js';
import type { Summary } from './summary.js';
/** An element that shows scores: of its `matrix`, or from a `summary` that was made elsewhere. */
export declare class SummaryElement extends F1Element {
    /** @type {MatrixInput | undefined} */
    matrix: MatrixInput | undefined;
    /** Class names, when `matrix` is nested arrays. @type {Label[] | undefined} */
    labels: Label[] | undefined;
    /** @type {Label | undefined} */
    positive: Label | undefined;
    /** Classes to leave out of the averages. @type {Label[]} */
    excluded: Label[];
    beta: number;
    /** @type {Summary | undefined} */
    summary: Summary | undefined;
    /** @type {typeof F1Element.properties} */
    static properties: typeof F1Element.properties;
    constructor();
    /** @param {PropertyValues} changed */
    willUpdate(changed: PropertyValues): void;
}
