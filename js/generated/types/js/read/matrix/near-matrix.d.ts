import type { Grid } from './find.js';
import type { Cell } from '../stages.js';
import type { Axes } from '../types.js';
/** @import { Grid } from './find.js' */
/** @import { Cell } from '../stages.js' */
/** @import { Axes } from '../types.js' */
/**
 * Names the fault. Axes that are named unalike, as `Test +` and `Disease +` are, pair in order
 * once the user says which is the truth.
 * @param {Cell[][]} given
 * @param {Axes} [axes]
 * @returns {Grid | undefined}
 */
export declare function nearMatrix(given: Cell[][], axes?: Axes): Grid | undefined;
