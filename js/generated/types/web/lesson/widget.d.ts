import { F1Element } from '../element.js';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit';
import type { ConfusionMatrix } from '../../js/index.js';
import type { View } from '../share-link.js';
/** @import { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit' */
/** @import { ConfusionMatrix } from '../../js/index.js' */
/** @import { View } from '../share-link.js' */
/** What the lesson's widgets share: their look, a way back to the start, and a way to the workbench. */
export declare class Widget extends F1Element {
    #private;
    /** The workbench's address. Without it there is no link to the workbench. */
    workbench: string;
    /** @type {CSSResultGroup} */
    static styles: CSSResultGroup;
    /** @type {PropertyDeclarations} */
    static properties: PropertyDeclarations;
    constructor();
    get terms(): {
        accuracy: string;
        precision: string;
        recall: string;
        micro: string;
        macro: string;
        weighted: string;
        all: string;
        weightedSum: string;
        totalSize: string;
        mail: string[];
        animals: string[];
        truth: string;
        predicted: string;
        batch: string;
        reset: string;
        openInWorkbench: string;
        empty: string;
        mistyped: string;
        badCounts: string;
    };
    /** @param {PropertyValues} changed On the first update, every property. */
    firstUpdated(changed: PropertyValues): void;
    reset(): void;
    /**
     * @param {ConfusionMatrix} [matrix] What the workbench is to open.
     * @param {View} [view]
     */
    foot(matrix?: ConfusionMatrix, view?: View): import("lit-html").TemplateResult<1>;
}
