/**
 * Its index plays no part, as in scikit-learn.
 * @type {TextForm}
 */
export declare function series(text: import("../bytes/text.js").Text, context: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
