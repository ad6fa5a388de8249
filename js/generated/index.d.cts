// Written by `npm run build:js`.
declare type Absent = 'accuracy' | 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples' | 'hammingLoss' | 'microIsAccuracy';

/** @import { Label, LabelInput, LabelSets, Labels, RowOptions } from '../types.js' */
/**
 * @typedef {object} KappaOptions@typedef {object} KappaOptions
 * @property {ArrayLike<LabelInput>} [labels] The classes, in order. Rows with any other class on
 *   either side are left out.
 * @property {'linear' | 'quadratic'} [weights] Counts a mistake by its distance in that order.
 */
/**
 * The share of rows that are right. It flatters a model that only ever predicts a common class.
 * A multi-label row is right only if all its labels are.
 *
 * @example
 * accuracyScore([0, 1, 2, 2], [0, 1, 2, 0]); // 0.75
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {RowOptions} [options]
 * @returns {number}
 */
export declare function accuracyScore(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: RowOptions): number;

declare type AnyReport = Report_3 | MultilabelReport_2 | EntityReport_2;

declare type AreaOptions<A extends Average_2 = Average_2> = ScoresOptions & {
    average?: A;
};

/**
 * The index of the highest score along an axis; of equal scores, the first. The result goes
 * straight into any function of labels: an Int32Array for rows of scores, and `{ data, dims }` when
 * several dimensions remain. A lone vector gives a number.
 *
 * @example
 * Array.from(argmax([[0.1, 0.7, 0.2], [0.5, 0.5, 0]])); // [1, 0]
 * @template {Scores | ArrayLike<ArrayLike<ArrayLike<unknown>>>} S
 * @param {S} scores Probabilities or logits: nested rows, `{ data, columns }` or a tensor.
 * @param {{ axis?: number }} [options] `axis` is that of the classes. It is the last by default,
 *   and a negative one counts from the end.
 * @returns {S extends ArrayLike<number> ? number : S extends ArrayLike<ArrayLike<number>> | { columns: number } ? Int32Array : Int32Array | IndexTensor}
 */
export declare function argmax<S extends Scores_2 | ArrayLike<ArrayLike<ArrayLike<unknown>>>>(scores: S, options?: {
    axis?: number;
}): S extends ArrayLike<number> ? number : S extends ArrayLike<ArrayLike<number>> | {
    columns: number;
} ? Int32Array : Int32Array | IndexTensor;

export declare type Average = Average_2;

declare type Average_2 = 'binary' | 'micro' | 'macro' | 'weighted' | 'samples' | 'none';

declare type AverageOptions<A extends Average_2> = {
    /**
     * How the classes' scores become one number.
     */
    average?: A;
    /**
     * The classes to score, in order. Default: every
     * class on either side, sorted. Rows of other classes still count as mistakes against these.
     */
    labels?: ArrayLike<LabelInput_2>;
    /**
     * The positive class of `average: 'binary'`. Default: 1.
     */
    posLabel?: LabelInput_2;
    /**
     * The value of 0/0: 0 (the default), 1, or NaN, which also takes
     * the class out of macro and weighted averages.
     */
    zeroDivision?: number;
};

/**
 * Average precision: the mean, over the positive rows, of the precision at each one's score. It
 * sums up the precision-recall curve, and tells more than ROC AUC when positives are rare.
 *
 * @example
 * averagePrecisionScore([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.8333
 * @template {Average} [A='macro']
 * @param {Labels} yTrue The true label of each row; beside a score matrix, rows of 0/1 too.
 * @param {Scores} scores
 * @param {AreaOptions<A>} [options]
 * @returns {Score<A>}
 */
export declare function averagePrecisionScore<A extends Average_2 = 'macro'>(yTrue: Labels_2, scores: Scores_2, options?: AreaOptions<A>): Score<A>;

export declare type Averages = Averages_2;

declare type Averages_2 = {
    precision: number;
    recall: number;
    f1: number;
    iou: number;
    /**
     * Present when the report was given `beta`.
     */
    fbeta?: number;
    /**
     * The true rows of the averaged classes.
     */
    support: number;
};

/**
 * The mean recall of the classes in the truth: accuracy as if all were equally common.
 *
 * @example
 * balancedAccuracyScore([1, 1, 1, 0], [1, 1, 1, 1]); // 0.5
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {RowOptions & { adjusted?: boolean }} [options] `adjusted` rescales chance to 0.
 * @returns {number}
 */
export declare function balancedAccuracyScore(yTrue: Labels_2, yPred: Labels_2, options?: RowOptions & {
    adjusted?: boolean;
}): number;

declare type BestThreshold = {
    threshold: number;
    fscore: number;
    precision: number;
    recall: number;
    cost?: number;
};

/**
 * The threshold with the best F-beta, or the best for another goal; of equally good ones, the
 * highest. A bound that no threshold reaches is the error `unreachable`, with `details.closest`.
 * A threshold picked on the test rows flatters its score, so pick it on other rows than those you report.
 *
 * @example
 * bestThreshold([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).threshold; // 0.35
 * bestThreshold([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8], { minPrecision: 0.9 }).threshold; // 0.8
 * @template {'binary' | 'none'} [A='binary']
 * @param {Labels} yTrue The true label of each row; beside a score matrix, rows of 0/1 too.
 * @param {Scores} scores
 * @param {ScoresOptions & GoalOptions & { average?: A }} [options] `average: 'none'` gives a threshold
 *   for each column.
 * @returns {A extends 'none' ? BestThreshold[] : BestThreshold}
 */
export declare function bestThreshold<A extends 'binary' | 'none' = 'binary'>(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions & GoalOptions & {
    average?: A;
}): A extends 'none' ? BestThreshold[] : BestThreshold;

