import type { Cell, Context, Table } from '../stages.js';
import type { Form } from '../types.js';
export type Field = {
    name: string;
    path: string[];
};
export type List = {
    name: string;
    cells: Cell[];
};
/**
 * @param {unknown} value
 * @returns {value is Record<string, Cell>}
 */
export declare function isRecord(value: unknown): value is Record<string, Cell>;
/**
 * The columns that some values make: nested records give `a.b`, and lists of scores `a[0]`.
 * @param {Cell[]} values
 * @param {Field} [parent]
 * @returns {Field[]}
 */
export declare function fieldsOf(values: Cell[], parent?: Field): Field[];
/** @type {(record: any, field: Field) => Cell} */
export declare function valueAt(record: any, { path }: Field): unknown;
/**
 * Lists side by side. One of another length, such as the class names, is left out.
 * @param {List[]} lists
 * @param {Form} form
 * @returns {Table}
 */
export declare function tableOfLists(lists: List[], form: Form): Table;
/**
 * @param {unknown} value
 * @param {Form} form
 * @param {Context} context
 * @returns {Table}
 */
export declare function tableOfValue(value: unknown, form: Form, context: Context): Table;
/**
 * @param {Cell} value
 * @returns {value is Cell[][]}
 */
export declare function isSquare(value: Cell): value is Cell[][];
/**
 * Matrices one after another would read as two sides with sets of labels.
 * @type {(values: Cell[], context: Context) => void}
 */
export declare function checkNotMatrices(values: unknown[], { isPair, options }: Context): void;
