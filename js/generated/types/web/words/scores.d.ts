export type OfOne = (text: string) => string;
/** @typedef {(text: string) => string} OfOne */
/** The names of the scores. */
export declare const NAMES: Record<import("../language.js").Language, {
    accuracy: string;
    subsetAccuracy: string;
    balancedAccuracy: string;
    precision: string;
    recall: string;
    specificity: string;
    macroPrecision: string;
    macroRecall: string;
    hammingLoss: string;
    mcc: string;
    kappa: string;
    support: string;
}>;
/** The name of each variant of a score, such as F1. */
export declare const VARIANTS: Record<import("../language.js").Language, {
    binary: OfOne;
    micro: OfOne;
    macro: OfOne;
    weighted: OfOne;
    ofMacroAverages: OfOne;
    samples: OfOne;
}>;
export declare const WORDS: Record<import("../language.js").Language, {
    binary: OfOne;
    micro: string;
    macro: string;
    weighted: string;
    ofMacroAverages: string;
    samples: string;
    interval: string;
    openHint: string;
    noIntervalForWeights: string;
    noIntervalForBeta: string;
    sameInPython: string;
    classCount: string;
    rowCount: string;
    row: string;
    pooled: string;
    otherMacro: string;
    macroTerms: string;
    weightedTerms: string;
    indicatorComment: string;
    unpredictedComment: string;
    agree: string;
    binaryAlone: (own: string, other: string, score: string) => string;
    rarePullDown: (names: string, many: boolean, rows: string, vote: string, score: string) => string;
    weakPullDown: (name: string, score: string) => string;
    largePullDown: (name: string, score: string) => string;
    smallLiftUp: (name: string, score: string) => string;
    microIsAccuracy: string;
    microWithoutClasses: string;
    microWithUnpredicted: string;
    microWithSets: string;
    sentenceGap: string;
    classes: string;
    class: string;
    include: OfOne;
    filter: string;
    more: (shown: string, all: string) => string;
}>;
