import type { Context } from '../stages.js';
import type { Text } from '../bytes/text.js';
/** @type {TextForm} */
export declare function delimited(text: Text, context: Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
/**
 * A lone input that is no good table of any kind: reading it as one names the line at fault.
 * @type {TextForm}
 */
export declare function ragged(text: Text, context: Context): Promise<import("../stages.js").Table | undefined> | import("../stages.js").Table | undefined;
