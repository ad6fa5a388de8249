// What `read` takes and gives. Nothing here exists at run time.

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { Entity, EntityFacts, EntityReport, Match, Scheme } from '../entities/types.js' */
/** @import { Label, LabelInput, MultilabelReport, Note, Report, Tensor } from '../types.js' */

/**
 * Text (the content, never a path), bytes, a Blob or File, a web or Node stream, or an array of
 * labels, rows or records. One side of two may also be a tensor.
 * @typedef {string | readonly unknown[] | Tensor | ArrayBuffer | ArrayBufferView | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>} Source
 */

/**
 * One source that holds everything, or one for each side. When one of the two is left out or is
 * blank text, the other is read alone. Each of `runs` is a model; without `yTrue`, each holds its own
 * truth. `files` are runs if each holds both sides, and otherwise the first is the truth.
 * @typedef {Source | { yTrue?: Source, yPred?: Source, runs?: Record<string, Source>, files?: Record<string, Source> }} Sources
 */

/**
 * Which source something is about. A lone source is `'yTrue'`, unless it was given as `yPred`.
 * Notes and errors have it as `details.input`, and the line (from 1) as `details.line`, when one
 * input or line is the cause.
 * @typedef {'yTrue' | 'yPred'} InputName
 */

/** @typedef {InputName | (string & {})} SourceName A run, and one of three or more files, goes by its name. */

/**
 * A column's name, or its position from 1. With two inputs, `true` is looked up in the first,
 * `pred` and `score` in the second, `id` in both, and `count` and `weight` in either.
 * @typedef {string | number} ColumnChoice
 */

/**
 * Each option but the last three overrides a guess, and has the same name on the command line.
 * `undefined` means "guess".
 * @typedef {object} ReadOptions
 * @property {ColumnChoice} [true] The column of true labels.
 * @property {ColumnChoice | ColumnChoice[]} [pred] The predictions: a column for each model, or
 *   `[]` for none.
 * @property {ColumnChoice | ColumnChoice[]} [score] The scores: one column, one for each class, or
 *   `[]` for none.
 * @property {ColumnChoice | false} [count] How many rows each row stands for; `false` for one each.
 * @property {ColumnChoice | false} [weight] Sample weights; `false` ignores `sample_weight`.
 * @property {ColumnChoice | ColumnChoice[] | false} [id] What tables are joined on; `false` pairs by position.
 * @property {ColumnChoice | ColumnChoice[]} [by] The columns to group by.
 * @property {ColumnChoice | false} [model] The column that tells the models of a long table apart;
 *   `false` takes all rows as one model's.
 * @property {ColumnChoice} [unit] The column of rows that belong together, such as a patient.
 * @property {Record<string, LabelInput>} [rename] New names for labels, on both sides.
 * @property {Record<string, LabelInput> | false} [recode] The true class that a predicted label stands
 *   for; `false` scores the sides as they are, even if they look differently coded.
 * @property {LabelInput} [ignore] Rows with this true label are left out. Predicted, it is a miss.
 * @property {boolean} [flatten] Each item of a row's lists is a row.
 * @property {number} [skip] How many rows stand above the table or its header.
 * @property {LabelInput} [positive] The positive class, which a lone score column belongs to.
 * @property {number} [threshold] Predict the positive class where `score >= threshold`.
 * @property {boolean} [logits] The scores are logits, and become probabilities; or (`false`) they are
 *   taken as they are.
 * @property {boolean} [confidence] A lone score beside predictions is the confidence in the predicted
 *   label; or (`false`) it is the positive class's score.
 * @property {LabelInput[]} [labels] The classes' order. It also names the classes of unnamed score
 *   columns and of a bare matrix.
 * @property {'wrong' | 'drop'} [missing] What a row with no prediction is. Default: `'wrong'`.
 * @property {boolean} [multilabel] Read rows of 0/1, and cells such as `a;b`, as label sets.
 * @property {boolean} [entities] Whether labels such as `B-PER` are the tags of entities.
 * @property {Scheme} [scheme] Read tags strictly, by this scheme.
 * @property {Match} [match] What a right entity shares with the true one. Default: `'exact'`.
 * @property {Axes} [matrix] The input is a finished matrix, laid out this way.
 * @property {boolean} [header] Whether the first row names the columns.
 * @property {string} [separator] The one ASCII character between cells.
 * @property {'lines' | 'list' | 'delimited' | 'words' | 'gaps' | 'columns'} [form] How text is cut:
 *   a label a line; labels along lines; a table with a separator; a table cut at each space, at wide
 *   gaps, or where all lines have a space.
 * @property {boolean} [quotes] Whether a quote encloses a cell, or is a plain character.
 * @property {boolean} [transpose] Whether each row of the input is a column of the table.
 * @property {string} [records] The path of the list of records in a JSON document.
 * @property {string | number} [sheet] A workbook's sheet, by name or position from 1.
 * @property {string} [encoding] A name that `TextDecoder` knows. Default: `'utf-8'`.
 * @property {boolean | number} [keepRows] Also give `rows`. A number is the most values (labels and
 *   scores) to keep: a larger input gives no `rows`, and the note `rows-not-kept`.
 * @property {(progress: Progress) => void} [onProgress] Called after each megabyte or so.
 * @property {AbortSignal} [signal] Stops the reading, which then rejects with the signal's reason.
 */

