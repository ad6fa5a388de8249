/** @param {string} line */
export declare const isRule: (line: string) => boolean;
/** @type {TextForm} */
export declare function ruled(text: import("../bytes/text.js").Text, context: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
