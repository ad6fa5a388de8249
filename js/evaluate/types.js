// What `evaluate` takes and gives. Nothing here exists at run time.

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { BestThreshold } from '../metrics/best-threshold.js' */
/** @import { Masks } from '../read/types.js' */
/** @import { EntityReport, Mistakes } from '../entities/types.js' */
/** @import { Calibration, ConfidentMistake } from '../probabilities/confidence.js' */
/** @import { Goal } from '../wasm/ranking.js' */
/** @import { CountedModel, Dataset, Reading, ReadOptions } from '../read/types.js' */
/** @import { Comparison } from '../stats/compare.js' */
/** @import { Interval } from '../stats/intervals.js' */
/** @import { Label, LabelInput, MatrixJSON, MultilabelReport, Note, Report } from '../types.js' */
/** @import { FigureId } from './names.js' */

/**
 * What can change without reading the input again. A class may be given by its text.
 * @typedef {object} Settings
 * @property {LabelInput} [positive] The positive class.
 * @property {number} [threshold] Predict the positive class where `score >= threshold`.
 * @property {LabelInput[]} [classes] The only classes there are. Any other answer is invalid.
 * @property {LabelInput[]} [exclude] Classes left out of the averages. Mistakes with them count.
 * @property {number} [beta] Gives F-beta in the place of F1. Models are still compared by F1.
 * @property {number} [zeroDivision] The value of 0/0: 0 (the default), 1, or NaN.
 * @property {number} [minPrecision] Seeks the threshold with the most recall at this precision.
 * @property {number} [minRecall] Seeks that with the most precision at this recall.
 * @property {{ fp: number, fn: number }} [costs] Seeks that with the least cost.
 * @property {boolean} [compare] `false` skips the paired tests.
 * @property {string} [compared] The figure that models are ranked and compared by, such as
 *   `'weighted-f1'`. Default: the headline.
 * @property {number | string} [baseline] The model that the others are compared with, by its index
 *   or name. Default: the first.
 * @property {Bound | Bound[]} [failUnder] The least that the last model must score.
 * @property {boolean} [failIfWorse] Check that the last model is not worse than the baseline.
 */

/**
 * `'macro-f1=0.8'`, `'recall:spam=0.9'`, `{ 'macro-f1': 0.8 }`, or a number for the headline.
 * @typedef {string | number | Record<string, number>} Bound
 */

/** @typedef {ReadOptions & Settings} EvaluateOptions */

/**
 * A dataset, or as little of one as a stored matrix gives. `isWeighted` says of stored label sets
 * that their counts are sums of weights.
 * @typedef {{ models: Counts[], isWeighted?: boolean } & Partial<Omit<Dataset, 'models'>>} Evaluable
 */

/** @typedef {{ mean: number, sd: number }} Spread `sd` is the sample standard deviation. */
/** @typedef {(Report & { masks?: Masks }) | MultilabelReport | EntityReport} AnyReport */

/**
 * One number, with its 95% interval if it has one.
 * @typedef {object} Figure
 * @property {FigureId} id
 * @property {number} value
 * @property {number} [low]
 * @property {number} [high]
 * @property {Label} [label] The class that it is about.
 * @property {boolean} [isDice] Of masks, where F1 is called Dice.
 * @property {number} [beta] Of an F score that is not F1.
 * @property {number} [threshold] Where scores were cut to reach it.
 * @property {number} [k] Of a top-k accuracy.
 */

/**
 * The curves of one class, or without `label` their means over the classes in the truth.
 * @typedef {{ label?: Label, rocAuc: number, averagePrecision: number, bestThreshold?: OperatingPoint }} CurveSummary
 */

/**
 * `rounded` is a short threshold that gives the same predictions. With a `goal`, `reached` is false
 * if no threshold meets its bound, and the point is then the closest.
 * @typedef {BestThreshold & { rounded: number, goal?: Goal, reached?: boolean }} OperatingPoint
 */

