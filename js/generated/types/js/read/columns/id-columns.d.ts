import type { Profile } from './profile.js';
/** @import { Profile } from './profile.js' */
/** @param {Profile[][]} inputs */
export declare function findIds([first, second]: Profile[][]): Profile[] | undefined;
