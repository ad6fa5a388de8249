import { nothing } from 'lit';
import { F1Element } from './element.js';
import { Grid } from './matrix/grid.js';
import './matrix/overview.js';
import type { PropertyValues } from 'lit';
import type { Label } from '../js/index.js';
import type { Order, Outcome, Shares } from './matrix/grid.js';
import type { MatrixInput, PackedMatrix } from './matrix/packed.js';
export type ShownCell = ReturnType<Grid['table']>[number][number];
/** @import { PropertyValues } from 'lit' */
/** @import { Label } from '../js/index.js' */
/** @import { Order, Outcome, Shares } from './matrix/grid.js' */
/** @import { MatrixInput, PackedMatrix } from './matrix/packed.js' */
/** @typedef {ReturnType<Grid['table']>[number][number]} ShownCell */
/** With more classes, the overview takes the table's place. */
export declare const MOST_IN_TABLE = 24;
/**
 * `<f1-matrix>`: a confusion matrix as a heat map, with truth in rows.
 * Events: `f1-select` `{ label }`, `f1-cell` `{ truth, predicted, count }`, and while it is edited,
 * `f1-change` `{ matrix }` or `f1-invalid` `{ error }`.
 */
export declare class MatrixElement extends F1Element {
    #private;
    /** @type {MatrixInput | PackedMatrix | undefined} */
    matrix: MatrixInput | PackedMatrix | undefined;
    /** Class names, when `matrix` is nested arrays. @type {Label[] | undefined} */
    labels: Label[] | undefined;
    /** Shown first; with two classes, the cells are named after it. @type {Label | undefined} */
    positive: Label | undefined;
    /** The class whose TP, FP, FN and TN regions are shown. @type {Label | undefined} */
    selected: Label | undefined;
    /** @type {Order} */
    order: Order;
    /** What the percentages and colours are shares of. @type {Shares} */
    shares: Shares;
    /** The regions to light up, while the rest fade. @type {Outcome[] | undefined} */
    highlight: Outcome[] | undefined;
    editable: boolean;
    /** Whether cells are buttons that send `f1-cell`. */
    openable: boolean;
    /** Leaves out percentages, totals and the key, and picks no class. */
    bare: boolean;
    static styles: (import("lit").CSSResult[] | import("lit").CSSResult)[];
    static properties: {
        matrix: {
            type: ArrayConstructor;
        };
        labels: {
            type: ArrayConstructor;
        };
        positive: {};
        selected: {};
        order: {};
        shares: {};
        highlight: {
            type: ArrayConstructor;
        };
        editable: {
            type: BooleanConstructor;
        };
        openable: {
            type: BooleanConstructor;
        };
        bare: {
            type: BooleanConstructor;
            reflect: boolean;
        };
    };
    constructor();
    /** @param {PropertyValues} changed */
    willUpdate(changed: PropertyValues): void;
    render(): typeof nothing | import("lit-html").TemplateResult<1>;
}
