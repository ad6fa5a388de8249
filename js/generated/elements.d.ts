// Written by `npm run build:js`.
import { CSSResult } from 'lit';
import { CSSResultGroup } from 'lit';
import { LitElement } from 'lit';
import { nothing } from 'lit';
import type { PropertyDeclarations } from 'lit';
import type { PropertyValues } from 'lit';
import { TemplateResult } from 'lit-html';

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

declare type AnyReport = Report_2 | MultilabelReport;

declare type Average_2 = 'binary' | 'micro' | 'macro' | 'weighted' | 'samples' | 'none';

declare type Averages = {
    precision: number;
    recall: number;
    f1: number;
    /**
     * Present when the report was given `beta`.
     */
    fbeta?: number;
    /**
     * The true rows of the averaged classes.
     */
    support: number;
};

declare type Averages_2 = {
    precision: number;
    recall: number;
    f1: number;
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
    #private;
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

declare type BestThreshold = {
    threshold: number;
    fscore: number;
    precision: number;
    recall: number;
};

/**
 * `<f1-classes>`: a sortable table of each class's scores. Unticking a class sends
 * `f1-exclude` `{ excluded }`.
 */
export declare class ClassesElement extends SummaryElement {
    #private;
    /** @type {{ column: Column, sign: number }} */
    sorting: {
        column: Column;
        sign: number;
    };
    query: string;
    limit: number;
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
    };
    constructor();
    render(): typeof nothing | TemplateResult<1>;
}

declare type ClassInterval = Interval_2 & {
    label: Label_2;
};

declare type ClassReport = {
    label: Label_3;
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
     * 2 TP / (2 TP + FP + FN).
     */
    f1: number;
    /**
     * Present when the report was given `beta`.
     */
    fbeta?: number;
};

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
     * 2 TP / (2 TP + FP + FN).
     */
    f1: number;
    /**
     * Present when the report was given `beta`.
     */
    fbeta?: number;
};

declare type ClassReport_3 = ClassReport;

declare type Column = Exclude<keyof ClassReport_3, 'f1'>;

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
    #private;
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
     * @param {{ sampleWeight?: Weights }} [options]
     */
    update(yTrue: Labels_2, yPred: Labels_2, options?: {
        sampleWeight?: Weights_2;
    }): this;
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
     * @param {IntervalMetric} metric
     * @param {IntervalOptions<A>} [options] `average` defaults to `'binary'`; `'none'` gives one
     *   interval a class.
     * @returns {A extends 'none' ? ClassInterval[] : Interval}
     */
    interval<A extends Average_2 = 'binary'>(metric: IntervalMetric, options?: IntervalOptions<A>): A extends 'none' ? ClassInterval[] : Interval_2;
    /**
     * The non-zero cells, in a form to store or send. `JSON.stringify` calls it.
     * @returns {MatrixJSON}
     */
    toJSON(): MatrixJSON_2;
}

