import type { Interval, Label, MultilabelReport, Report } from '../js/index.js';
import type { View } from './share-link.js';
export type AnyReport = Report | MultilabelReport;
export type Settings = {
    labels?: Label[];
    zeroDivision?: number;
    beta?: number;
};
export type Scorable = {
    labels: Label[];
    report(settings?: Settings): AnyReport;
};
export type VariantName = 'binary' | 'micro' | 'macro' | 'weighted' | 'ofMacroAverages' | 'samples';
export type Variant = {
    name: VariantName;
    value: number;
    interval?: Interval;
};
export type Summary = ReturnType<typeof summarise>;
/**
 * With two classes, the one asked for; else one whose name says so; else the rarer. A lone
 * class is not taken for the positive one just because no other came.
 * @param {AnyReport} report Of every class.
 * @param {unknown} wanted
 */
export declare function positiveOf(report: AnyReport, wanted: unknown): import("../js/types.js").Label | undefined;
/**
 * @param {Scorable} source
 * @param {View} view
 * @param {boolean} isCounted Whether the cells count rows, which an interval needs.
 */
export declare function summarise(source: Scorable, view: View, isCounted: boolean): {
    report: AnyReport;
    /** Every class, in the averages or not. */
    classes: import("../js/types.js").ClassReport[];
    excluded: import("../js/types.js").Label[];
    /** The classes for which each score is 0/0. */
    zeroByZero: {
        precision: import("../js/types.js").Label[];
        recall: import("../js/types.js").Label[];
        fbeta: import("../js/types.js").Label[];
        specificity: import("../js/types.js").Label[];
    };
    positive: import("../js/types.js").ClassReport | undefined;
    variants: Variant[];
    beta: number;
    zeroDivision: number;
    isCounted: boolean;
    hasUnpredicted: boolean;
};
