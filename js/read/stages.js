// What the reader's stages hand to each other. Nothing here exists at run time.

/** @import { Text } from './bytes/text.js' */
/** @import { Listed } from './sources.js' */
/** @import { Note } from '../types.js' */
/** @import { Axes, Dataset, Form, ReadOptions, SourceName } from './types.js' */

/**
 * A value as the input has it: text, or anything that JSON can hold. `null` is a value that the
 * format itself marks as missing, as `NaN` is in a pandas print.
 * @typedef {unknown} Cell
 */

/**
 * @typedef {object} Context
 * @property {ReadOptions} options
 * @property {boolean} isPair Whether each side has an input of its own.
 * @property {boolean} keepsPlainRows Whether `keepRows` holds even with one model and no scores.
 * @property {number} [totalBytes] Of all inputs, if it is known.
 * @property {Note[]} notes
 */

/**
 * One table that an input could be. A grammar offers every one that it finds, and weighs none.
 * Offering reads nothing past the head of a streamed input, and makes no note.
 * @typedef {Table & Candidacy} Grid
 */

/** @typedef {Listed & { grids: Grid[] }} Opened An input, with the grids that it could be. */
/** @typedef {Omit<Dataset, 'notes'>} BareDataset A dataset whose notes are still in the context. */
/** @typedef {(records: Cell[], options: ReadOptions) => Promise<BareDataset>} RecordReader */

/** @typedef {(text: Text, context: Context) => Grid[] | Promise<Grid[]>} Grammar */

/**
 * @typedef {object} Candidacy
 * @property {Evidence} evidence
 * @property {ReadOptions} options With these, no other grid of the input is offered.
 * @property {Note[]} notes To be given if this grid is taken.
 * @property {{ axes?: Axes, positive?: string }} [stated] What a program's output says of its matrix.
 * @property {object} [saved] An evaluation that was saved as JSON. The grid then has no rows.
 */

/**
 * What the text alone says for a grid. Its names and labels are for the weighing to judge.
 * @typedef {object} Evidence
 * @property {number} regularity From 0 to 1: the share of the head's rows that are as wide as the
 *   table. Titles above it and footnotes below it do not count.
 * @property {number} uncut From 0 to 1: the share of the head's cells that still hold what looks
 *   like a separator, a bracket or a quote. A CSV that is taken for a list has 1.
 * @property {number} unread Lines that are neither rows of the grid nor known to surround data.
 */

/**
 * Rows of cells.
 * @typedef {object} Table
 * @property {{ form: Form, separator?: string, sheet?: string, sheets?: string[] }} about
 * @property {Cell[][]} head The first rows, titles and blank rows included.
 * @property {boolean} isWhole Whether `head` is all of them. Such a table can be scanned any number
 *   of times; of an input's other tables only one can, once.
 * @property {boolean} [isTyped] The format tells text from numbers, so a string stays as written.
 * @property {string[]} [names] When the form names its columns itself; `[]` for no names.
 * @property {boolean} [isList] A blank row is then a missing value.
 * @property {Tensor} [tensor] The array whose items these are. It is read in place of a scan.
 * @property {boolean} [isFloat32] Thresholds are compared in the scores' own type.
 * @property {(most: number) => Promise<Cell[][]>} [all] Every row; none if there are over `most`.
 *   A form that cannot hold a long matrix does without.
 * @property {(layout: Layout, wants: Want[]) => Scan} scan
 */

/**
 * @typedef {object} Tensor
 * @property {readonly number[]} shape
 * @property {(count: number) => Promise<ArrayLike<unknown>>} next So many more items, in row order.
 */

/**
 * Where a table's data is.
 * @typedef {object} Layout
 * @property {SourceName} input
 * @property {number} start The first row of data, as an index into the head.
 * @property {string[]} names One for each column; empty where it has none.
 * @property {'none' | 'known' | 'guessed'} header
 * @property {number} leastWidth Rows may lack the unnamed columns at the end.
 * @property {Cell[][]} sample The head's rows of data.
 */

/**
 * A column to read: labels and ids become codes, and numbers become doubles.
 * @typedef {object} Want
 * @property {number} index
 * @property {string} name
 * @property {'label' | 'id' | 'number'} kind
 * @property {boolean} [isOptional] The counts do not depend on it, so it causes no refusal.
 */

/**
 * @typedef {object} Scan
 * @property {Cell[][]} spellings For each want, what its codes stand for. They grow with each batch.
 * @property {AsyncGenerator<Batch>} batches
 */

/**
 * Some rows, valid until the next batch is asked for. A missing number is NaN.
 * @typedef {object} Batch
 * @property {Uint32Array} lines
 * @property {(Uint32Array | Float64Array)[]} columns For each want.
 */

export {};