declare type Bin = {
    low: number;
    high: number;
    /**
     * The rows, or their weight.
     */
    count: number;
    /**
     * Their mean probability; NaN in an empty bin.
     */
    predicted: number;
    /**
     * The share of them that are of the class; NaN in an empty bin.
     */
    observed: number;
};

/**
 * The Brier score: the mean squared distance between the probabilities and what happened. Lower is
 * better. It runs from 0 to 1 for two classes, and to 2 for more.
 *
 * @example
 * brierScoreLoss([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.1581
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores The positive class's probability, or a column for each class.
 * @param {ScoresOptions & { scaleByHalf?: boolean | 'auto' }} [options] `scaleByHalf` makes the range
 *   0 to 1, or (`false`) 0 to 2, whatever the number of classes.
 * @returns {number}
 */
export declare function brierScoreLoss(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions & {
    scaleByHalf?: boolean | 'auto';
}): number;

export declare type Calibration = Calibration_2;

/**
 * Whether things that were given 80% happen 80% of the time. It bins the positive class's
 * probability or, with more than two columns and no `posLabel`, that of each row's chosen class.
 *
 * @example
 * calibration([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8], { bins: 2 }).ece; // 0.0875
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores The positive class's probability, or a column for each class.
 * @param {ScoresOptions & { bins?: number }} [options] `bins`, 10 by default, are equally wide.
 * @returns {Calibration}
 */
export declare function calibration(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions & {
    bins?: number;
}): Calibration_2;

declare type Calibration_2 = {
    /**
     * The expected calibration error: the mean, over the rows, of the gap between
     * their bin's `predicted` and `observed`.
     */
    ece: number;
    bins: Bin[];
};

/** @import { MultilabelTally } from '../count/multilabel.js' */
/** @import { Tally } from '../count/tally.js' */
/** @import { Averages, ClassReport, Label, LabelInput, LabelSets, Labels, MultilabelReport, Report, RowOptions } from '../types.js' */
/** @import { Outcomes } from '../wasm/metrics.js' */
/**
 * @typedef {object} ReportOptions@typedef {object} ReportOptions
 * @property {ArrayLike<LabelInput | null>} [labels] The classes to list and average, in order.
 *   Accuracy, MCC and kappa always take every row.
 * @property {number} [zeroDivision] The value of 0/0: 0 (the default), 1, or NaN, which also takes
 *   the class out of macro and weighted averages.
 * @property {number} [beta] Adds `fbeta`, with this beta, to each class and average.
 */
/**
 * Rows that are lists may be multi-label, or one label each.
 * @template T
 * @typedef {[T] extends [ArrayLike<LabelInput>] ? Report
     *   : [T] extends [ArrayLike<ReadonlySet<LabelInput>>] ? MultilabelReport : Report | MultilabelReport} ReportOf
 */
/**
 * Every score at once: per class, micro, macro and weighted, with notes on what was undefined.
 * `formatReport` turns it into text. Multi-label data also gets the `samples` average.
 *
 * @example
 * classificationReport(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog']).macro.recall; // 0.75
 * @template {Labels | LabelSets} T
 * @param {T} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ReportOptions & RowOptions} [options]
 * @returns {ReportOf<T>}
 */
export declare function classificationReport<T extends Labels_2 | LabelSets_2>(yTrue: T, yPred: Labels_2 | LabelSets_2, options?: ReportOptions & RowOptions): ReportOf<T>;

declare type ClassInterval = Interval_2 & {
    label: Label_2;
};

export declare type ClassReport = ClassReport_2;

declare type ClassReport_2 = {
    label: Label_2;
    /**
     * Rows of this class, predicted as it.
     */
    tp: number;
    /**
     * Rows of other classes, predicted as this one.
     */
    fp: number;
    /**
     * Rows of this class, predicted as another.
     */
    fn: number;
    /**
     * Rows of other classes, not predicted as this one.
     */
    tn: number;
    /**
     * Rows of this class: TP + FN.
     */
    support: number;
    /**
     * TP / (TP + FP).
     */
    precision: number;
    /**
     * TP / (TP + FN).
     */
    recall: number;
    /**
     * TN / (TN + FP).
     */
    specificity: number;
    /**
     * 2 TP / (2 TP + FP + FN). Of a mask, it is the Dice coefficient.
     */
    f1: number;
    /**
     * TP / (TP + FP + FN): intersection over union, or the Jaccard index.
     */
    iou: number;
    /**
     * Present when the report was given `beta`.
     */
    fbeta?: number;
};

/**
 * Cohen's kappa: agreement beyond chance, where 1 is perfect and 0 is chance.
 * It is NaN when both sides have one and the same class.
 *
 * @example
 * cohenKappaScore([1, 2, 3, 3], [1, 2, 3, 2], { weights: 'quadratic' }); // 0.8
 * @param {Labels} yTrue The true label of each row, or one rater's.
 * @param {Labels} yPred The predicted label of each row, or the other rater's.
 * @param {KappaOptions & RowOptions} [options]
 * @returns {number}
 */
export declare function cohenKappaScore(yTrue: Labels_2, yPred: Labels_2, options?: KappaOptions & RowOptions): number;

/** @import { IntervalMetric, IntervalOptions } from './intervals.js' */
/** @import { Label, LabelInput, Note } from '../types.js' */
/** @import { JointInput } from '../wasm/joint.js' */
/**
 * `metric` defaults to `'f1'` and `average` to `'binary'`. `resamples` and `seed` have no effect.
 * @typedef {IntervalOptions<'binary' | 'micro' | 'macro' | 'weighted'> &
     *   { metric?: IntervalMetric, resamples?: number, seed?: number }} CompareOptions
 */