/**
 * @typedef {object} Progress
 * @property {number} bytes Taken from the sources so far.
 * @property {number | undefined} totalBytes Unknown for a stream.
 */

/** @typedef {'truth-in-rows' | 'truth-in-columns'} Axes */

/**
 * What the sources hold: counts, and no score.
 * @typedef {object} Dataset
 * @property {CountedModel[]} models One or more, all on the same truth.
 * @property {Label[]} labels Every model's classes, in order, without `null`.
 * @property {Note[]} notes What was left out, merged, joined or guessed; the gravest first.
 * @property {Reading} reading How the input was read, and the kind of task.
 * @property {Rows} [rows] With `keepRows`, unless the input was a finished matrix.
 * @property {import('../evaluate/types.js').Evaluation} [saved] The saved evaluation that the counts come from.
 * @property {KeptSentences} [sentences] What `keepRows` keeps of entities.
 */

/**
 * Each array has an entry for each sentence. The sides are arguments for `entityReport`.
 * @typedef {object} KeptSentences
 * @property {(string[] | Entity[])[]} truth Tags or spans.
 * @property {(string[] | Entity[])[][]} predictions For each model.
 * @property {(string[] | string | undefined)[]} words Tokens, or text whose characters spans count.
 * @property {number[]} lines Where each starts in the input of true labels.
 */

/**
 * @typedef {object} CountedModel
 * @property {string} name Its run's or its column's name, or else `'model'`, `'model 2'`, …
 * @property {ConfusionMatrix | null} matrix `null` for multi-label data and for `outcomes`.
 * @property {CountedSets} [sets] For multi-label data.
 * @property {import('../metrics/report.js').GivenOutcomes} [outcomes] When only each class's TP, FP, FN and TN were given.
 * @property {Group[]} [groups] With `by`. Every model has the same groups, in the same order.
 * @property {EntityFacts} [entities] For entities. `matrix` then pairs their types, with "none" last.
 * @property {Masks} [masks]
 * @property {ConfusionMatrix} [tokens] The tags of entities, token by token.
 * @property {import('../stats/units.js').Units | null} [units] The outcomes of each sentence or image, for
 *   intervals and tests. `null` when rows come in units that are no longer known.
 */

/** @typedef {Pick<CountedModel, 'matrix' | 'sets'>} Counts */
/** @typedef {{ images: number, shape: number[] }} Masks How many there are, and the shape of one. */
/** @typedef {Counts & { name: string }} Group With only the classes that it has. */

/**
 * Each pair of label sets once, with what its rows count for: the arguments of any metric.
 * @typedef {object} CountedSets
 * @property {Set<NonNullable<Label>>[]} yTrue
 * @property {Set<NonNullable<Label>>[]} yPred
 * @property {number[]} sampleWeight
 * @property {NonNullable<Label>[]} labels
 */

/**
 * Apart from the models' matrices (send their `toJSON()`), it survives `structuredClone`.
 * @typedef {object} ReadResult
 * @property {Model[]} models One or more.
 * @property {Note[]} notes What was left out, merged, joined or guessed; the gravest first. Each
 *   report has further notes of its own.
 * @property {Reading} reading How the input was read.
 * @property {Rows} [rows] With `keepRows`, unless the input was a finished matrix.
 */

