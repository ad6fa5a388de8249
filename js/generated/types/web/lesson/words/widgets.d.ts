export declare const OUTCOMES: Record<import("../../language.js").Language, {
    picture: string;
    really: string[];
    said: string[];
    meanings: {
        tp: string;
        fn: string;
        fp: string;
        tn: string;
    };
    oneEach: string;
    onePercent: string;
    typeYours: string;
    unit: string;
    units: {
        counts: string;
        shares: string;
    };
    notOne: string;
    layout: string;
    layouts: {
        lesson: string;
        sklearn: string;
        turned: string;
    };
    layoutNotes: {
        lesson: string;
        sklearn: string;
        turned: string;
    };
}>;
export declare const ACCURACY: Record<import("../../language.js").Language, {
    spam: string;
    models: string[];
    delivered: string;
    realWins: string;
    lazyWins: string;
}>;
export declare const PRECISION_RECALL: Record<import("../../language.js").Language, {
    light: string;
    where: {
        precision: string;
        recall: string;
    };
    reading: {
        precision: string;
        recall: string;
    };
    undefined: {
        precision: string;
        recall: string;
    };
}>;
export declare const THRESHOLD: Record<import("../../language.js").Language, {
    threshold: string;
    scores: string;
    low: string;
    high: string;
    plot: string;
    reading: string;
    noneFlagged: string;
}>;
export declare const MEANS: Record<import("../../language.js").Language, {
    beta: string;
    plain: string;
    plainTitle: string;
    harmonicTitle: string;
    weightedTitle: string;
    plane: string;
    equal: string;
    apart: string;
    forRecall: string;
    forPrecision: string;
}>;
export declare const AVERAGES: Record<import("../../language.js").Language, {
    foxes: string;
    leaveOut: string;
    route: string;
    back: string;
    next: string;
    sum: string;
    split: string;
    steps: {
        micro: string[];
        macro: string[];
        weighted: string[];
    };
    isAccuracy: string;
    isNotAccuracy: string;
    zeroOverZero: string;
}>;
export declare const CONVENTIONS: Record<import("../../language.js").Language, {
    topic: string;
    topics: {
        macro: string;
        zero: string;
        stray: string;
        positive: string;
        batches: string;
    };
    stories: {
        macro: string;
        zero: string;
        stray: string;
        positive: string;
        batches: string;
    };
    sides: {
        macro: string[];
        zero: string[];
        stray: string[];
        positive: string[];
        batches: string[];
    };
    morals: {
        macro: string;
        zero: string;
        stray: string;
        positive: string;
        batches: string;
    };
    hint: string;
    item: string;
}>;
export declare const SAMPLING: Record<import("../../language.js").Language, {
    size: string;
    draw: string;
    number: string;
    newest: string;
    truth: string;
    plot: string;
    reading: string;
}>;