/**
 * @typedef {object} Comparison@typedef {object} Comparison
 * @property {number} a Model A's score.
 * @property {number} b Model B's score.
 * @property {number} difference `b - a`.
 * @property {number} low The lower end of the difference's interval.
 * @property {number} high Its upper end.
 * @property {number} pValue How often two equally good models would differ this much, either way.
 * @property {Note} verdict The result in words. Its code follows the p-value: `'b-better'`,
 *   `'a-better'`, `'no-clear-difference'` or `'same-predictions'`.
 * @property {Note[]} notes `rough-interval` when a class has too few rows.
 */
/**
 * Rows as indexes into `labels`, where `null` stands for "no prediction". `counts` says how often
 * each row occurs, once by default.
 * @typedef {{ labels: ArrayLike<LabelInput | null>, truth: ArrayLike<number>, a: ArrayLike<number>,
         *   b: ArrayLike<number>, counts?: ArrayLike<number> }} CountedRows
 */
/**
 * `compareModels` for rows that are already coded, or counted by a `GROUP BY` of the truth and both
 * predictions. It gives the same result as the rows themselves.
 *
 * @example
 * const rows = { labels: [0, 1], truth: [1, 0], a: [0, 0], b: [1, 0], counts: [6, 2] };
 * compareCounts(rows, { metric: 'accuracy' }).pValue; // 0.03125
 * @param {CountedRows} rows
 * @param {CompareOptions} [options]
 * @returns {Comparison}
 */
export declare function compareCounts(rows: CountedRows, options?: CompareOptions): Comparison_2;

/** @import { Column } from '../input/columns.js' */
/** @import { Label, LabelInput, Labels } from '../types.js' */
/** @import { CompareOptions, Comparison } from './compare.js' */
/** @import { Units } from './units.js' */
/**
 * The difference between two models on the same rows, with an interval, a p-value and a verdict.
 * Accuracy gets McNemar's exact test, and other metrics a paired t-test. The interval leaves out 0
 * exactly when the verdict names a better model. Of masks and sequences, each image or list is one draw.
 *
 * @example
 * const yTrue = [1, 1, 1, 1, 1, 1, 0, 0];
 * compareModels(yTrue, [0, 0, 0, 0, 0, 0, 0, 0], yTrue, { metric: 'accuracy' }).pValue; // 0.03125
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPredA Model A's label for each row.
 * @param {Labels} yPredB Model B's label for each row.
 * @param {CompareOptions & { ignore?: LabelInput, flatten?: boolean }} [options]
 * @returns {Comparison}
 */
export declare function compareModels(yTrue: Labels_2, yPredA: Labels_2, yPredB: Labels_2, options?: CompareOptions & {
    ignore?: LabelInput_2;
    flatten?: boolean;
}): Comparison_2;

declare type CompareOptions = IntervalOptions<'binary' | 'micro' | 'macro' | 'weighted'> & {
    metric?: IntervalMetric;
    resamples?: number;
    seed?: number;
};

export declare type Comparison = Comparison_2;

declare type Comparison_2 = {
    /**
     * Model A's score.
     */
    a: number;
    /**
     * Model B's score.
     */
    b: number;
    /**
     * `b - a`.
     */
    difference: number;
    /**
     * The lower end of the difference's interval.
     */
    low: number;
    /**
     * Its upper end.
     */
    high: number;
    /**
     * How often two equally good models would differ this much, either way.
     */
    pValue: number;
    /**
     * The result in words. Its code follows the p-value: `'b-better'`,
     * `'a-better'`, `'no-clear-difference'` or `'same-predictions'`.
     */
    verdict: Note_2;
    /**
     * `rough-interval` when a class has too few rows.
     */
    notes: Note_2[];
};

declare type ConfidentMistake = {
    /**
     * From 0.
     */
    row: number;
    truth: Label_2;
    predicted: Label_2;
    /**
     * The probability of the predicted class.
     */
    confidence: number;
    /**
     * That of the true class.
     */
    trueProbability: number;
};

/**
 * The wrong rows that the model was surest of, surest first. Often it is their label that is wrong.
 * A row's prediction is its highest column; a lone column predicts its class from 0.5 up.
 *
 * @example
 * confidentMistakes([0, 0, 1, 1], [0.1, 0.9, 0.35, 0.8]).map(({ row }) => row); // [1, 2]
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores The positive class's probability, or a column for each class.
 * @param {ScoresOptions & { count?: number }} [options] `count`, 10 by default, is the most to give.
 * @returns {ConfidentMistake[]} Beside a lone column, the other class is `null` unless the truth has just one.
 */
export declare function confidentMistakes(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions & {
    count?: number;
}): ConfidentMistake[];

/**
 * How often each true class (rows) was predicted as each class (columns).
 * It holds only the non-zero cells, in plain JavaScript state: there is nothing to free.
 *
 * @example
 * const matrix = new ConfusionMatrix();
 * matrix.update(['cat', 'dog'], ['cat', 'cat']).update(['dog'], ['dog']);
 * matrix.toArray(); // [[1, 0], [1, 1]]
 */