/** `<f1-lesson-conventions>`: the same predictions, scored by people who follow different rules. */
export declare class ConventionsWidget extends Widget {
    #private;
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

declare const COUNTS: readonly ['tp', 'fp', 'fn', 'tn'];

/**
 * `<f1-curves>`: a threshold slider, with the matrix that it gives, and the threshold,
 * precision-recall and ROC curves. Moving it sends `f1-threshold` `{ threshold }`.
 */
export declare class CurvesElement extends F1Element {
    #private;
    /** From `thresholdTable`. @type {Table | undefined} */
    table: Table | undefined;
    /** The exact counts at `threshold`, if `table` has been thinned. @type {Point | undefined} */
    point: Point | undefined;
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
 * @param {{ models: { name?: string, matrix: ConfusionMatrix }[], view?: View }} shared
 * @returns {string} A fragment, with its `#`.
 */
export declare function encodeLink({ models, view }: {
    models: {
        name?: string;
        matrix: ConfusionMatrix;
    }[];
    view?: View;
}): string;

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
    #private;
    seed: string;
    static styles: CSSResultGroup[];
    static properties: {
        seed: {};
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
    #private;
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

declare type Interval = Interval_3;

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

declare type Interval_3 = {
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

declare type IntervalMetric = typeof METRIC_NAMES[number];

declare type IntervalOptions<A extends Average_2 = Average_2> = {
    /**
     * How the classes' scores become one number. Accuracy has no use for it.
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

declare type Label = Label_3;

declare type Label_2 = number | bigint | string | null;

declare type Label_3 = number | bigint | string | null;

declare type LabelInput = number | bigint | string | boolean;

declare type LabelInput_2 = number | bigint | string | boolean;

declare type Labels = ArrayLike<LabelInput> | ArrayLike<ArrayLike<LabelInput>> | {
    data: ArrayLike<LabelInput>;
    columns: number;
};

declare type Labels_2 = ArrayLike<LabelInput_2> | ArrayLike<ArrayLike<LabelInput_2>> | {
    data: ArrayLike<LabelInput_2>;
    columns: number;
};

declare type Language = 'en' | 'zh';

declare type Mark = {
    x: number;
    y: number;
    label?: string;
    colour?: string;
    hollow?: boolean;
    left?: boolean;
};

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
        bare: {
            type: BooleanConstructor;
            reflect: boolean;
        };
    };
    constructor();
    /** @param {PropertyValues} changed */
    willUpdate(changed: PropertyValues): void;
    render(): typeof nothing | TemplateResult<1>;
}

declare type MatrixInput = ConfusionMatrix | MatrixJSON | number[][];

declare type MatrixJSON = MatrixJSON_3;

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

declare type MatrixJSON_3 = {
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

/** @typedef {Interval & { label: Label }} ClassInterval */
declare const METRIC_NAMES: readonly ['accuracy', 'precision', 'recall', 'specificity', 'f1'];

declare type MultilabelReport = MultilabelReport_2;

declare type MultilabelReport_2 = Omit<Report_4, 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples'> & {
    samples: Averages;
    hammingLoss: number;
    balancedAccuracy?: undefined;
    mcc?: undefined;
    kappa?: undefined;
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

declare type Order = 'given' | 'name' | 'size';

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

/** `<f1-lesson-outcomes>`: items as dots in a 2×2 table, beside the matrix that counts them. */
export declare class OutcomesWidget extends MatrixWidget {
    #private;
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

/**
 * `<f1-plot>`: lines, bands and marked points on two linear axes. If `interactive`, pressing or
 * dragging sends `f1-point` `{ x, y }`; put a slider beside it for the keyboard.
 */
export declare class PlotElement extends F1Element {
    #private;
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
        width: {
            state: boolean;
        };
    };
    constructor();
    connectedCallback(): void;
    disconnectedCallback(): void;
    render(): TemplateResult<1>;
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
    #private;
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

declare const RATES: readonly ['precision', 'recall', 'fpr', 'fscore'];

declare type Report_2 = Report_4;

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

declare type Report_4 = {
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

declare type Scorable = {
    labels: Label[];
    report(settings?: Settings): AnyReport;
};

/** Each score's formula, and the kind of mistake that it counts. */
declare const SCORES: {
    readonly precision: {
        readonly formula: (terms: Terms, scores: ClassReport_3) => Formula;
        readonly mistake: 'fp';
    };
    readonly recall: {
        readonly formula: (terms: Terms, scores: ClassReport_3) => Formula;
        readonly mistake: 'fn';
    };
};

declare type Scores = ArrayLike<number> | ArrayLike<ArrayLike<number>> | {
    data: ArrayLike<number>;
    columns: number;
};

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
    labels?: Label[];
    zeroDivision?: number;
    beta?: number;
};

declare type Shared = {
    models: {
        name: string;
        matrix: ConfusionMatrix;
    }[];
    view: View;
};

declare type Shares = 'true' | 'pred' | 'all';

/**
 * @param {Scorable} source
 * @param {View} view
 * @param {boolean} isCounted Whether the cells count rows, which an interval needs.
 */
declare function summarise(source: Scorable, view: View, isCounted: boolean): {
    report: AnyReport;
    /** Every class, in the averages or not. */
    classes: ClassReport[];
    excluded: Label_3[];
    /** The classes for which each score is 0/0. */
    zeroByZero: {
        precision: Label_3[];
        recall: Label_3[];
        fbeta: Label_3[];
        specificity: Label_3[];
    };
    positive: ClassReport | undefined;
    variants: Variant[];
    beta: number;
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
    labels: Label[] | undefined;
    /** @type {Label | undefined} */
    positive: Label | undefined;
    /** Classes to leave out of the averages. @type {Label[]} */
    excluded: Label[];
    beta: number;
    /** @type {Summary | undefined} */
    summary: Summary | undefined;
    /** @type {typeof F1Element.properties} */
    static properties: typeof F1Element.properties;
    constructor();
    /** @param {PropertyValues} changed */
    willUpdate(changed: PropertyValues): void;
}

declare type Table = ReturnType<thresholdTable>;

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

declare type ThresholdOptions = {
    /**
     * The class that a high score stands for; all others are negative.
     * It is needed unless the truth is 0/1, ±1 or booleans. Of a score matrix, it picks the column.
     */
    posLabel?: LabelInput;
    /**
     * The class of each column of a score matrix.
     */
    labels?: ArrayLike<LabelInput>;
    /**
     * What each row counts for. Default: 1.
     */
    sampleWeight?: Weights;
};

declare type ThresholdTable = Record<'thresholds' | typeof COUNTS[number] | typeof RATES[number], Float64Array> & {
    rocAuc: number;
    averagePrecision: number;
    best: BestThreshold;
};

/**
 * Everything that a threshold slider needs, from one sort: the outcomes and rates at each distinct
 * score, both areas and the best threshold. A rate that is 0/0 is 0.
 *
 * @example
 * Array.from(thresholdTable([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).tp); // [1, 1, 2, 2]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ThresholdOptions & { beta?: number }} [options] `beta`, 1 by default, is that of `fscore`.
 * @returns {ThresholdTable}
 */
declare function thresholdTable(yTrue: Labels, scores: Scores, options?: ThresholdOptions & {
    beta?: number;
}): ThresholdTable;

/** `<f1-lesson-threshold>`: a threshold to drag through scored items. */
export declare class ThresholdWidget extends Widget {
    #private;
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

declare type Values = Record<string, number | string>;

declare type Variant = {
    name: VariantName;
    value: number;
    interval?: Interval;
};

declare type VariantName = 'binary' | 'micro' | 'macro' | 'weighted' | 'ofMacroAverages' | 'samples';

/** `<f1-variants>`: the F1 variants with their intervals, their working, and why they differ. */
export declare class VariantsElement extends SummaryElement {
    #private;
    static styles: (CSSResult[] | CSSResult)[];
    render(): typeof nothing | TemplateResult<1>;
}

declare type View = {
    /**
     * The index of the model in sight.
     */
    model?: number;
    positive?: string;
    selected?: string;
    /**
     * Classes that are left out of the averages.
     */
    excluded?: string[];
    shares?: 'all' | 'true' | 'pred';
    order?: 'given' | 'name' | 'size';
    beta?: number;
    zeroDivision?: '0' | '1' | 'nan';
};

declare type Weights = ArrayLike<number | bigint | boolean>;

declare type Weights_2 = ArrayLike<number | bigint | boolean>;

/** @import { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit' */
/** @import { ConfusionMatrix } from '../../js/index.js' */
/** @import { View } from '../share-link.js' */
/** What the lesson's widgets share: their look, a way back to the start, and a way to the workbench. */
declare class Widget extends F1Element {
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
    foot(matrix?: ConfusionMatrix, view?: View): TemplateResult<1>;
}

/** `<f1-lesson-worksheet seed="…">`: the same exercises for paper, with the key on a page of its own. */
export declare class WorksheetWidget extends Widget {
    #private;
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
