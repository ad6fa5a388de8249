// What the page and its worker say to each other. Nothing here exists at run time.

/** @import { Mistakes } from '../../js/entities/types.js' */
/** @import { Evaluable, LiveEvaluation, Settings } from '../../js/evaluate/types.js' */
/** @import { Label } from '../../js/index.js' */
/** @import { KeptSentences, ReadOptions, Rows } from '../../js/read/types.js' */
/** @import { Order, Shares } from '../../js/format/matrix/grid.js' */
/** @import { About } from '../../web/share-link.js' */

/** @typedef {'yTrue' | 'yPred'} BoxName */
/** @typedef {Partial<Record<BoxName, string | File[]>>} Boxes */

/**
 * What to read. `newest` is a box that has just changed, and so may now hold both sides.
 * @typedef {{ boxes: Boxes, options: ReadOptions, newest?: BoxName } | { link: string }} Request
 */

/**
 * How the user looks at the data. Classes are named by their labels as text.
 * @typedef {object} View
 * @property {Settings} settings They go to the evaluation as they are.
 * @property {number} [model] The index of the model in sight.
 * @property {string} [group] The group that the matrix and its scores are narrowed to.
 * @property {string} [selected] The class whose four regions are shown.
 * @property {Shares} [shares]
 * @property {Order} [order]
 * @property {string} [scored] The class whose curves are shown.
 * @property {{ truth: Label, predicted: Label }} [cell] The cell whose rows are shown.
 * @property {number} [onlyRight] Of the baseline (0) and its rival (1), the one whose rows are shown
 *   where the other is wrong.
 * @property {boolean} [showsInvalid] The rows with invalid answers are shown.
 * @property {Opened} [opened] The entities whose sentences are shown.
 * @property {string} [elsewhere] A number from another tool.
 */

/**
 * A kind of mistake or a cell of the matrix of types, and how many of its entities to show.
 * @typedef {{ kind?: keyof Mistakes, cell?: { truth: Label, predicted: Label }, most: number }} Opened
 */

/**
 * What was read.
 * @typedef {object} Loaded
 * @property {Evaluable} dataset
 * @property {Boxes} boxes Those that were used.
 * @property {ReadOptions} options
 * @property {() => Promise<Rows | undefined>} [allRows] Plain labels are read again when they are
 *   first asked for: keeping them would double the time to the first result.
 * @property {() => Promise<KeptSentences | undefined>} [allSentences] The same for entities.
 * @property {View} [view] The one that a link holds.
 * @property {About} [about] What a link says of itself.
 */

/**
 * What the worker's parts and calls are given. `model` is the index of the model in sight.
 * @typedef {Loaded & { view: View, model: number, evaluation: LiveEvaluation }} Scene
 */

export {};