export declare class ConfusionMatrix {
    /**
     * An empty matrix.
     * @param {{ labels?: ArrayLike<LabelInput> }} [options] `labels` come first, in this order, even
     *   if no row has them.
     */
    constructor(options?: {
        labels?: ArrayLike<LabelInput_2>;
    });
    /**
     * From a finished square table, with truth in rows.
     *
     * @example
     * ConfusionMatrix.fromArray([[5, 1], [2, 4]], { labels: ['cat', 'dog'] }).report().accuracy; // 0.75
     * @param {ArrayLike<ArrayLike<number | bigint>>} rows Counts, or shares of all rows.
     * @param {{ labels?: ArrayLike<LabelInput | null> }} [options] `labels` default to 0, 1, 2 and so on.
     */
    static fromArray(rows: ArrayLike<ArrayLike<number | bigint>>, options?: {
        labels?: ArrayLike<LabelInput_2 | null>;
    }): ConfusionMatrix;
    /**
     * From the four outcomes of a binary task, as counts or shares. Class 1 is the positive one.
     *
     * @example
     * ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 }).report().classes[1].f1; // 0.6667
     * @param {{ tp: number, fp: number, fn: number, tn: number }} counts
     */
    static fromCounts(counts: {
        tp: number;
        fp: number;
        fn: number;
        tn: number;
    }): ConfusionMatrix;
    /**
     * From what `toJSON` returned, in this release or an earlier one.
     * @param {unknown} value
     */
    static fromJSON(value: unknown): ConfusionMatrix;
    /**
     * The classes: the listed ones in their order, then any others seen, sorted.
     * @returns {Label[]}
     */
    get labels(): Label_2[];
    /**
     * Adds a batch of rows. It may bring new classes. A batch that is refused changes nothing.
     * @param {Labels} yTrue The true label of each row.
     * @param {Labels} yPred The predicted label of each row.
     * @param {RowOptions} [options]
     */
    update(yTrue: Labels_2, yPred: Labels_2, options?: RowOptions): this;
    /**
     * Adds another matrix's rows to this one, pairing classes by label. The other stays as it is.
     * @param {ConfusionMatrix} other
     */
    merge(other: ConfusionMatrix): this;
    /**
     * The matrix as nested arrays, with truth in rows.
     * @param {{ labels?: ArrayLike<LabelInput | null>, normalize?: 'true' | 'pred' | 'all' }} [options]
     *   `labels` picks and orders the rows and columns. `normalize` gives shares of each row, of each
     *   column or of everything, taken before `labels` cuts any class away.
     * @returns {number[][]}
     */
    toArray(options?: {
        labels?: ArrayLike<LabelInput_2 | null>;
        normalize?: 'true' | 'pred' | 'all';
    }): number[][];
    /**
     * Every score of this matrix, averaged over all of `labels` unless the option picks some.
     * @param {ReportOptions} [options]
     * @returns {Report}
     */
    report(options?: ReportOptions): Report_3;
    /**
     * A score with its confidence interval: the range that the score on all data like these rows
     * plausibly lies in. The matrix must hold counts of independent rows, not weights or shares.
     *
     * @example
     * ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 }).interval('accuracy').low; // 0.6002
     * @template {Average} [A='binary']
     * @param {IntervalMetric | 'kappa' | 'mcc'} metric
     * @param {IntervalOptions<A>} [options] `average` defaults to `'binary'`; `'none'` gives one
     *   interval a class.
     * @returns {A extends 'none' ? ClassInterval[] : Interval}
     */
    interval<A extends Average_2 = 'binary'>(metric: IntervalMetric | 'kappa' | 'mcc', options?: IntervalOptions<A>): A extends 'none' ? ClassInterval[] : Interval_2;
    /**
     * The non-zero cells, in a form to store or send. `JSON.stringify` calls it.
     * @returns {MatrixJSON}
     */
    toJSON(): MatrixJSON_2;
}

/**
 * Counts how often each true class was predicted as each class.
 *
 * @example
 * confusionMatrix(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog']).toArray(); // [[1, 0], [1, 1]]
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {RowOptions & { labels?: ArrayLike<LabelInput> }} [options] `labels` come first,
 *   in this order. Other classes follow them, so no row is lost.
 * @returns {ConfusionMatrix}
 */
export declare function confusionMatrix(yTrue: Labels_2, yPred: Labels_2, options?: RowOptions & {
    labels?: ArrayLike<LabelInput_2>;
}): ConfusionMatrix;

/**
 * The confusion matrix of predicting positive where `score >= threshold`, compared in the scores'
 * own type: a Float32 score of 0.7 reaches the threshold 0.7. The labels are the truth's if it has
 * two, and otherwise 1 for the positive class and 0 for the rest.
 *
 * @example
 * confusionMatrixAt([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8], 0.4).toArray(); // [[1, 1], [1, 1]]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {number} threshold
 * @param {ScoresOptions} [options]
 * @returns {ConfusionMatrix}
 */
export declare function confusionMatrixAt(yTrue: Labels_2, scores: Scores_2, threshold: number, options?: ScoresOptions): ConfusionMatrix;

declare type CountedRows = {
    labels: ArrayLike<LabelInput_2 | null>;
    truth: ArrayLike<number>;
    a: ArrayLike<number>;
    b: ArrayLike<number>;
    counts?: ArrayLike<number>;
};

/**
 * An entry for each distinct score, highest first, and what they add up to.
 * @typedef {Record<'thresholds' | typeof COUNTS[number] | typeof RATES[number], Float64Array> &
 *   { rocAuc: number, averagePrecision: number, best: BestThreshold }} ThresholdTable
 */
declare const COUNTS: readonly ['tp', 'fp', 'fn', 'tn'];

/**
 * The entities in the tags of one sentence. Ignored tags take up no position.
 *
 * @example
 * entitiesOf(['B-PER', 'I-PER', 'O']); // [{ label: 'PER', start: 0, end: 2 }]
 * @param {Tags} tags
 * @param {TagOptions} [options]
 * @returns {Entity[]}
 */
export declare function entitiesOf(tags: Tags, options?: TagOptions): Entity_2[];

export declare type Entity = Entity_2;

declare type Entity_2 = {
    /**
     * Its type, such as `'PER'`.
     */
    label: string;
    start: number;
    /**
     * Exclusive.
     */
    end: number;
};

