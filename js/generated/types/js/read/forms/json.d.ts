/** @type {TextForm} */
export declare function json(text: import("../bytes/text.js").Text, context: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
/**
 * One string a line reads as a plain list, unless it has escapes.
 * @type {TextForm}
 */
export declare function jsonStrings(text: import("../bytes/text.js").Text): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
