import type { Profile } from './profile.js';
import type { Context } from '../stages.js';
/**
 * @param {Profile[]} sides
 * @param {Profile[]} all
 * @param {Context} context
 */
export declare function findCount(sides: Profile[], all: Profile[], { notes }: Context): Profile | undefined;
/**
 * @param {Profile[]} sides
 * @param {Profile[]} all
 */
export declare function checkNotGrouped(sides: Profile[], all: Profile[]): void;
