/** @type {TextForm} */
export declare function logged(text: import("../bytes/text.js").Text, context: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
/**
 * `True: cat` and `Predicted: dog`, each on a line of its own.
 * @type {TextForm}
 */
export declare function takingTurns(text: import("../bytes/text.js").Text, context: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