/**
 * @typedef {object} Model
 * @property {string} name Its column's name, or else `'model'`, `'model 2'`, …
 * @property {ConfusionMatrix | null} matrix `null` for multi-label data.
 * @property {Report | MultilabelReport | EntityReport} report
 */

/**
 * @typedef {object} Reading
 * @property {'labels' | 'scores' | 'counted-pairs' | 'matrix' | 'outcomes' | 'multilabel' | 'entities' | 'masks'} kind `'scores'` when
 *   the predictions were made from scores.
 * @property {InputReading[]} inputs One for each source.
 * @property {number} rowsRead Rows of data, without headers, blank rows and totals.
 * @property {number} rowsUsed Those that the first model counts.
 * @property {string[]} [by] The columns that the rows are grouped by.
 * @property {Axes} [axes] How a finished matrix was laid out. Results always have truth in rows.
 * @property {Label} [positive] The positive class: the one given, the one that a lone score column
 *   names, or 1 when the classes are 0/1, ±1 or booleans.
 * @property {number} [threshold] Where a lone score column was cut.
 */

/**
 * `'list'` is one label a line or labels on one line; `'printout'` is from Python, NumPy, torch,
 * pandas or R; `'delimited'` is CSV and its kin; `'aligned'` is columns set apart by spaces;
 * `'json'` is also an array in memory;
 * `'ruled'` is Markdown and the boxes of SQL shells and polars; `'outcomes'` is `TP=30 FP=10 …`.
 * @typedef {'list' | 'printout' | 'delimited' | 'aligned' | 'ruled' | 'json' | 'json-lines' | 'conll' | 'npy' | 'xlsx' | 'parquet' | 'outcomes'} Form
 */

/**
 * @typedef {object} InputReading
 * @property {SourceName} input
 * @property {Form} form
 * @property {boolean} header Whether the columns have names.
 * @property {Column[]} columns None for a finished matrix.
 * @property {string[][]} preview The first rows of data, a cell for each of `columns`.
 * @property {string} [separator]
 * @property {string} [sheet] The sheet that was read.
 * @property {string[]} [sheets] All of the workbook's sheets.
 */

/** @typedef {'true' | 'pred' | 'score' | 'count' | 'weight' | 'id' | 'by' | 'model' | 'unit'} Role */

/**
 * Every error that comes after the columns were found lists them as `details.columns`, and their
 * first rows by input as `details.previews`, so that a page can offer the choice.
 * @typedef {object} Column
 * @property {SourceName} input
 * @property {string} name Empty when it has none.
 * @property {number} position From 1.
 * @property {Role | null} role The option that would pick it; `null` when it is not used.
 * @property {boolean} [isGroup] It has few enough values to group by.
 */

/**
 * The rows that were counted, in the order of the true labels. Each array has one entry a row.
 * @typedef {object} Rows
 * @property {number} length
 * @property {Label[]} labels What the codes stand for: every model's classes, then `null` if some
 *   row has no prediction. With `missing: 'drop'`, a model's matrix leaves out its own `null` rows,
 *   and rows that no model predicts are not here.
 * @property {Set<Label>[]} [sets] For multi-label data the codes index this list instead, and
 *   `labels` is every class. `Array.from(truth, (code) => sets[code])` is input for any metric.
 * @property {Int32Array} truth Codes.
 * @property {Int32Array[]} predictions Codes, for each model.
 * @property {number[]} [dropped] With `missing: 'drop'`: the codes that stand for no prediction.
 * @property {(Scores | null)[]} scores For each model.
 * @property {Record<number, Float64Array>} [confidences] By model, the probability of each row's
 *   predicted class, where there are more than two and the others have no score.
 * @property {Float64Array} [weights] Sample weights, or the counts of counted pairs.
 * @property {Int32Array} [groups] With `by`: indexes into a model's `groups`.
 * @property {Int32Array} [units] With `unit`: equal for the rows of one unit.
 * @property {Uint32Array} lines Where each row starts in the input of true labels, from 1: its line,
 *   or its place in the list when rows have no line of their own.
 */

/**
 * Finite scores, row after row. One column is the score of `labels[0]` in a task of two classes.
 * @typedef {object} Scores
 * @property {Float64Array | Float32Array} data
 * @property {number} columns
 * @property {Label[]} labels The class of each column.
 */

export {};
