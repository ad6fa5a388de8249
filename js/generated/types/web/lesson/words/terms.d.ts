export declare const TERMS: Record<import("../../language.js").Language, {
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
}>;
export type Terms = typeof TERMS.en;
/** @typedef {typeof TERMS.en} Terms */
