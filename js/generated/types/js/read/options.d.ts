import type { ReadOptions } from './types.js';
export type Rule = [isGood: (value: any) => boolean, wanted: string];
/**
 * @param {ReadOptions} [given]
 * @returns {ReadOptions}
 */
export declare function checkReadOptions(given?: ReadOptions): ReadOptions;
