export type RLine = {
    start: number;
    text: string;
    line: number;
};
/**
 * A matrix of one column.
 * @type {TextForm}
 */
export declare function rColumn(text: import("../bytes/text.js").Text): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
/** @type {TextForm} */
export declare function rVector(text: import("../bytes/text.js").Text, { isPair }: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