/**
 * Counts entities a batch at a time. It holds plain JavaScript state: there is nothing to free.
 *
 * @example
 * const counter = new EntityCounter();
 * counter.update([['B-PER', 'O']], [['B-PER', 'O']]).update([['B-LOC']], [['O']]);
 * counter.report().micro.recall; // 0.5
 */
export declare class EntityCounter {
    /** @param {TagOptions & { match?: Match }} [options] */
    constructor(options?: TagOptions & {
        match?: Match;
    });
    /**
     * Adds whole sentences. A batch that is refused changes nothing.
     * @param {Sentences} yTrue
     * @param {Sentences} yPred
     * @param {{ lengths?: ArrayLike<number | bigint> }} [options] `lengths` cuts flat lists into
     *   sentences.
     */
    update(yTrue: Sentences, yPred: Sentences, options?: {
        lengths?: ArrayLike<number | bigint>;
    }): this;
    /**
     * True types against predicted ones, with "none" as the last class. A wrong boundary counts in
     * both its row and its column, so only right answers are on the diagonal.
     */
    matrix(): ConfusionMatrix;
    /**
     * @param {ReportOptions} [options] `labels` picks the types to list and average.
     * @returns {EntityReport}
     */
    report(options?: ReportOptions): EntityReport_2;
}

declare type EntityFacts = {
    sentences: number;
    /**
     * How tags were read; `'spans'` if there were none.
     */
    scheme: Scheme | 'lenient' | 'spans';
    match: Match;
    mistakes: Mistakes;
};

export declare type EntityReport = EntityReport_2;

/**
 * Precision, recall and F1 of whole entities, for each type and on average, with the kinds of
 * mistake. `micro.f1` is the entity F1 that seqeval and conlleval report.
 *
 * @example
 * entityReport([['B-PER', 'I-PER', 'B-LOC']], [['B-PER', 'O', 'B-LOC']]).micro.f1; // 0.5
 * @param {Sentences} yTrue
 * @param {Sentences} yPred
 * @param {TagOptions & ReportOptions & { match?: Match, lengths?: ArrayLike<number | bigint> }} [options]
 * @returns {EntityReport}
 */
export declare function entityReport(yTrue: Sentences, yPred: Sentences, options?: TagOptions & ReportOptions & {
    match?: Match;
    lengths?: ArrayLike<number | bigint>;
}): EntityReport_2;

declare type EntityReport_2 = EntityFacts & EntityScores & {
    [Name in Absent]?: undefined;
};

declare type EntityScores = {
    /**
     * The true entities.
     */
    total: number;
    /**
     * The beta of each `fbeta`, if one was given.
     */
    beta?: number;
    /**
     * One for each type. `tn` and `specificity` are NaN.
     */
    classes: ClassReport_2[];
    /**
     * What papers report as entity F1.
     */
    micro: Averages_2;
    macro: Averages_2;
    weighted: Averages_2;
    f1OfMacroAverages: number;
    notes: Note_2[];
};

/** What every function here throws at bad input. The next call works as if nothing had happened. */
export declare class F1Error extends Error {
    /** The kind of fault, such as `'unequal-lengths'`. Stable from release to release. */
    code: string;
    /** The values in the message, for wording it anew. */
    details: Record<string, unknown>;
    /**
     * @param {string} code
     * @param {string} message
     * @param {Record<string, unknown>} [details]
     */
    constructor(code: string, message: string, details?: Record<string, unknown>);
}

/**
 * F1, 2 TP / (2 TP + FP + FN): the harmonic mean of precision and recall, high only when both are.
 * Time grows with the rows, memory with the classes.
 *
 * @example
 * f1Score(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog'], { average: 'macro' }); // 0.6667
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function f1Score<A extends Average_2 = 'binary'>(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: ScoreOptions_2<A>): Score<A>;

/**
 * F-beta of a precision and a recall that you already have: their weighted harmonic mean.
 *
 * @example
 * fbetaOf(0.75, 0.6); // 0.6667
 * @param {number} precision From 0 to 1.
 * @param {number} recall From 0 to 1.
 * @param {{ beta?: number }} [options] `beta` defaults to 1.
 * @returns {number}
 */
export declare function fbetaOf(precision: number, recall: number, options?: {
    beta?: number;
}): number;

/**
 * F-beta: an F1 in which recall counts `beta` times as much as precision.
 * A beta of 0 gives precision, and Infinity gives recall.
 *
 * @example
 * fbetaScore([1, 1, 0, 0], [1, 0, 0, 0], { beta: 2 }); // 0.5556
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A> & { beta: number }} options `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function fbetaScore<A extends Average_2 = 'binary'>(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options: ScoreOptions_2<A> & {
    beta: number;
}): Score<A>;

/**
 * A report as a table: a row for each class, then accuracy and the averages.
 * Text has the layout of scikit-learn's `classification_report`, aligned for Chinese labels too.
 *
 * @example
 * formatReport(classificationReport([0, 1], [0, 1]), { format: 'csv' }).split('\n')[1]; // '0,1.00,1.00,1.00,1'
 * @param {AnyReport} report From `classificationReport`, `entityReport` or a matrix's `report()`.
 * @param {{ format?: 'text' | 'markdown' | 'csv' | 'latex', digits?: number }} [options]
 *   `format` defaults to `'text'`, and `digits`, the decimal places, to 2.
 * @returns {string}
 */
export declare function formatReport(report: AnyReport, options?: {
    format?: 'text' | 'markdown' | 'csv' | 'latex';
    digits?: number;
}): string;