/**
 * The bins are of `label`'s probability or, without it, of the chosen class's. `topK` maps each of
 * 2, 3 and 5 that is below the number of classes to its accuracy. Confidences among more than two
 * classes give only the calibration.
 * @typedef {Calibration & { label?: Label, logLoss?: number, brier?: number, topK: Record<string, number> }} Probabilities
 */

/** @typedef {ConfidentMistake & { line: number }} RowMistake */

/**
 * @template [Matrix=MatrixJSON]
 * @typedef {object} ModelEvaluation
 * @property {string} name
 * @property {Matrix | null} matrix `null` for multi-label data.
 * @property {AnyReport} report
 * @property {AnyReport} [allClasses] The report of every class, when some are excluded.
 * @property {{ precision: number, recall: number, f1: number, iou: number, fbeta?: number }} trueClasses The
 *   macro averages over the classes in the truth.
 * @property {{ rows: number, examples: Label[] }} invalid Answers that name no class.
 * @property {Figure[]} figures Every figure that applies, in the order to show them.
 * @property {Partial<Record<FigureId, Interval>>} [intervals] Unless the counts are weights.
 * @property {CurveSummary[]} [scores]
 * @property {Probabilities} [probabilities]
 * @property {RowMistake[]} [confidentMistakes] The ten wrong rows that it was surest of.
 * @property {Mistakes} [mistakes] For entities, the kinds of mistake.
 * @property {Report} [tokens] For entities that come as tags, the report token by token.
 * @property {GroupEvaluation<Matrix>[]} [groups]
 * @property {Spread & { headline?: Spread }} [acrossGroups] Of the groups' macro F1, and of their
 *   headline where that is another figure.
 */

/**
 * `headline` is the group's own value of the figure that leads. `isWorse` says that it is below
 * that of the other rows by more than chance.
 * @template [Matrix=MatrixJSON]
 * @typedef {ModelEvaluation<Matrix> & { headline: Figure, isWorse: boolean }} GroupEvaluation
 */

/**
 * @typedef {object} Compared
 * @property {string} modelA The baseline.
 * @property {string} modelB
 * @property {FigureId} id
 * @property {string} metric
 * @property {string} [average]
 * @property {Label} [posLabel]
 * @property {{ gained: ClassChange[], lost: ClassChange[] }} [classes] Those whose F1 moved most.
 */

/** @typedef {{ label: Label, a: number, b: number, difference: number }} ClassChange */
/** @typedef {Compared & Comparison} ModelComparison */

/**
 * @typedef {object} Check
 * @property {'failUnder' | 'failIfWorse'} gate
 * @property {string} model
 * @property {string} metric As `failUnder` spells it.
 * @property {number} value
 * @property {number} bound For `failIfWorse`, the baseline's score.
 * @property {boolean} passed
 * @property {string} message What was checked, and by how much it passed or failed.
 */

/**
 * Plain data. A number that is undefined (0/0) is `null`, and a label past 2^53 is text.
 * @template [Matrix=MatrixJSON]
 * @typedef {object} Evaluation
 * @property {Figure & { model: string }} headline The figure that leads, of the last model.
 * @property {Label} [positive]
 * @property {ModelEvaluation<Matrix>[]} models
 * @property {(Figure & { model: string, rank: number })[]} ranking Best first; empty for one model.
 * @property {ModelComparison[]} comparisons Each model against the baseline.
 * @property {Check[]} checks
 * @property {Note[]} notes Each report has further notes of its own.
 * @property {Reading} [reading]
 */

/**
 * An evaluation before `toPlain`: it holds the matrices themselves, NaN and bigints.
 * @typedef {Evaluation<ConfusionMatrix>} LiveEvaluation
 */

/**
 * A model's counts, or those of one of its groups, and the answers among them that name no class.
 * @typedef {Omit<CountedModel, 'groups'> & { invalid?: ModelEvaluation['invalid'],
 *   groups?: Counts[] }} Counts
 */

export {};
