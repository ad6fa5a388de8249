import type { Text } from '../text.js';
/** @type {TextForm} */
export declare function json(text: Text, context: import("../stages.js").Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
/** @type {TextForm} */
export declare function jsonLines(text: Text): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
