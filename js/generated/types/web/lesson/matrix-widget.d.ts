import { ConfusionMatrix } from '../../js/index.js';
import '../matrix.js';
import { Widget } from './widget.js';
import type { PropertyDeclarations } from 'lit';
import type { Outcome } from '../matrix/grid.js';
/** @import { PropertyDeclarations } from 'lit' */
/** @import { Outcome } from '../matrix/grid.js' */
/** The spam filter of the lesson: TP and FN, then FP and TN. */
export declare const FILTER: number[][];
/** A widget around a matrix that the student types into. */
export declare class MatrixWidget extends Widget {
    #private;
    /** Truth in rows, with the positive class first. */
    counts: number[][];
    isMistyped: boolean;
    /** @type {PropertyDeclarations} */
    static properties: PropertyDeclarations;
    constructor();
    get labels(): string[];
    get matrix(): ConfusionMatrix;
    /** Whether there is anything to score. Otherwise old numbers must not stay in sight. */
    get isScorable(): boolean;
    /** Why there are no scores. */
    get excuse(): import("lit-html").TemplateResult<1>;
    reset(): void;
    willUpdate(): void;
    render(): unknown;
    /** @returns {unknown} */
    body(): unknown;
    /** @param {{ highlight?: Outcome[], selected?: string }} [look] */
    editor({ highlight, selected }?: {
        highlight?: Outcome[];
        selected?: string;
    }): import("lit-html").TemplateResult<1>;
    /** @param {ConfusionMatrix} matrix */
    edit(matrix: ConfusionMatrix): void;
}