declare type GoalOptions = {
    /**
     * That of `fscore`. Default: 1.
     */
    beta?: number;
    /**
     * Seeks the most recall with at least this precision.
     */
    minPrecision?: number;
    /**
     * Seeks the most precision with at least this recall.
     */
    minRecall?: number;
    /**
     * Seeks the least total cost, given that of one false
     * positive and of one false negative.
     */
    costs?: {
        fp: number;
        fn: number;
    };
};

/**
 * The share of labels that are wrong.
 *
 * @example
 * hammingLoss([0, 1, 2, 2], [0, 1, 2, 0]); // 0.25
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {RowOptions} [options]
 * @returns {number}
 */
export declare function hammingLoss(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: RowOptions): number;

declare type IndexTensor = {
    data: Int32Array;
    dims: number[];
};

export declare type Interval = Interval_2;

declare type Interval_2 = {
    /**
     * The score, as in the report.
     */
    value: number;
    low: number;
    high: number;
    /**
     * `rough-interval` when a class has too few rows to be sure of `level`.
     */
    notes: Note_2[];
};

declare type IntervalMetric = 'accuracy' | 'precision' | 'recall' | 'specificity' | 'f1' | 'iou';

declare type IntervalOptions<A extends Average_2 = Average_2> = {
    /**
     * How the classes' scores become one number. Accuracy, kappa and MCC have no use for it.
     */
    average?: A;
    /**
     * The classes to score. Default: all.
     */
    labels?: ArrayLike<LabelInput_2 | null>;
    /**
     * The positive class of `average: 'binary'`. Default: 1.
     */
    posLabel?: LabelInput_2;
    /**
     * How often such an interval holds the true value. Default: 0.95.
     */
    level?: number;
    /**
     * The value of 0/0: 0 (the default), 1, or NaN.
     */
    zeroDivision?: number;
};

/**
 * The Jaccard index, TP / (TP + FP + FN): intersection over union of a class's true and predicted rows.
 *
 * @example
 * jaccardScore([1, 1, 0, 0], [1, 0, 1, 0]); // 0.3333
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function jaccardScore<A extends Average_2 = 'binary'>(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: ScoreOptions_2<A>): Score<A>;

declare type KappaOptions = {
    /**
     * The classes, in order. Rows with any other class on
     * either side are left out.
     */
    labels?: ArrayLike<LabelInput_2>;
    /**
     * Counts a mistake by its distance in that order.
     */
    weights?: 'linear' | 'quadratic';
};

export declare type Label = Label_2;

declare type Label_2 = number | bigint | string | null;

export declare type LabelInput = LabelInput_2;

declare type LabelInput_2 = number | bigint | string | boolean;

export declare type Labels = Labels_2;

declare type Labels_2 = ArrayLike<LabelInput_2> | ArrayLike<ArrayLike<LabelInput_2>> | {
    data: ArrayLike<LabelInput_2>;
    columns: number;
} | Tensor | ArrayLike<Tensor> | ArrayLike<ArrayLike<ArrayLike<unknown>>>;

export declare type LabelSets = LabelSets_2;

declare type LabelSets_2 = ArrayLike<ArrayLike<LabelInput_2> | ReadonlySet<LabelInput_2>> | {
    data: ArrayLike<LabelInput_2>;
    columns: number;
};

/**
 * Log loss, or cross-entropy: the mean of −ln of the probability that each row gave to its true
 * class. Lower is better, and one sure mistake outweighs many doubts. Probabilities are clipped to
 * their type's epsilon, so a 0 costs 36.04, or 15.94 in a Float32Array.
 *
 * @example
 * logLoss([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.4723
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores The positive class's probability, or a column for each class.
 * @param {ScoresOptions & { normalize?: boolean }} [options] `normalize: false` gives the sum.
 * @returns {number}
 */
export declare function logLoss(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions & {
    normalize?: boolean;
}): number;

declare type Match = 'exact' | 'overlap' | 'boundary';

export declare type MatrixJSON = MatrixJSON_2;

declare type MatrixJSON_2 = {
    version: 1;
    /**
     * `'weights'` once any weight or share has gone in.
     */
    kind: 'counts' | 'weights';
    /**
     * Numbers past 2^53 are decimal strings.
     */
    labels: (number | string | null)[];
    /**
     * The non-zero cells.
     */
    cells: [trueIndex: number, predIndex: number, count: number][];
    /**
     * Present when text labels could be taken for such numbers.
     */
    textLabels?: true;
};

/**
 * The Matthews correlation between truth and prediction: 1 is perfect, 0 is chance.
 * It is 0 when either side has a single class.
 *
 * @example
 * matthewsCorrcoef([1, 1, 0, 0], [1, 0, 0, 0]); // 0.5774
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {RowOptions} [options]
 * @returns {number}
 */
export declare function matthewsCorrcoef(yTrue: Labels_2, yPred: Labels_2, options?: RowOptions): number;

declare type Mistakes = {
    /**
     * The span is right, but not the type.
     */
    wrongType: number;
    /**
     * The type is right and the spans overlap.
     */
    wrongBoundary: number;
    /**
     * The spans overlap, but neither they nor the types are the same.
     */
    both: number;
    /**
     * A true entity for which no prediction is left.
     */
    missed: number;
    /**
     * A prediction for which no true entity is left.
     */
    spurious: number;
};

/**
 * Each class against the rest, as `[[tn, fp], [fn, tp]]`.
 *
 * @example
 * multilabelConfusionMatrix([0, 1, 1], [0, 0, 1])[1]; // [[1, 0], [1, 1]]
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {RowOptions & { labels?: ArrayLike<LabelInput> }} [options]
 * @returns {[[tn: number, fp: number], [fn: number, tp: number]][]}
 */
export declare function multilabelConfusionMatrix(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: RowOptions & {
    labels?: ArrayLike<LabelInput_2>;
}): [[tn: number, fp: number], [fn: number, tp: number]][];

