export type SplitRow = {
    cells: string[];
    line: number;
    offset: number;
};
/**
 * The rows at the start of some bytes as text, up to the first broken one.
 * @param {Uint8Array} bytes
 * @param {{ separator: string, isLast: boolean, line: number, mostRows: number }} how
 * @returns {{ rows: SplitRow[], offset: number, line: number }} With the place after those rows.
 */
export declare function split(bytes: Uint8Array, { separator, isLast, line, mostRows }: {
    separator: string;
    isLast: boolean;
    line: number;
    mostRows: number;
}): {
    rows: SplitRow[];
    offset: number;
    line: number;
};
