// Written by `npm run build:js`.
declare type Absent = 'accuracy' | 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples' | 'hammingLoss' | 'microIsAccuracy';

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

export declare type Check = Check_2;

declare type Check_2 = {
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

declare type ColumnChoice = string | number;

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

declare type CurveSummary = {
    label?: Label;
    rocAuc: number;
    averagePrecision: number;
    bestThreshold?: OperatingPoint;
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

/**
 * Every figure that applies to some predictions, the one that leads, and how the models compare.
 * Labels are cleaned as a file's are, and `null` is no prediction.
 *
 * @example
 * import { evaluate } from 'f1-metrics/evaluate';
 * const { headline } = await evaluate({ yTrue: ['yes', 'yes', 'no'], yPred: ['Yes.', null, 'no'] });
 * [headline.label, headline.value]; // ['yes', 0.6667]
 * @param {Sources} sources Whatever `read` takes.
 * @param {EvaluateOptions} [options]
 * @returns {Promise<Evaluation>}
 */
export declare function evaluate(sources: Sources, options?: EvaluateOptions_2): Promise<Evaluation_2>;

export declare type EvaluateOptions = EvaluateOptions_2;

declare type EvaluateOptions_2 = ReadOptions & Settings;

export declare type Evaluation = Evaluation_2;

declare type Evaluation_2<Matrix = MatrixJSON> = {
    /**
     * The figure that leads, of the last model.
     */
    headline: Figure_2 & {
        model: string;
    };
    positive?: Label;
    models: ModelEvaluation_2<Matrix>[];
    /**
     * Best first; empty for one model.
     */
    ranking: (Figure_2 & {
        model: string;
        rank: number;
    })[];
    /**
     * Each model against the baseline.
     */
    comparisons: ModelComparison_2[];
    checks: Check_2[];
    /**
     * Each report has further notes of its own.
     */
    notes: Note[];
    reading?: Reading;
};

export declare type Figure = Figure_2;

declare type Figure_2 = {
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

/**
 * A figure's name, as it stands inside a sentence. It may hold a user's label: show it as text.
 * @param {Omit<Figure, 'value'>} figure
 * @param {'en' | 'zh'} [language]
 */
export declare function figureName(figure: Omit<Figure_2, 'value'>, language?: 'en' | 'zh'): string;

declare type Form = 'list' | 'printout' | 'delimited' | 'aligned' | 'ruled' | 'json' | 'json-lines' | 'conll' | 'npy' | 'xlsx' | 'parquet' | 'outcomes';

/**
 * An evaluation as the command prints it.
 *
 * @example
 * import { evaluate, formatEvaluation } from 'f1-metrics/evaluate';
 * const evaluation = await evaluate({ yTrue: [0, 1, 1], yPred: [0, 1, 0] });
 * formatEvaluation(evaluation, { format: 'markdown' }).startsWith('**F1 of 1 is 0.6667.**'); // true
 * @param {Evaluation | LiveEvaluation} evaluation From `evaluate`, or its JSON parsed.
 * @param {FormatOptions} [options]
 * @returns {string}
 */
export declare function formatEvaluation(evaluation: Evaluation_2 | LiveEvaluation, options?: FormatOptions): string;

declare type FormatOptions = {
    /**
     * Default: `'text'`.
     */
    format?: typeof FORMATS[number];
    /**
     * Decimal places. Default: 4.
     */
    digits?: number;
    /**
     * Of the classes. By name, c2 comes before c10.
     */
    order?: 'given' | 'name' | 'size';
    /**
     * LaTeX takes the rules of that package.
     */
    booktabs?: boolean;
    /**
     * `false` leaves out how the input was read, and the notes.
     */
    notes?: boolean;
};

/** Each has a file in views/. */
declare const FORMATS: readonly ['text', 'json', 'markdown', 'csv', 'latex', 'svg', 'html'];

declare type Goal = {
    minPrecision?: number;
    minRecall?: number;
    costs?: {
        fp: number;
        fn: number;
    };
};

declare type GroupEvaluation<Matrix = MatrixJSON> = ModelEvaluation_2<Matrix> & {
    headline: Figure_2;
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

declare type LabelInput = number | bigint | string | boolean;

declare type Labels = ArrayLike<LabelInput> | ArrayLike<ArrayLike<LabelInput>> | {
    data: ArrayLike<LabelInput>;
    columns: number;
} | Tensor | ArrayLike<Tensor> | ArrayLike<ArrayLike<ArrayLike<unknown>>>;

declare type LiveEvaluation = Evaluation_2<ConfusionMatrix>;

declare type Masks = {
    images: number;
    shape: number[];
};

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

export declare type ModelComparison = ModelComparison_2;

declare type ModelComparison_2 = Compared & Comparison;

export declare type ModelEvaluation = ModelEvaluation_2;

declare type ModelEvaluation_2<Matrix = MatrixJSON> = {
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
    figures: Figure_2[];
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

declare type Probabilities = Calibration & {
    label?: Label;
    logLoss?: number;
    brier?: number;
    topK: Record<string, number>;
};

declare type Progress = {
    /**
     * Taken from the sources so far.
     */
    bytes: number;
    /**
     * Unknown for a stream.
     */
    totalBytes: number | undefined;
};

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

declare type ReadOptions = {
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
    onProgress?: (progress: Progress) => void;
    /**
     * Stops the reading, which then rejects with the signal's reason.
     */
    signal?: AbortSignal;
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

declare type Scheme = 'IOB2' | 'IOE2' | 'IOBES' | 'BILOU' | 'BMES';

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

declare type Source = string | readonly unknown[] | Tensor | ArrayBuffer | ArrayBufferView | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>;

declare type SourceName = InputName | (string & {});

declare type Sources = Source | {
    yTrue?: Source;
    yPred?: Source;
    runs?: Record<string, Source>;
    files?: Record<string, Source>;
};

declare type Spread = {
    mean: number;
    sd: number;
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
