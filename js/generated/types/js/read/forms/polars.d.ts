export declare const SHAPE: RegExp;
/** @type {TextForm} */
export declare function polars(text: import("../bytes/text.js").Text, context: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