export declare type MultilabelReport = MultilabelReport_2;

declare type MultilabelReport_2 = Omit<Report_3, 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples'> & {
    samples: Averages_2;
    hammingLoss: number;
    balancedAccuracy?: undefined;
    mcc?: undefined;
    kappa?: undefined;
};

export declare type Note = Note_2;

declare type Note_2 = {
    /**
     * Stable, for programs.
     */
    code: string;
    /**
     * In English, for people.
     */
    message: string;
    /**
     * The values in the message, for wording it anew.
     */
    details: Record<string, unknown>;
};

/**
 * Precision and recall at each threshold. As in scikit-learn, the thresholds rise, and a last point
 * with precision 1 and recall 0 has none.
 *
 * @example
 * precisionRecallCurve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).recall; // [1, 1, 0.5, 0.5, 0]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ScoresOptions} [options]
 * @returns {{ precision: number[], recall: number[], thresholds: number[] }}
 */
export declare function precisionRecallCurve(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions): {
    precision: number[];
    recall: number[];
    thresholds: number[];
};

/**
 * Precision, recall, F-beta and support from one pass over the rows.
 * As in scikit-learn, `support` is `null` beside an average.
 *
 * @example
 * precisionRecallFscoreSupport([0, 1, 1], [0, 0, 1]).recall; // [1, 0.5]
 * @template {Average} [A='none']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A> & { beta?: number }} [options] `average` defaults to `'none'`, `beta` to 1.
 * @returns {{ precision: Score<A>, recall: Score<A>, fscore: Score<A>, support: A extends 'none' ? number[] : null }}
 */
export declare function precisionRecallFscoreSupport<A extends Average_2 = 'none'>(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: ScoreOptions_2<A> & {
    beta?: number;
}): {
    precision: Score<A>;
    recall: Score<A>;
    fscore: Score<A>;
    support: A extends 'none' ? number[] : null;
};

/**
 * Precision, TP / (TP + FP): how many of the rows predicted as a class really are of it.
 * It matters most when a false alarm is costly.
 *
 * @example
 * precisionScore([1, 1, 0, 0], [1, 1, 1, 1]); // 0.5
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function precisionScore<A extends Average_2 = 'binary'>(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: ScoreOptions_2<A>): Score<A>;

declare const RATES: readonly ['precision', 'recall', 'fpr', 'fscore'];

/**
 * Recall, TP / (TP + FN): how many of a class's rows were found. Also called sensitivity.
 * It matters most when a miss is costly.
 *
 * @example
 * recallScore([1, 1, 0, 0], [1, 0, 0, 0]); // 0.5
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function recallScore<A extends Average_2 = 'binary'>(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: ScoreOptions_2<A>): Score<A>;

declare type Report_2 = Report_3;
export { Report_2 as Report }

declare type Report_3 = {
    /**
     * All rows, or their summed weight.
     */
    total: number;
    /**
     * The share of all rows that are right, whatever `labels` picks.
     */
    accuracy: number;
    /**
     * The mean recall of the classes in the truth.
     */
    balancedAccuracy: number;
    /**
     * The Matthews correlation coefficient.
     */
    mcc: number;
    /**
     * Cohen's kappa.
     */
    kappa: number;
    /**
     * The beta of each `fbeta`, if one was given.
     */
    beta?: number;
    classes: ClassReport_2[];
    /**
     * The scores of the classes' summed counts.
     */
    micro: Averages_2;
    /**
     * The plain means of the classes' scores.
     */
    macro: Averages_2;
    /**
     * Their means, weighted by support.
     */
    weighted: Averages_2;
    /**
     * Only a `MultilabelReport` has it.
     */
    samples?: undefined;
    /**
     * The other "macro F1": the harmonic mean of macro precision
     * and macro recall.
     */
    f1OfMacroAverages: number;
    /**
     * Whether every label seen is averaged, which makes micro
     * precision, recall and F1 equal accuracy.
     */
    microIsAccuracy: boolean;
    /**
     * Which values were 0/0, which classes are only ever predicted, and so on.
     */
    notes: Note_2[];
};

declare type ReportOf<T> = [T] extends [ArrayLike<LabelInput_2>] ? Report_3 : [T] extends [ArrayLike<ReadonlySet<LabelInput_2>>] ? MultilabelReport_2 : Report_3 | MultilabelReport_2;

declare type ReportOptions = {
    /**
     * The classes to list and average, in order.
     * Accuracy, MCC and kappa always take every row.
     */
    labels?: ArrayLike<LabelInput_2 | null>;
    /**
     * The value of 0/0: 0 (the default), 1, or NaN, which also takes
     * the class out of macro and weighted averages.
     */
    zeroDivision?: number;
    /**
     * Adds `fbeta`, with this beta, to each class and average.
     */
    beta?: number;
};

/**
 * The area under the ROC curve: the chance that a positive row scores above a negative one, where a
 * tie counts half. It is NaN without both. Each column of a score matrix is one class against the rest.
 *
 * @example
 * rocAucScore([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.75
 * @template {Average} [A='macro']
 * @param {Labels} yTrue The true label of each row; beside a score matrix, rows of 0/1 too.
 * @param {Scores} scores
 * @param {AreaOptions<A> & RocOptions} [options]
 * @returns {Score<A>}
 */
export declare function rocAucScore<A extends Average_2 = 'macro'>(yTrue: Labels_2, scores: Scores_2, options?: AreaOptions<A> & RocOptions): Score<A>;

