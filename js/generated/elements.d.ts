// Written by `npm run build:js`.
import { CSSResult } from 'lit';
import { CSSResultGroup } from 'lit';
import { LitElement } from 'lit';
import { nothing } from 'lit';
import type { PropertyDeclarations } from 'lit';
import type { PropertyValues } from 'lit';
import { TemplateResult } from 'lit-html';

declare type About = {
    /**
     * Where the sender's scores were cut.
     */
    threshold?: number;
    /**
     * What the sender had, and the link does not.
     */
    lacks?: Lack[];
};

declare type Absent = 'accuracy' | 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples' | 'hammingLoss' | 'microIsAccuracy';

/** `<f1-lesson-accuracy>`: a real filter against one that always says yes, as the balance shifts. */
export declare class AccuracyWidget extends Widget {
    spam: number;
    static styles: CSSResultGroup[];
    static properties: {
        spam: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

declare type Answer = {
    text: string;
    isHandedIn: boolean;
};

declare type AnyReport = (Report_2 & {
    masks?: Masks;
}) | MultilabelReport | EntityReport;

declare type Average = 'binary' | 'micro' | 'macro' | 'weighted' | 'samples' | 'none';

declare type Averages = {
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

/** `<f1-lesson-averages>`: from a 3×3 matrix to micro, macro and weighted F1, a step at a time. */
export declare class AveragesWidget extends MatrixWidget {
    /** @type {'micro' | 'macro' | 'weighted'} */
    average: 'micro' | 'macro' | 'weighted';
    step: number;
    /** The index of the class whose regions the matrix shows, or -1. */
    picked: number;
    isFirstLeftOut: boolean;
    static styles: CSSResultGroup[];
    static properties: {
        average: {
            state: boolean;
        };
        step: {
            state: boolean;
        };
        picked: {
            state: boolean;
        };
        isFirstLeftOut: {
            state: boolean;
        };
    };
    constructor();
    get labels(): string[];
    body(): TemplateResult<1>;
}

declare type Axes = 'truth-in-rows' | 'truth-in-columns';

declare type BestThreshold = {
    threshold: number;
    fscore: number;
    precision: number;
    recall: number;
    cost?: number;
};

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

declare type Bound = string | number | Record<string, number>;

declare type Calibration = {
    /**
     * The expected calibration error: the mean, over the rows, of the gap between
     * their bin's `predicted` and `observed`.
     */
    ece: number;
    bins: Bin[];
};

/** `<f1-lesson-calibration>`: what a filter's scores promise, against what comes true. */
export declare class CalibrationWidget extends Widget {
    boldness: number;
    percentage: number;
    static properties: {
        boldness: {
            state: boolean;
        };
        percentage: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

declare type Cells = Float64Array;

declare type Check = {
    gate: 'failUnder' | 'failIfWorse';
    model: string;
    /**
     * As `failUnder` spells it.
     */
    metric: string;
    value: number;
    /**
     * For `failIfWorse`, the baseline's score.
     */
    bound: number;
    passed: boolean;
    /**
     * What was checked, and by how much it passed or failed.
     */
    message: string;
};

declare type ClassChange = {
    label: Label;
    a: number;
    b: number;
    difference: number;
};

/**
 * `<f1-classes>`: a sortable table of each class's scores. Unticking a class sends
 * `f1-exclude` `{ excluded }`.
 */
export declare class ClassesElement extends SummaryElement {
    /** @type {{ column: Column, sign: number }} */
    sorting: {
        column: Column_2;
        sign: number;
    };
    query: string;
    limit: number;
    /** The class whose name was tapped, and is shown whole. @type {Label | undefined} */
    unfolded: Label_2 | undefined;
    static styles: (CSSResult[] | CSSResult)[];
    static properties: {
        sorting: {
            state: boolean;
        };
        query: {
            state: boolean;
        };
        limit: {
            state: boolean;
        };
        unfolded: {
            state: boolean;
        };
    };
    constructor();
    /** A filter is for the classes that it was typed for. @param {PropertyValues} changed */
    willUpdate(changed: PropertyValues): void;
    render(): typeof nothing | TemplateResult<1>;
}

declare type ClassInterval = Interval & {
    label: Label;
};

declare type ClassReport = {
    label: Label;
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

declare type ClassReport_2 = ClassReport;

declare type Column = {
    input: SourceName;
    /**
     * Empty when it has none.
     */
    name: string;
    /**
     * From 1.
     */
    position: number;
    /**
     * The option that would pick it; `null` when it is not used.
     */
    role: Role | null;
    /**
     * It has few enough values to group by.
     */
    isGroup?: boolean;
};

declare type Column_2 = Exclude<keyof ClassReport_2, 'f1'>;

declare type Compared = {
    /**
     * The baseline.
     */
    modelA: string;
    modelB: string;
    id: FigureId;
    metric: string;
    average?: string;
    posLabel?: Label;
    /**
     * Those whose F1 moved most.
     */
    classes?: {
        gained: ClassChange[];
        lost: ClassChange[];
    };
};

declare type Comparison = {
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
    verdict: Note;
    /**
     * `rough-interval` when a class has too few rows.
     */
    notes: Note[];
};

declare type ConfidentMistake = {
    /**
     * From 0.
     */
    row: number;
    truth: Label;
    predicted: Label;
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
 * How often each true class (rows) was predicted as each class (columns).
 * It holds only the non-zero cells, in plain JavaScript state: there is nothing to free.
 *
 * @example
 * const matrix = new ConfusionMatrix();
 * matrix.update(['cat', 'dog'], ['cat', 'cat']).update(['dog'], ['dog']);
 * matrix.toArray(); // [[1, 0], [1, 1]]
 */
declare class ConfusionMatrix {
    /**
     * An empty matrix.
     * @param {{ labels?: ArrayLike<LabelInput> }} [options] `labels` come first, in this order, even
     *   if no row has them.
     */
    constructor(options?: {
        labels?: ArrayLike<LabelInput>;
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
        labels?: ArrayLike<LabelInput | null>;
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
    get labels(): Label[];
    /**
     * Adds a batch of rows. It may bring new classes. A batch that is refused changes nothing.
     * @param {Labels} yTrue The true label of each row.
     * @param {Labels} yPred The predicted label of each row.
     * @param {RowOptions} [options]
     */
    update(yTrue: Labels, yPred: Labels, options?: RowOptions): this;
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
        labels?: ArrayLike<LabelInput | null>;
        normalize?: 'true' | 'pred' | 'all';
    }): number[][];
    /**
     * Every score of this matrix, averaged over all of `labels` unless the option picks some.
     * @param {ReportOptions} [options]
     * @returns {Report}
     */
    report(options?: ReportOptions): Report_2;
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
    interval<A extends Average = 'binary'>(metric: IntervalMetric | 'kappa' | 'mcc', options?: IntervalOptions<A>): A extends 'none' ? ClassInterval[] : Interval;
    /**
     * The non-zero cells, in a form to store or send. `JSON.stringify` calls it.
     * @returns {MatrixJSON}
     */
    toJSON(): MatrixJSON;
}

/** `<f1-lesson-conventions>`: the same predictions, scored by people who follow different rules. */
export declare class ConventionsWidget extends Widget {
    /** @type {keyof typeof DISPUTES} */
    topic: keyof typeof DISPUTES;
    /** The predictions, where the student has changed them. @type {Record<string, string[]>} */
    changed: Record<string, string[]>;
    static styles: CSSResultGroup[];
    static properties: {
        topic: {
            state: boolean;
        };
        changed: {
            state: boolean;
        };
    };
    constructor();
    reset(): void;
    render(): TemplateResult<1>;
}

declare type CountedModel = {
    /**
     * Its run's or its column's name, or else `'model'`, `'model 2'`, …
     */
    name: string;
    /**
     * `null` for multi-label data and for `outcomes`.
     */
    matrix: ConfusionMatrix | null;
    /**
     * For multi-label data.
     */
    sets?: CountedSets;
    /**
     * When only each class's TP, FP, FN and TN were given.
     */
    outcomes?: GivenOutcomes;
    /**
     * With `by`. Every model has the same groups, in the same order.
     */
    groups?: Group[];
    /**
     * For entities. `matrix` then pairs their types, with "none" last.
     */
    entities?: EntityFacts;
    masks?: Masks;
    /**
     * The tags of entities, token by token.
     */
    tokens?: ConfusionMatrix;
    /**
     * The outcomes of each sentence or image, for
     * intervals and tests. `null` when rows come in units that are no longer known.
     */
    units?: Units | null;
};

declare type CountedSets = {
    yTrue: Set<NonNullable<Label>>[];
    yPred: Set<NonNullable<Label>>[];
    sampleWeight: number[];
    labels: NonNullable<Label>[];
};

/**
 * An entry for each distinct score, highest first, and what they add up to.
 * @typedef {Record<'thresholds' | typeof COUNTS[number] | typeof RATES[number], Float64Array> &
 *   { rocAuc: number, averagePrecision: number, best: BestThreshold }} ThresholdTable
 */
declare const COUNTS: readonly ['tp', 'fp', 'fn', 'tn'];

declare type Counts = Omit<CountedModel, 'groups'> & {
    invalid?: ModelEvaluation['invalid'];
    groups?: Counts[];
};

declare type Counts_2 = Pick<CountedModel, 'matrix' | 'sets'>;

/**
 * `<f1-curves>`: a threshold slider, with the matrix that it gives, and the threshold,
 * precision-recall and ROC curves. Moving it sends `f1-threshold` `{ threshold }`.
 */
export declare class CurvesElement extends F1Element {
    /** From `thresholdTable`. @type {Table | undefined} */
    table: Table | undefined;
    /** The exact counts at `threshold`, if `table` has been thinned. @type {Point | undefined} */
    point: Point | undefined;
    /** The point that is marked, and that the button goes to. Default: the best F score. @type {Target | undefined} */
    target: Target | undefined;
    /** To draw several in the precision-recall and ROC plots. @type {{ name: string, table: Table }[]} */
    models: {
        name: string;
        table: Table;
    }[];
    threshold: number;
    /** Names for the two classes. */
    positive: string;
    negative: string;
    /** The beta that `table` was made with. */
    beta: number;
    static styles: (CSSResult[] | CSSResult)[];
    static properties: {
        table: {
            attribute: boolean;
        };
        point: {
            attribute: boolean;
        };
        target: {
            attribute: boolean;
        };
        models: {
            attribute: boolean;
        };
        threshold: {
            type: NumberConstructor;
        };
        positive: {};
        negative: {};
        beta: {
            type: NumberConstructor;
        };
    };
    constructor();
    /** @param {PropertyValues} changed */
    willUpdate(changed: PropertyValues): void;
    render(): typeof nothing | TemplateResult<1>;
}

declare type CurveSummary = {
    label?: Label;
    rocAuc: number;
    averagePrecision: number;
    bestThreshold?: OperatingPoint;
};

/** `<f1-lesson-curves>`: one filter's ROC and precision-recall curves, as its positives grow rare. */
export declare class CurvesWidget extends Widget {
    percentage: number;
    threshold: number;
    static styles: CSSResultGroup[];
    static properties: {
        percentage: {
            state: boolean;
        };
        threshold: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

/**
 * @param {string} fragment With its `#`.
 * @returns {Shared | undefined} Nothing, if the fragment is not a share link at all.
 */
export declare function decodeLink(fragment: string): Shared | undefined;

/** @satisfies {Record<string, Dispute>} */
declare const DISPUTES: {
    macro: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides(matrix: ConfusionMatrix): Formula[][];
    };
    zero: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides: (matrix: ConfusionMatrix) => Formula[][];
    };
    stray: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides(matrix: ConfusionMatrix): Formula[][];
    };
    positive: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides: (matrix: ConfusionMatrix) => Formula[][];
    };
    batches: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides(pooled: ConfusionMatrix, batches: ConfusionMatrix[]): Formula[][];
    };
};

/**
 * @param {Partial<Omit<Shared, 'models'>> & { models: Partial<Counts>[] }} shared
 * @returns {string} A fragment, with its `#`.
 */
export declare function encodeLink({ models, view, rows, about }: Partial<Omit<Shared, 'models'>> & {
    models: Partial<Counts>[];
}): string;

/** `<f1-lesson-entities>`: boundaries to drag, scored token by token and entity by entity. */
export declare class EntitiesWidget extends Widget {
    marked: Entity[];
    static styles: CSSResultGroup[];
    static properties: {
        marked: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

declare type Entity = {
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

declare type EntityFacts = {
    sentences: number;
    /**
     * How tags were read; `'spans'` if there were none.
     */
    scheme: Scheme | 'lenient' | 'spans';
    match: Match;
    mistakes: Mistakes;
};

declare type EntityReport = EntityFacts & EntityScores & {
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
    classes: ClassReport[];
    /**
     * What papers report as entity F1.
     */
    micro: Averages;
    macro: Averages;
    weighted: Averages;
    f1OfMacroAverages: number;
    notes: Note[];
};

declare type Evaluation<Matrix = MatrixJSON> = {
    /**
     * The figure that leads, of the last model.
     */
    headline: Figure & {
        model: string;
    };
    positive?: Label;
    models: ModelEvaluation<Matrix>[];
    /**
     * Best first; empty for one model.
     */
    ranking: (Figure & {
        model: string;
        rank: number;
    })[];
    /**
     * Each model against the baseline.
     */
    comparisons: ModelComparison[];
    checks: Check[];
    /**
     * Each report has further notes of its own.
     */
    notes: Note[];
    reading?: Reading;
};

declare const EXERCISES: Record<Language, {
    titles: {
        lists: string;
        table: string;
        story: string;
        rates: string;
        classes: string;
        batches: string;
    };
    tasks: {
        lists: string;
        table: string;
        story: string;
        rates: string;
        classes: string;
        batches: string;
    };
    comma: string;
    counted: {
        tp: string;
        fp: string;
        fn: string;
        tn: string;
    };
    findFalseAlarms: string;
    findMisses: string;
    addBatches: string;
    addClasses: string;
    scoreClasses: string;
    verdicts: {
        right: string;
        close: string;
        coarse: string;
        percent: string;
        range: string;
        whole: string;
        wrong: string;
        unreadable: string;
    };
    slips: {
        tp: string;
        tn: string;
        fp: string;
        fn: string;
        precision: string;
        recall: string;
        accuracy: string;
        notAll: string;
        plainMean: string;
        onlyPrecision: string;
        onlyRecall: string;
        noTwos: string;
        noTwoAbove: string;
        noTwoBelow: string;
        unsquared: string;
        unsquaredAbove: string;
        unsquaredBelow: string;
        wrongWay: string;
        noBeta: string;
        micro: string;
        macro: string;
        weighted: string;
        otherMacro: string;
        batchMean: string;
    };
    check: string;
    checkOne: string;
    working: string;
    seed: string;
    set: string;
    another: string;
    howToAnswer: string;
    howToWrite: string;
    sheetTitle: string;
    keyTitle: string;
    howToMark: string;
    or: string;
    who: string[];
    whatToPrint: string;
    pages: {
        both: string;
        sheet: string;
        key: string;
    };
    print: string;
}>;

/** `<f1-lesson-exercises seed="…">`: a set of exercises. Sends `f1-seed` `{ seed }` for another set. */
export declare class ExercisesWidget extends Widget {
    seed: string;
    /** @type {Map<string, Answer>} */
    answers: Map<string, Answer>;
    static styles: CSSResultGroup[];
    static properties: {
        seed: {};
        answers: {
            attribute: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

/** What all the elements share: they follow the page's language, and report by events. */
declare class F1Element extends LitElement {
    get language(): Language;
    connectedCallback(): void;
    disconnectedCallback(): void;
    /**
     * @param {string} type
     * @param {unknown} [detail]
     */
    emit(type: string, detail?: unknown): void;
}

/** `<f1-lesson-f1>`: the plain mean beside F1 and F-beta, over the precision-recall plane. */
export declare class F1Widget extends Widget {
    precision: number;
    recall: number;
    beta: number;
    static styles: CSSResultGroup[];
    static properties: {
        precision: {
            state: boolean;
        };
        recall: {
            state: boolean;
        };
        beta: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

declare type Figure = {
    id: FigureId;
    value: number;
    low?: number;
    high?: number;
    /**
     * The class that it is about.
     */
    label?: Label;
    /**
     * Of masks, where F1 is called Dice.
     */
    isDice?: boolean;
    /**
     * Of an F score that is not F1.
     */
    beta?: number;
    /**
     * Where scores were cut to reach it.
     */
    threshold?: number;
    /**
     * Of a top-k accuracy.
     */
    k?: number;
};

declare type FigureId = keyof typeof NAMES;

declare type Form = 'list' | 'printout' | 'delimited' | 'aligned' | 'ruled' | 'json' | 'json-lines' | 'conll' | 'npy' | 'xlsx' | 'parquet' | 'outcomes';

declare type Formula = {
    name: string;
    symbols?: string;
    values?: Values;
    filled?: string;
    result: number;
};

/**
 * `<f1-formula>`: a formula as symbols, then with numbers, then as its result. It computes nothing.
 *
 * In an expression, `{a}/{b}` is a fraction, `F1_cat` has a subscript, `[two words]` is one name,
 * and TP, FP, FN and TN take their colours.
 */
export declare class FormulaElement extends F1Element {
    /** What stands left of the first equals sign. */
    name: string;
    symbols: string;
    /** What takes each name's place in the second step. @type {Values | undefined} */
    values: Values | undefined;
    /** The second step's expression, where it differs from `symbols`. */
    filled: string;
    /** @type {number | undefined} */
    result: number | undefined;
    digits: number;
    static styles: (CSSResult[] | CSSResult)[];
    static properties: {
        name: {};
        symbols: {};
        values: {
            type: ObjectConstructor;
        };
        filled: {};
        result: {
            type: NumberConstructor;
        };
        digits: {
            type: NumberConstructor;
        };
    };
    constructor();
    render(): TemplateResult<1>;
    updated(): void;
}

declare type GivenOutcomes = Pick<Tally, 'labels' | 'outcomes'> & {
    isSingleLabel: boolean;
};

declare type Goal = {
    minPrecision?: number;
    minRecall?: number;
    costs?: {
        fp: number;
        fn: number;
    };
};

declare type Group = Counts_2 & {
    name: string;
};

declare type GroupEvaluation<Matrix = MatrixJSON> = ModelEvaluation<Matrix> & {
    headline: Figure;
    isWorse: boolean;
};

declare type InputName = 'yTrue' | 'yPred';

declare type InputReading = {
    input: SourceName;
    form: Form;
    /**
     * Whether the columns have names.
     */
    header: boolean;
    /**
     * None for a finished matrix.
     */
    columns: Column[];
    /**
     * The first rows of data, a cell for each of `columns`.
     */
    preview: string[][];
    separator?: string;
    /**
     * The sheet that was read.
     */
    sheet?: string;
    /**
     * All of the workbook's sheets.
     */
    sheets?: string[];
};

declare type Interval = {
    /**
     * The score, as in the report.
     */
    value: number;
    low: number;
    high: number;
    /**
     * `rough-interval` when a class has too few rows to be sure of `level`.
     */
    notes: Note[];
};

declare type IntervalMetric = 'accuracy' | 'precision' | 'recall' | 'specificity' | 'f1' | 'iou';

declare type IntervalOptions<A extends Average = Average> = {
    /**
     * How the classes' scores become one number. Accuracy, kappa and MCC have no use for it.
     */
    average?: A;
    /**
     * The classes to score. Default: all.
     */
    labels?: ArrayLike<LabelInput | null>;
    /**
     * The positive class of `average: 'binary'`. Default: 1.
     */
    posLabel?: LabelInput;
    /**
     * How often such an interval holds the true value. Default: 0.95.
     */
    level?: number;
    /**
     * The value of 0/0: 0 (the default), 1, or NaN.
     */
    zeroDivision?: number;
};

declare type Label = number | bigint | string | null;

declare type Label_2 = Label;

declare type LabelInput = number | bigint | string | boolean;

declare type Labels = ArrayLike<LabelInput> | ArrayLike<ArrayLike<LabelInput>> | {
    data: ArrayLike<LabelInput>;
    columns: number;
} | Tensor | ArrayLike<Tensor> | ArrayLike<ArrayLike<ArrayLike<unknown>>>;

declare type Lack = (typeof LACKS)[number];

declare const LACKS: readonly ['scores', 'answers', 'paired', 'units', 'weights'];

declare type Language = 'en' | 'zh';

declare type Mark = {
    x: number;
    y: number;
    label?: string;
    colour?: string;
    hollow?: boolean;
    left?: boolean;
    grip?: boolean;
};

declare type MarkedSentence = {
    /**
     * Tokens, or text whose characters the spans count.
     */
    words: readonly string[] | string;
    truth: MarkedSpan[];
    predicted: MarkedSpan[];
    caption?: string;
};

declare type MarkedSpan = {
    label: string;
    start: number;
    /**
     * Exclusive.
     */
    end: number;
    /**
     * Default: the other side has no span like it.
     */
    isWrong?: boolean;
    /**
     * It is only there as context.
     */
    isFaint?: boolean;
};

declare type Masks = {
    images: number;
    shape: number[];
};

/** `<f1-lesson-masks>`: a mask to paint, with its Dice, F1 and IoU. */
export declare class MasksWidget extends Widget {
    painted: boolean[];
    /** The pixel that has the keyboard. */
    cursor: number;
    static styles: CSSResultGroup[];
    static properties: {
        painted: {
            state: boolean;
        };
        cursor: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

declare type Match = 'exact' | 'overlap' | 'boundary';

/**
 * `<f1-matrix>`: a confusion matrix as a heat map, with truth in rows.
 * Events: `f1-select` `{ label }`, `f1-cell` `{ truth, predicted, count }`, and while it is edited,
 * `f1-change` `{ matrix }` or `f1-invalid` `{ error }`.
 */
export declare class MatrixElement extends F1Element {
    /** @type {MatrixInput | PackedMatrix | undefined} */
    matrix: MatrixInput | PackedMatrix | undefined;
    /** Class names, when `matrix` is nested arrays. @type {Label[] | undefined} */
    labels: Label_2[] | undefined;
    /** Shown first; with two classes, the cells are named after it. @type {Label | undefined} */
    positive: Label_2 | undefined;
    /** The class whose TP, FP, FN and TN regions are shown. @type {Label | undefined} */
    selected: Label_2 | undefined;
    /** @type {Order} */
    order: Order;
    /** What the percentages and colours are shares of. @type {Shares} */
    shares: Shares;
    /** The regions to light up, while the rest fade. @type {Outcome[] | undefined} */
    highlight: Outcome[] | undefined;
    editable: boolean;
    /** Whether cells are buttons that send `f1-cell`. */
    openable: boolean;
    /** Whether the names are plain text, as where no class has true negatives. */
    unpickable: boolean;
    /** Leaves out percentages, totals and the key, and picks no class. */
    bare: boolean;
    static styles: (CSSResult[] | CSSResult)[];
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
        unpickable: {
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
    render(): typeof nothing | TemplateResult<1>;
    /** Puts the keyboard on the cell that was used last. @param {FocusOptions} [options] */
    focus(options?: FocusOptions): void;
}

declare type MatrixInput = ConfusionMatrix | MatrixJSON | number[][];

declare type MatrixJSON = {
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

/** A widget around a matrix that the student types into. */
declare class MatrixWidget extends Widget {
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
    get excuse(): TemplateResult<1>;
    reset(): void;
    willUpdate(): void;
    render(): unknown;
    /** @returns {unknown} */
    body(): unknown;
    /** @param {{ highlight?: Outcome[], selected?: string }} [look] */
    editor({ highlight, selected }?: {
        highlight?: Outcome[];
        selected?: string;
    }): TemplateResult<1>;
    /** @param {ConfusionMatrix} matrix */
    edit(matrix: ConfusionMatrix): void;
}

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

declare type ModelComparison = Compared & Comparison;

declare type ModelEvaluation<Matrix = MatrixJSON> = {
    name: string;
    /**
     * `null` for multi-label data.
     */
    matrix: Matrix | null;
    report: AnyReport;
    /**
     * The report of every class, when some are excluded.
     */
    allClasses?: AnyReport;
    /**
     * The
     * macro averages over the classes in the truth.
     */
    trueClasses: {
        precision: number;
        recall: number;
        f1: number;
        iou: number;
        fbeta?: number;
    };
    /**
     * Answers that name no class.
     */
    invalid: {
        rows: number;
        examples: Label[];
    };
    /**
     * Every figure that applies, in the order to show them.
     */
    figures: Figure[];
    /**
     * Unless the counts are weights.
     */
    intervals?: Partial<Record<FigureId, Interval>>;
    scores?: CurveSummary[];
    probabilities?: Probabilities;
    /**
     * The ten wrong rows that it was surest of.
     */
    confidentMistakes?: RowMistake[];
    /**
     * For entities, the kinds of mistake.
     */
    mistakes?: Mistakes;
    /**
     * For entities that come as tags, the report token by token.
     */
    tokens?: Report_2;
    groups?: GroupEvaluation<Matrix>[];
    /**
     * Of the groups' macro F1, and of their
     * headline where that is another figure.
     */
    acrossGroups?: Spread & {
        headline?: Spread;
    };
};

declare type MultilabelReport = Omit<Report_2, 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples'> & {
    samples: Averages;
    hammingLoss: number;
    balancedAccuracy?: undefined;
    mcc?: undefined;
    kappa?: undefined;
};

/** In English and Chinese. `{f}` is F1, F2 and so on, or Dice; `{name}` is that field of the figure. */
declare const NAMES: {
    entityF1: string[];
    entityPrecision: string[];
    entityRecall: string[];
    precision: string[];
    recall: string[];
    f1: string[];
    iou: string[];
    meanIou: string[];
    accuracy: string[];
    subsetAccuracy: string[];
    microF1: string[];
    macroF1: string[];
    trueClassesF1: string[];
    weightedF1: string[];
    f1OfMacroAverages: string[];
    samplesF1: string[];
    hammingLoss: string[];
    balancedAccuracy: string[];
    mcc: string[];
    kappa: string[];
    tokenAccuracy: string[];
    tokenF1: string[];
    rocAuc: string[];
    averagePrecision: string[];
    macroRocAuc: string[];
    macroAveragePrecision: string[];
    bestF1: string[];
    topK: string[];
    logLoss: string[];
    brier: string[];
    ece: string[];
};

declare type Note = {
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

declare type OperatingPoint = BestThreshold & {
    rounded: number;
    goal?: Goal;
    reached?: boolean;
};

declare type Order = 'given' | 'name' | 'size' | 'fixed';

declare type Outcome = 'tp' | 'fp' | 'fn' | 'tn';

declare const OUTCOMES: Record<Language, {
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

declare type Outcomes = Float64Array;

/** `<f1-lesson-outcomes>`: items as dots in a 2×2 table, beside the matrix that counts them. */
export declare class OutcomesWidget extends MatrixWidget {
    /** @type {keyof typeof OUTCOMES.en.layouts} */
    layout: keyof typeof OUTCOMES.en.layouts;
    static styles: CSSResultGroup[];
    static properties: {
        layout: {
            state: boolean;
        };
    };
    constructor();
    reset(): void;
    /** @type {MatrixWidget['edit']} */
    edit(matrix: ConfusionMatrix): void;
    body(): TemplateResult<1>;
}

declare type PackedMatrix = {
    labels: Label[];
    /**
     * Indexes into `labels`.
     */
    rows: Int32Array;
    columns: Int32Array;
    counts: Float64Array;
    /**
     * Whether they count rows, rather than weights or shares.
     */
    isCounted: boolean;
};

declare type Picture = {
    svg: string;
    width: number;
    height: number;
};

/**
 * `<f1-plot>`: lines, bands and marked points on two linear axes. If `interactive`, pressing or
 * dragging sends `f1-point` `{ x, y }`; put a slider beside it for the keyboard. With a `file` name,
 * it has buttons that save it as SVG and PNG.
 */
export declare class PlotElement extends F1Element {
    width: number;
    /** @type {Series[]} */
    series: Series[];
    /** @type {Mark[]} */
    marks: Mark[];
    /** What the plot shows, for those who cannot see it. */
    label: string;
    xLabel: string;
    yLabel: string;
    xDomain: number[];
    yDomain: number[];
    /** Where a vertical line stands. @type {number | undefined} */
    cursor: number | undefined;
    height: number;
    interactive: boolean;
    /** Draws SVG under the lines. @type {((x: Scale, y: Scale) => unknown) | undefined} */
    underlay: ((x: Scale, y: Scale) => unknown) | undefined;
    file: string;
    /** The title and the key are then drawn inside the SVG. */
    isPicture: boolean;
    static styles: (CSSResult[] | CSSResult)[];
    static properties: {
        series: {
            type: ArrayConstructor;
        };
        marks: {
            type: ArrayConstructor;
        };
        label: {};
        xLabel: {
            attribute: string;
        };
        yLabel: {
            attribute: string;
        };
        xDomain: {
            type: ArrayConstructor;
            attribute: string;
        };
        yDomain: {
            type: ArrayConstructor;
            attribute: string;
        };
        cursor: {
            type: NumberConstructor;
        };
        height: {
            type: NumberConstructor;
        };
        interactive: {
            type: BooleanConstructor;
        };
        underlay: {
            attribute: boolean;
        };
        file: {};
        width: {
            state: boolean;
        };
        isPicture: {
            state: boolean;
        };
    };
    constructor();
    connectedCallback(): void;
    disconnectedCallback(): void;
    render(): TemplateResult<1>;
    /** The plot in light colours and at one size, whatever the screen that it is on. */
    toPicture(): Promise<Picture>;
}

declare type Point = ReturnType<typeof pointAt>;

/**
 * The counts and scores when `score >= threshold` is predicted positive.
 * @param {Table} table
 * @param {number} threshold
 */
declare function pointAt(table: Table, threshold: number): {
    tp: number;
    fp: number;
    fn: number;
    tn: number;
    precision: number;
    recall: number;
    fpr: number;
    fscore: number;
};

/** `<f1-lesson-precision-recall>`: the two fractions, with the cells of either lit up. */
export declare class PrecisionRecallWidget extends MatrixWidget {
    /** @type {keyof typeof SCORES} */
    lit: keyof typeof SCORES;
    static styles: CSSResultGroup[];
    static properties: {
        lit: {
            state: boolean;
        };
    };
    constructor();
    body(): TemplateResult<1>;
}

declare type Probabilities = Calibration & {
    label?: Label;
    logLoss?: number;
    brier?: number;
    topK: Record<string, number>;
};

declare const RATES: readonly ['precision', 'recall', 'fpr', 'fscore'];

declare type Reading = {
    /**
     * `'scores'` when
     * the predictions were made from scores.
     */
    kind: 'labels' | 'scores' | 'counted-pairs' | 'matrix' | 'outcomes' | 'multilabel' | 'entities' | 'masks';
    /**
     * One for each source.
     */
    inputs: InputReading[];
    /**
     * Rows of data, without headers, blank rows and totals.
     */
    rowsRead: number;
    /**
     * Those that the first model counts.
     */
    rowsUsed: number;
    /**
     * The columns that the rows are grouped by.
     */
    by?: string[];
    /**
     * How a finished matrix was laid out. Results always have truth in rows.
     */
    axes?: Axes;
    /**
     * The positive class: the one given, the one that a lone score column
     * names, or 1 when the classes are 0/1, ±1 or booleans.
     */
    positive?: Label;
    /**
     * Where a lone score column was cut.
     */
    threshold?: number;
};

declare type Report_2 = {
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
    classes: ClassReport[];
    /**
     * The scores of the classes' summed counts.
     */
    micro: Averages;
    /**
     * The plain means of the classes' scores.
     */
    macro: Averages;
    /**
     * Their means, weighted by support.
     */
    weighted: Averages;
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
    notes: Note[];
};

declare type ReportOptions = {
    /**
     * The classes to list and average, in order.
     * Accuracy, MCC and kappa always take every row.
     */
    labels?: ArrayLike<LabelInput | null>;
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

declare type Role = 'true' | 'pred' | 'score' | 'count' | 'weight' | 'id' | 'by' | 'model' | 'unit';

declare type RowMistake = ConfidentMistake & {
    line: number;
};

declare type RowOptions = {
    /**
     * What each row counts for. Default: 1.
     */
    sampleWeight?: Weights;
    /**
     * Rows with this true label are left out, as 255 is in a mask.
     * Predicted on another row, it is a miss and no class.
     */
    ignore?: LabelInput;
    /**
     * Every cell of an array, or every item of a list, is a row.
     */
    flatten?: boolean;
};

declare type Rows = {
    length: number;
    /**
     * What the codes stand for: every model's classes, then `null` if some
     * row has no prediction. With `missing: 'drop'`, a model's matrix leaves out its own `null` rows,
     * and rows that no model predicts are not here.
     */
    labels: Label[];
    /**
     * For multi-label data the codes index this list instead, and
     * `labels` is every class. `Array.from(truth, (code) => sets[code])` is input for any metric.
     */
    sets?: Set<Label>[];
    /**
     * Codes.
     */
    truth: Int32Array;
    /**
     * Codes, for each model.
     */
    predictions: Int32Array[];
    /**
     * With `missing: 'drop'`: the codes that stand for no prediction.
     */
    dropped?: number[];
    /**
     * For each model.
     */
    scores: (Scores | null)[];
    /**
     * By model, the probability of each row's
     * predicted class, where there are more than two and the others have no score.
     */
    confidences?: Record<number, Float64Array>;
    /**
     * Sample weights, or the counts of counted pairs.
     */
    weights?: Float64Array;
    /**
     * With `by`: indexes into a model's `groups`.
     */
    groups?: Int32Array;
    /**
     * With `unit`: equal for the rows of one unit.
     */
    units?: Int32Array;
    /**
     * Where each row starts in the input of true labels, from 1: its line,
     * or its place in the list when rows have no line of their own.
     */
    lines: Uint32Array;
};

/** `<f1-lesson-sampling>`: test sets drawn again and again, each with its F1 and interval. */
export declare class SamplingWidget extends Widget {
    size: number;
    newest: number;
    static properties: {
        size: {
            state: boolean;
        };
        newest: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

declare type Scale = (value: number) => number;

declare type Scheme = 'IOB2' | 'IOE2' | 'IOBES' | 'BILOU' | 'BMES';

/** Each score's formula, and the kind of mistake that it counts. */
declare const SCORES: {
    readonly precision: {
        readonly formula: (terms: Terms, scores: ClassReport_2) => Formula;
        readonly mistake: 'fp';
    };
    readonly recall: {
        readonly formula: (terms: Terms, scores: ClassReport_2) => Formula;
        readonly mistake: 'fn';
    };
};

declare type Scores = {
    data: Float64Array | Float32Array;
    columns: number;
    /**
     * The class of each column.
     */
    labels: Label[];
};

/** `<f1-sentences>`: each sentence twice, with its true and with its predicted entities marked. */
export declare class SentencesElement extends F1Element {
    /** @type {MarkedSentence[]} */
    sentences: MarkedSentence[];
    static styles: (CSSResult[] | CSSResult)[];
    static properties: {
        sentences: {
            type: ArrayConstructor;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

declare type Series = {
    x: ArrayLike<number>;
    /**
     * NaN leaves a gap.
     */
    y: ArrayLike<number>;
    /**
     * For the key.
     */
    name?: string;
    /**
     * A colour of the theme, such as `'fp'` or `'muted'`.
     */
    colour?: string;
    dashed?: boolean;
    /**
     * Whether y changes before or after x does.
     */
    step?: 'before' | 'after';
    /**
     * With `high`, a band around the line.
     */
    low?: ArrayLike<number>;
    high?: ArrayLike<number>;
};

declare type Settings = {
    /**
     * The positive class.
     */
    positive?: LabelInput;
    /**
     * Predict the positive class where `score >= threshold`.
     */
    threshold?: number;
    /**
     * The only classes there are. Any other answer is invalid.
     */
    classes?: LabelInput[];
    /**
     * Classes left out of the averages. Mistakes with them count.
     */
    exclude?: LabelInput[];
    /**
     * Gives F-beta in the place of F1. Models are still compared by F1.
     */
    beta?: number;
    /**
     * The value of 0/0: 0 (the default), 1, or NaN.
     */
    zeroDivision?: number;
    /**
     * Seeks the threshold with the most recall at this precision.
     */
    minPrecision?: number;
    /**
     * Seeks that with the most precision at this recall.
     */
    minRecall?: number;
    /**
     * Seeks that with the least cost.
     */
    costs?: {
        fp: number;
        fn: number;
    };
    /**
     * `false` skips the paired tests.
     */
    compare?: boolean;
    /**
     * The figure that models are ranked and compared by, such as
     * `'weighted-f1'`. Default: the headline.
     */
    compared?: string;
    /**
     * The model that the others are compared with, by its index
     * or name. Default: the first.
     */
    baseline?: number | string;
    /**
     * The least that the last model must score.
     */
    failUnder?: Bound | Bound[];
    /**
     * Check that the last model is not worse than the baseline.
     */
    failIfWorse?: boolean;
};

declare type Shared = {
    models: Counts[];
    view: View;
    rows?: Rows;
    about?: About;
};

declare type Shares = 'true' | 'pred' | 'all';

declare type SourceName = InputName | (string & {});

declare type Spread = {
    mean: number;
    sd: number;
};

/**
 * @param {Pick<Evaluation, 'positive'>} evaluation
 * @param {ModelEvaluation<unknown>} model
 * @param {Settings} settings Those that it was made with.
 * @param {{ isCounted: boolean, labels: Label[] }} [matrix] None for multi-label data.
 */
declare function summarise({ positive }: Pick<Evaluation, 'positive'>, model: ModelEvaluation<unknown>, { beta, zeroDivision }: Settings, matrix?: {
    isCounted: boolean;
    labels: Label_2[];
}): {
    report: AnyReport;
    /** Every class, in the averages or not. */
    classes: ClassReport[];
    excluded: Label[];
    /** The classes for which each score is 0/0. */
    zeroByZero: {
        precision: Label[];
        recall: Label[];
        fbeta: Label[];
        iou: Label[];
        specificity: Label[];
    };
    positive: ClassReport | undefined;
    /** @type {Variant[]} */
    variants: Variant[];
    others: Figure[];
    beta: number;
    /** What F-beta is called here. */
    f: string;
    zeroDivision: number;
    isCounted: boolean;
    hasUnpredicted: boolean;
};

declare type Summary = ReturnType<typeof summarise>;

/** An element that shows scores: of its `matrix`, or from a `summary` that was made elsewhere. */
declare class SummaryElement extends F1Element {
    /** @type {MatrixInput | undefined} */
    matrix: MatrixInput | undefined;
    /** Class names, when `matrix` is nested arrays. @type {Label[] | undefined} */
    labels: Label_2[] | undefined;
    /** @type {Label | undefined} */
    positive: Label_2 | undefined;
    /** Classes to leave out of the averages. @type {Label[]} */
    excluded: Label_2[];
    beta: number;
    /** @type {Summary | undefined} */
    summary: Summary | undefined;
    /** @type {typeof F1Element.properties} */
    static properties: typeof F1Element.properties;
    constructor();
    /** @param {PropertyValues} changed */
    willUpdate(changed: PropertyValues): void;
}

declare type Table = ThresholdTable;

declare type Tally = {
    labels: Label[];
    outcomes: Outcomes;
    cells: Cells;
};

declare type Target = Table['best'] & {
    rounded: number;
    goal?: unknown;
};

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

declare const TERMS: Record<Language, {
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

declare type Terms = typeof TERMS.en;

declare type ThresholdTable = ThresholdTable_2;

declare type ThresholdTable_2 = Record<'thresholds' | typeof COUNTS[number] | typeof RATES[number], Float64Array> & {
    rocAuc: number;
    averagePrecision: number;
    best: BestThreshold;
};

/** `<f1-lesson-threshold>`: a threshold to drag through scored items. */
export declare class ThresholdWidget extends Widget {
    threshold: number;
    static styles: CSSResultGroup[];
    static properties: {
        threshold: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

declare type Units = {
    labels: Label[];
    /**
     * Five words each: the unit's code, an index into `labels`, TP, FP
     * and FN. They may come in any order, and repeats add up. A unit with no entry is no draw.
     */
    entries: Uint32Array;
    /**
     * Where each unit is a multi-label row: how often it occurs.
     */
    repeats?: Float64Array;
};

declare type Values = Record<string, number | string>;

declare type Variant = Figure & {
    name: VariantName;
};

/** The figures that have a row of their own, with its working. */
declare const VARIANT_OF: {
    readonly entityF1: 'entity';
    readonly f1: 'binary';
    readonly microF1: 'micro';
    readonly macroF1: 'macro';
    readonly trueClassesF1: 'trueClasses';
    readonly weightedF1: 'weighted';
    readonly f1OfMacroAverages: 'ofMacroAverages';
    readonly samplesF1: 'samples';
};

declare type VariantName = (typeof VARIANT_OF)[keyof typeof VARIANT_OF];

/** `<f1-variants>`: the F1 variants with their intervals, their working, and why they differ. */
export declare class VariantsElement extends SummaryElement {
    static styles: (CSSResult[] | CSSResult)[];
    render(): typeof nothing | TemplateResult<1>;
}

declare type View = {
    /**
     * The index of the model in sight.
     */
    model?: number;
    /**
     * The name of the group in sight.
     */
    group?: string;
    positive?: string;
    selected?: string;
    /**
     * Classes that are left out of the averages.
     */
    excluded?: string[];
    shares?: 'all' | 'true' | 'pred';
    order?: 'given' | 'name' | 'size' | 'fixed';
    beta?: number;
    zeroDivision?: '0' | '1' | 'nan';
    /**
     * The id of the figure that models are compared by.
     */
    compared?: string;
    /**
     * The index of the model that the others are compared with.
     */
    baseline?: number;
};

declare type Weights = ArrayLike<number | bigint | boolean> | Tensor;

/** @import { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit' */
/** @import { ConfusionMatrix } from '../../js/index.js' */
/** @import { View } from '../share-link.js' */
/** What the lesson's widgets share: their look, a way back to the start, and a way to the workbench. */
declare class Widget extends F1Element {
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
    foot(matrix?: ConfusionMatrix, view?: View): TemplateResult<1>;
}

/** `<f1-lesson-worksheet seed="…">`: the same exercises for paper, with the key on a page of its own. */
export declare class WorksheetWidget extends Widget {
    seed: string;
    /** @type {keyof typeof EXERCISES.en.pages} */
    pages: keyof typeof EXERCISES.en.pages;
    static styles: CSSResultGroup[];
    static properties: {
        seed: {};
        pages: {
            state: boolean;
        };
    };
    constructor();
    render(): TemplateResult<1>;
}

export { }
