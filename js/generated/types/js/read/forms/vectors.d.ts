export type RLine = {
    start: number;
    text: string;
    line: number;
};
/** @type {TextForm} */
export declare function rVector(text: import("../bytes/text.js").Text): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
/**
 * A pandas Series. Its index plays no part, as in scikit-learn.
 * @type {TextForm}
 */
export declare function series(text: import("../bytes/text.js").Text, context: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