/**
 * The ROC curve: the shares of negatives (`fpr`) and of positives (`tpr`) that score each threshold
 * or more. As in scikit-learn, the thresholds fall from Infinity.
 *
 * @example
 * rocCurve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).tpr; // [0, 0.5, 0.5, 1, 1]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ScoresOptions & { dropIntermediate?: boolean }} [options] `dropIntermediate`, true by
 *   default, leaves out points that do not change the curve's shape.
 * @returns {{ fpr: number[], tpr: number[], thresholds: number[] }}
 */
export declare function rocCurve(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions & {
    dropIntermediate?: boolean;
}): {
    fpr: number[];
    tpr: number[];
    thresholds: number[];
};

declare type RocOptions = {
    /**
     * Each class against the rest (the default), or against each
     * other class in turn, which the sizes of the classes do not sway.
     */
    multiClass?: 'ovr' | 'ovo';
    /**
     * Takes the area only up to this false positive rate, scaled so that
     * chance is still 0.5.
     */
    maxFpr?: number;
};

declare type RowOptions = {
    /**
     * What each row counts for. Default: 1.
     */
    sampleWeight?: Weights_2;
    /**
     * Rows with this true label are left out, as 255 is in a mask.
     * Predicted on another row, it is a miss and no class.
     */
    ignore?: LabelInput_2;
    /**
     * Every cell of an array, or every item of a list, is a row.
     */
    flatten?: boolean;
};

declare type Scheme = 'IOB2' | 'IOE2' | 'IOBES' | 'BILOU' | 'BMES';

declare type Score<A extends Average_2> = A extends 'none' ? number[] : number;

export declare type ScoreOptions<A extends Average = Average> = ScoreOptions_2<A>;

declare type ScoreOptions_2<A extends Average_2 = Average_2> = AverageOptions<A> & RowOptions;

export declare type Scores = Scores_2;

declare type Scores_2 = ArrayLike<number> | ArrayLike<ArrayLike<number>> | {
    data: ArrayLike<number>;
    columns: number;
} | Tensor;

declare type ScoresOptions = {
    /**
     * The class that a lone column of scores stands for; all others
     * are negative. It is needed unless the truth is 0/1, ±1 or booleans. Where one class of a score
     * matrix is scored, it picks the column.
     */
    posLabel?: LabelInput_2;
    /**
     * The class of each column. Text classes need it.
     */
    labels?: ArrayLike<LabelInput_2>;
    /**
     * The scores are logits, to be turned into probabilities first; or
     * (`false`) they are to be taken as they are.
     */
    logits?: boolean;
    /**
     * What each row counts for. Default: 1.
     */
    sampleWeight?: Weights_2;
    /**
     * Rows with this true label are left out.
     */
    ignore?: LabelInput_2;
    /**
     * Every cell of the truth is a row, with the classes on the scores' last axis.
     */
    flatten?: boolean;
};

declare type Sentences = ArrayLike<Tags | ArrayLike<Span>> | Tags | Tensor;

declare type Span = {
    start: number;
    end: number;
    label: string | number;
} | {
    start: number;
    end: number;
    entity_group: string;
} | readonly (string | number)[];

/**
 * Specificity, TN / (TN + FP): how many of the other classes' rows were kept out of a class.
 *
 * @example
 * specificityScore([1, 1, 0, 0], [1, 1, 1, 0]); // 0.5
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function specificityScore<A extends Average_2 = 'binary'>(yTrue: Labels_2 | LabelSets_2, yPred: Labels_2 | LabelSets_2, options?: ScoreOptions_2<A>): Score<A>;

declare type TagOptions = {
    /**
     * Default: tags are read leniently, as seqeval and conlleval do.
     */
    scheme?: Scheme;
    /**
     * The tag of each id.
     */
    names?: readonly string[] | Record<number, string>;
    /**
     * Positions with this true id or tag are left out.
     */
    ignore?: number | bigint | string;
};

declare type Tags = ArrayLike<string | number | bigint>;

declare type Tensor = {
    readonly data: ArrayLike<unknown>;
    readonly dims: readonly number[];
} | {
    readonly shape: readonly number[];
    dataSync(): ArrayLike<unknown>;
} | {
    readonly nullCount: number;
    toArray(): unknown;
};

export declare type ThresholdTable = ThresholdTable_2;

/**
 * Everything that a threshold slider needs, from one sort: the outcomes and rates at each distinct
 * score, both areas and the best threshold. A rate that is 0/0 is 0.
 *
 * @example
 * Array.from(thresholdTable([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).tp); // [1, 1, 2, 2]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ScoresOptions & { beta?: number }} [options] `beta`, 1 by default, is that of `fscore`.
 * @returns {ThresholdTable}
 */
export declare function thresholdTable(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions & {
    beta?: number;
}): ThresholdTable_2;

declare type ThresholdTable_2 = Record<'thresholds' | typeof COUNTS[number] | typeof RATES[number], Float64Array> & {
    rocAuc: number;
    averagePrecision: number;
    best: BestThreshold;
};

/**
 * The share of rows whose true class is among their k highest scores, which may be logits. As in
 * scikit-learn, of equal scores the class that sorts last comes first.
 *
 * @example
 * topKAccuracyScore([0, 1, 2], [[0.5, 0.3, 0.2], [0.6, 0.3, 0.1], [0.7, 0.2, 0.1]]); // 0.6667
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores
 * @param {ScoresOptions & { k?: number, normalize?: boolean }} [options] `k` defaults to 2.
 *   `normalize: false` gives the number of such rows.
 * @returns {number}
 */
export declare function topKAccuracyScore(yTrue: Labels_2, scores: Scores_2, options?: ScoresOptions & {
    k?: number;
    normalize?: boolean;
}): number;

export declare type Weights = Weights_2;

declare type Weights_2 = ArrayLike<number | bigint | boolean> | Tensor;

export { }
