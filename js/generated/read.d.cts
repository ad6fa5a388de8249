// Written by `npm run build:js`.
declare type Absent = 'accuracy' | 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples' | 'hammingLoss' | 'microIsAccuracy';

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

declare type Axes = 'truth-in-rows' | 'truth-in-columns';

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

export declare type Column = Column_2;

declare type Column_2 = {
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

declare type ColumnChoice = string | number;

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

declare type Form = 'list' | 'printout' | 'delimited' | 'aligned' | 'ruled' | 'json' | 'json-lines' | 'conll' | 'npy' | 'xlsx' | 'parquet' | 'outcomes';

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
    columns: Column_2[];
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

declare type LabelInput = number | bigint | string | boolean;

declare type Labels = ArrayLike<LabelInput> | ArrayLike<ArrayLike<LabelInput>> | {
    data: ArrayLike<LabelInput>;
    columns: number;
} | Tensor | ArrayLike<Tensor> | ArrayLike<ArrayLike<ArrayLike<unknown>>>;

declare type Match = 'exact' | 'overlap' | 'boundary';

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

export declare type Model = Model_2;

declare type Model_2 = {
    /**
     * Its column's name, or else `'model'`, `'model 2'`, …
     */
    name: string;
    /**
     * `null` for multi-label data.
     */
    matrix: ConfusionMatrix | null;
    report: Report_2 | MultilabelReport | EntityReport;
};

declare type MultilabelReport = Omit<Report_2, 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples'> & {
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

export declare type Progress = Progress_2;

declare type Progress_2 = {
    /**
     * Taken from the sources so far.
     */
    bytes: number;
    /**
     * Unknown for a stream.
     */
    totalBytes: number | undefined;
};

/** @import { CountedModel, CountedSets } from './types.js' */
/** @typedef {import('./types.js').Column} Column */
/** @typedef {import('./types.js').Model} Model */
/** @typedef {import('./types.js').Progress} Progress */
/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./types.js').ReadOptions} ReadOptions */
/** @typedef {import('./types.js').ReadResult} ReadResult */
/** @typedef {import('./types.js').Rows} Rows */
/** @typedef {import('./types.js').Scores} Scores */
/** @typedef {import('./types.js').Source} Source */
/** @typedef {import('./types.js').Sources} Sources */
/**
 * Reads labels as people paste or save them: lists, printouts, tables, JSON, `.npy`, workbooks or a
 * finished matrix. What it guessed or left out is in `notes`; what is ambiguous is refused with an
 * `F1Error` that names the option to set.
 *
 * @example
 * import { read } from 'f1-metrics/read';
 * const { models } = await read('y_true,y_pred\ncat,cat\ndog,cat\n');
 * models[0].report.accuracy; // 0.5
 * @param {Sources} sources One source with both sides, or `{ yTrue, yPred }`.
 * @param {ReadOptions} [options]
 * @returns {Promise<ReadResult>}
 */
export declare function read(sources: Sources, options?: ReadOptions): Promise<ReadResult>;

export declare type Reading = Reading_2;

declare type Reading_2 = {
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

export declare type ReadOptions = ReadOptions_2;

declare type ReadOptions_2 = {
    /**
     * The column of true labels.
     */
    true?: ColumnChoice;
    /**
     * The predictions: a column for each model, or
     * `[]` for none.
     */
    pred?: ColumnChoice | ColumnChoice[];
    /**
     * The scores: one column, one for each class, or
     * `[]` for none.
     */
    score?: ColumnChoice | ColumnChoice[];
    /**
     * How many rows each row stands for; `false` for one each.
     */
    count?: ColumnChoice | false;
    /**
     * Sample weights; `false` ignores `sample_weight`.
     */
    weight?: ColumnChoice | false;
    /**
     * What tables are joined on; `false` pairs by position.
     */
    id?: ColumnChoice | ColumnChoice[] | false;
    /**
     * The columns to group by.
     */
    by?: ColumnChoice | ColumnChoice[];
    /**
     * The column that tells the models of a long table apart;
     * `false` takes all rows as one model's.
     */
    model?: ColumnChoice | false;
    /**
     * The column of rows that belong together, such as a patient.
     */
    unit?: ColumnChoice;
    /**
     * New names for labels, on both sides.
     */
    rename?: Record<string, LabelInput>;
    /**
     * The true class that a predicted label stands
     * for; `false` scores the sides as they are, even if they look differently coded.
     */
    recode?: Record<string, LabelInput> | false;
    /**
     * Rows with this true label are left out. Predicted, it is a miss.
     */
    ignore?: LabelInput;
    /**
     * Each item of a row's lists is a row.
     */
    flatten?: boolean;
    /**
     * How many rows stand above the table or its header.
     */
    skip?: number;
    /**
     * The positive class, which a lone score column belongs to.
     */
    positive?: LabelInput;
    /**
     * Predict the positive class where `score >= threshold`.
     */
    threshold?: number;
    /**
     * The scores are logits, and become probabilities; or (`false`) they are
     * taken as they are.
     */
    logits?: boolean;
    /**
     * A lone score beside predictions is the confidence in the predicted
     * label; or (`false`) it is the positive class's score.
     */
    confidence?: boolean;
    /**
     * The classes' order. It also names the classes of unnamed score
     * columns and of a bare matrix.
     */
    labels?: LabelInput[];
    /**
     * What a row with no prediction is. Default: `'wrong'`.
     */
    missing?: 'wrong' | 'drop';
    /**
     * Read rows of 0/1, and cells such as `a;b`, as label sets.
     */
    multilabel?: boolean;
    /**
     * Whether labels such as `B-PER` are the tags of entities.
     */
    entities?: boolean;
    /**
     * Read tags strictly, by this scheme.
     */
    scheme?: Scheme;
    /**
     * What a right entity shares with the true one. Default: `'exact'`.
     */
    match?: Match;
    /**
     * The input is a finished matrix, laid out this way.
     */
    matrix?: Axes;
    /**
     * Whether the first row names the columns.
     */
    header?: boolean;
    /**
     * The one ASCII character between cells.
     */
    separator?: string;
    /**
     * How text is cut:
     * a label a line; labels along lines; a table with a separator; a table cut at each space, at wide
     * gaps, or where all lines have a space.
     */
    form?: 'lines' | 'list' | 'delimited' | 'words' | 'gaps' | 'columns';
    /**
     * Whether a quote encloses a cell, or is a plain character.
     */
    quotes?: boolean;
    /**
     * Whether each row of the input is a column of the table.
     */
    transpose?: boolean;
    /**
     * The path of the list of records in a JSON document.
     */
    records?: string;
    /**
     * A workbook's sheet, by name or position from 1.
     */
    sheet?: string | number;
    /**
     * A name that `TextDecoder` knows. Default: `'utf-8'`.
     */
    encoding?: string;
    /**
     * Also give `rows`. A number is the most values (labels and
     * scores) to keep: a larger input gives no `rows`, and the note `rows-not-kept`.
     */
    keepRows?: boolean | number;
    /**
     * Called after each megabyte or so.
     */
    onProgress?: (progress: Progress_2) => void;
    /**
     * Stops the reading, which then rejects with the signal's reason.
     */
    signal?: AbortSignal;
};

export declare type ReadResult = ReadResult_2;

declare type ReadResult_2 = {
    /**
     * One or more.
     */
    models: Model_2[];
    /**
     * What was left out, merged, joined or guessed; the gravest first. Each
     * report has further notes of its own.
     */
    notes: Note[];
    /**
     * How the input was read.
     */
    reading: Reading_2;
    /**
     * With `keepRows`, unless the input was a finished matrix.
     */
    rows?: Rows_2;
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

export declare type Rows = Rows_2;

declare type Rows_2 = {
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
    scores: (Scores_2 | null)[];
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

declare type Scheme = 'IOB2' | 'IOE2' | 'IOBES' | 'BILOU' | 'BMES';

export declare type Scores = Scores_2;

declare type Scores_2 = {
    data: Float64Array | Float32Array;
    columns: number;
    /**
     * The class of each column.
     */
    labels: Label[];
};

export declare type Source = Source_2;

declare type Source_2 = string | readonly unknown[] | Tensor | ArrayBuffer | ArrayBufferView | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>;

declare type SourceName = InputName | (string & {});

export declare type Sources = Sources_2;

declare type Sources_2 = Source_2 | {
    yTrue?: Source_2;
    yPred?: Source_2;
    runs?: Record<string, Source_2>;
    files?: Record<string, Source_2>;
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

declare type Weights = ArrayLike<number | bigint | boolean> | Tensor;

export { }
