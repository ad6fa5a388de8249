import type { Context } from '../stages.js';
import type { Text } from '../bytes/text.js';
/**
 * @param {Text} text
 * @param {Context} context
 * @returns {Promise<Text>}
 */
export declare function asPasted(text: Text, { isPair }: Context): Promise<Text>;
