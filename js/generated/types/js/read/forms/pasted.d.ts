import type { Context } from '../stages.js';
import type { Text } from '../bytes/text.js';
/**
 * @param {Text} text
 * @param {Context} context
 * @returns {Promise<Text>}
 */
export declare function asPasted(text: Text, { isPair }: Context): Promise<Text>;
/**
 * For text of no known form, since some forms take names and values from their prompts.
 * @param {Text} text
 */
export declare function belowPrompts(text: Text): Promise<Text | undefined>;
