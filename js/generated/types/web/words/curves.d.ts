export declare const WORDS: Record<import("../language.js").Language, {
    threshold: string;
    exactThreshold: string;
    goToBest: (f: string, score: string, threshold: string) => string;
    best: string;
    atThreshold: string;
    byThreshold: string;
    prCurve: string;
    rocCurve: string;
    averagePrecision: string;
    score: string;
    fpr: string;
    tpr: string;
    positive: string;
    rest: string;
    flatters: string;
}>;
