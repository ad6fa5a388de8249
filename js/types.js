// The types that the public functions share. Nothing here exists at run time.

/**
 * A class as you may name it. `true` is 1 and `false` is 0.
 * @typedef {number | bigint | string | boolean} LabelInput
 */

/**
 * A class as results name it: a number, a bigint past 2^53, or a string. `null` stands for
 * "no prediction", and comes only from the reader and from stored matrices.
 * @typedef {number | bigint | string | null} Label
 */

/**
 * A tensor of ONNX Runtime, Transformers.js or TensorFlow.js, or an Arrow vector.
 * @typedef {{ readonly data: ArrayLike<unknown>, readonly dims: readonly number[] }
 *   | { readonly shape: readonly number[], dataSync(): ArrayLike<unknown> }
 *   | { readonly nullCount: number, toArray(): unknown }} Tensor
 */

/**
 * One label a row: any typed array, or an array of numbers, strings or booleans. Rows of one label
 * each (N×1) and `{ data, columns: 1 }` are read the same way. In a mask or a list of batches,
 * each cell is a row.
 * @typedef {ArrayLike<LabelInput> | ArrayLike<ArrayLike<LabelInput>> | { data: ArrayLike<LabelInput>, columns: number }
 *   | Tensor | ArrayLike<Tensor> | ArrayLike<ArrayLike<ArrayLike<unknown>>>} Labels
 */

/**
 * Any number of labels a row: rows of 0/1 with a column a label, the same as `{ data, columns }`,
 * rows of label names, or a Set a row, which is the only way to list numeric ids.
 * @typedef {ArrayLike<ArrayLike<LabelInput> | ReadonlySet<LabelInput>> | { data: ArrayLike<LabelInput>, columns: number }} LabelSets
 */

/**
 * A model's confidence, higher for likelier: one finite number a row, or a column for each class
 * as rows or as `{ data, columns }`.
 * @typedef {ArrayLike<number> | ArrayLike<ArrayLike<number>> | { data: ArrayLike<number>, columns: number } | Tensor} Scores
 */

/**
 * One finite weight of 0 or more a row.
 * @typedef {ArrayLike<number | bigint | boolean> | Tensor} Weights
 */

/**
 * Which rows count, and for how much.
 * @typedef {object} RowOptions
 * @property {Weights} [sampleWeight] What each row counts for. Default: 1.
 * @property {LabelInput} [ignore] Rows with this true label are left out, as 255 is in a mask.
 *   Predicted on another row, it is a miss and no class.
 * @property {boolean} [flatten] Every cell of an array, or every item of a list, is a row.
 */

/**
 * How the classes' scores become one number.
 * - `'binary'`: the score of `posLabel` alone; at most two classes.
 * - `'micro'`: add up the classes' counts, then score once.
 * - `'macro'`: the plain mean of the classes' scores.
 * - `'weighted'`: their mean, weighted by each class's true rows.
 * - `'samples'`: the mean of the rows' scores; multi-label data only.
 * - `'none'`: one score a class.
 * @typedef {'binary' | 'micro' | 'macro' | 'weighted' | 'samples' | 'none'} Average
 */

/**
 * @template {Average} [A=Average]
 * @typedef {AverageOptions<A> & RowOptions} ScoreOptions
 */

/**
 * @template {Average} A
 * @typedef {object} AverageOptions
 * @property {A} [average] How the classes' scores become one number.
 * @property {ArrayLike<LabelInput>} [labels] The classes to score, in order. Default: every
 *   class on either side, sorted. Rows of other classes still count as mistakes against these.
 * @property {LabelInput} [posLabel] The positive class of `average: 'binary'`. Default: 1.
 * @property {number} [zeroDivision] The value of 0/0: 0 (the default), 1, or NaN, which also takes
 *   the class out of macro and weighted averages.
 */

/**
 * One number a class for `average: 'none'`, else one number.
 * @template {Average} A
 * @typedef {A extends 'none' ? number[] : number} Score
 */

/**
 * Something that a reader of the numbers should know.
 * @typedef {object} Note
 * @property {string} code Stable, for programs.
 * @property {string} message In English, for people.
 * @property {Record<string, unknown>} details The values in the message, for wording it anew.
 */

/**
 * One class against the rest.
 * @typedef {object} ClassReport
 * @property {Label} label
 * @property {number} tp Rows of this class, predicted as it.
 * @property {number} fp Rows of other classes, predicted as this one.
 * @property {number} fn Rows of this class, predicted as another.
 * @property {number} tn Rows of other classes, not predicted as this one.
 * @property {number} support Rows of this class: TP + FN.
 * @property {number} precision TP / (TP + FP).
 * @property {number} recall TP / (TP + FN).
 * @property {number} specificity TN / (TN + FP).
 * @property {number} f1 2 TP / (2 TP + FP + FN). Of a mask, it is the Dice coefficient.
 * @property {number} iou TP / (TP + FP + FN): intersection over union, or the Jaccard index.
 * @property {number} [fbeta] Present when the report was given `beta`.
 */

/**
 * @typedef {object} Averages
 * @property {number} precision
 * @property {number} recall
 * @property {number} f1
 * @property {number} iou
 * @property {number} [fbeta] Present when the report was given `beta`.
 * @property {number} support The true rows of the averaged classes.
 */

/**
 * Every score of one set of predictions. An undefined value is NaN, which JSON writes as `null`.
 * @typedef {object} Report
 * @property {number} total All rows, or their summed weight.
 * @property {number} accuracy The share of all rows that are right, whatever `labels` picks.
 * @property {number} balancedAccuracy The mean recall of the classes in the truth.
 * @property {number} mcc The Matthews correlation coefficient.
 * @property {number} kappa Cohen's kappa.
 * @property {number} [beta] The beta of each `fbeta`, if one was given.
 * @property {ClassReport[]} classes
 * @property {Averages} micro The scores of the classes' summed counts.
 * @property {Averages} macro The plain means of the classes' scores.
 * @property {Averages} weighted Their means, weighted by support.
 * @property {undefined} [samples] Only a `MultilabelReport` has it.
 * @property {number} f1OfMacroAverages The other "macro F1": the harmonic mean of macro precision
 *   and macro recall.
 * @property {boolean} microIsAccuracy Whether every label seen is averaged, which makes micro
 *   precision, recall and F1 equal accuracy.
 * @property {Note[]} notes Which values were 0/0, which classes are only ever predicted, and so on.
 */

/**
 * The report of multi-label data. `accuracy` is the share of rows whose labels are all right, and
 * `samples` holds the means of the rows' own scores.
 * @typedef {Omit<Report, 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples'> & { samples: Averages,
 *   hammingLoss: number, balancedAccuracy?: undefined, mcc?: undefined, kappa?: undefined }} MultilabelReport
 */

/**
 * The stored form of a confusion matrix. Every later release reads it.
 * @typedef {object} MatrixJSON
 * @property {1} version
 * @property {'counts' | 'weights'} kind `'weights'` once any weight or share has gone in.
 * @property {(number | string | null)[]} labels Numbers past 2^53 are decimal strings.
 * @property {[trueIndex: number, predIndex: number, count: number][]} cells The non-zero cells.
 * @property {true} [textLabels] Present when text labels could be taken for such numbers.
 */

export {};
