import type { Note } from '../types.js';
import type { Form, InputName, ReadOptions } from './types.js';
export type Cell = unknown;
export type Context = {
    options: ReadOptions;
    /**
     * Whether each side has an input of its own.
     */
    isPair: boolean;
    /**
     * Whether `keepRows` holds even with one model and no scores.
     */
    keepsPlainRows: boolean;
    notes: Note[];
};
export type Table = {
    about: {
        form: Form;
        separator?: string;
        sheet?: string;
        sheets?: string[];
    };
    /**
     * The first rows, titles and blank rows included.
     */
    head: Cell[][];
    /**
     * Whether `head` is all of them.
     */
    isWhole: boolean;
    /**
     * When the form names its columns itself; `[]` for no names.
     */
    names?: string[];
    /**
     * A blank row is then a missing value.
     */
    isList?: boolean;
    /**
     * A list with a label a line, as a copied column is.
     */
    isByLine?: boolean;
    /**
     * Thresholds are compared in the scores' own type.
     */
    isFloat32?: boolean;
    /**
     * Every row; none if there are over `most`.
     */
    all: (most: number) => Promise<Cell[][]>;
    scan: (layout: Layout, wants: Want[]) => Scan;
};
export type Layout = {
    input: InputName;
    /**
     * The first row of data, as an index into the head.
     */
    start: number;
    /**
     * One for each column; empty where it has none.
     */
    names: string[];
    header: 'none' | 'known' | 'guessed';
    /**
     * Rows may lack the unnamed columns at the end.
     */
    leastWidth: number;
    /**
     * The head's rows of data.
     */
    sample: Cell[][];
};
export type Want = {
    index: number;
    name: string;
    kind: 'label' | 'id' | 'number';
    /**
     * The counts do not depend on it, so it causes no refusal.
     */
    isOptional?: boolean;
};
export type Scan = {
    /**
     * For each want, what its codes stand for. They grow with each batch.
     */
    spellings: Cell[][];
    batches: AsyncGenerator<Batch>;
};
export type Batch = {
    lines: Uint32Array;
    /**
     * For each want.
     */
    columns: (Uint32Array | Float64Array)[];
};
/** @import { Note } from '../types.js' */
/** @import { Form, InputName, ReadOptions } from './types.js' */
/**
 * A value as the input has it: text, or anything that JSON can hold.
 * @typedef {unknown} Cell
 */
/**
 * @typedef {object} Context
 * @property {ReadOptions} options
 * @property {boolean} isPair Whether each side has an input of its own.
 * @property {boolean} keepsPlainRows Whether `keepRows` holds even with one model and no scores.
 * @property {Note[]} notes
 */
/**
 * What every form becomes.
 * @typedef {object} Table
 * @property {{ form: Form, separator?: string, sheet?: string, sheets?: string[] }} about
 * @property {Cell[][]} head The first rows, titles and blank rows included.
 * @property {boolean} isWhole Whether `head` is all of them.
 * @property {string[]} [names] When the form names its columns itself; `[]` for no names.
 * @property {boolean} [isList] A blank row is then a missing value.
 * @property {boolean} [isByLine] A list with a label a line, as a copied column is.
 * @property {boolean} [isFloat32] Thresholds are compared in the scores' own type.
 * @property {(most: number) => Promise<Cell[][]>} all Every row; none if there are over `most`.
 * @property {(layout: Layout, wants: Want[]) => Scan} scan
 */
/**
 * Where a table's data is.
 * @typedef {object} Layout
 * @property {InputName} input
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
