import type { Table } from '../stages.js';
/**
 * Both sides in one text: a line each, or a line for each named list.
 * @type {TextForm}
 */
export declare function twoLines(text: import("../bytes/text.js").Text, context: import("../stages.js").Context): Promise<Table | undefined> | Table | undefined;
/**
 * Rows with the names above them, or at their starts.
 * @type {(...given: Parameters<typeof rowTable>) => Table}
 */
export declare function tableEitherWay(about: {
    form: import("../types.js").Form;
    separator?: string;
    sheet?: string;
    sheets?: string[];
}, rows: unknown[][], lineOf: (index: number) => number, context: import("../stages.js").Context, runAt: ((index: number) => import("../tables/fold.js").Run | undefined) | undefined): Table;
