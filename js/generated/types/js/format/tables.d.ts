export type Table = {
    header: string[];
    groups: string[][][];
};
/** @param {Table} table */
export declare function csvTable({ header, groups }: Table): string;
/** @param {Table} table */
export declare function markdownTable({ header, groups }: Table): string;
/**
 * A plain `tabular`, so that it needs no package.
 * @param {Table} table
 */
export declare function latexTable({ header, groups }: Table): string;
