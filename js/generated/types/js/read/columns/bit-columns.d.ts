import type { Profile } from './profile.js';
import type { Plan } from './roles.js';
import type { Context } from '../stages.js';
/** @import { Profile } from './profile.js' */
/** @import { Plan } from './roles.js' */
/** @import { Context } from '../stages.js' */
/**
 * @param {Profile[]} first
 * @param {Profile[]} second
 * @param {Context} context
 * @returns {Pick<Plan, 'truth' | 'models'> | undefined}
 */
export declare function findBits(first: Profile[], second: Profile[], { options, isPair }: Context): Pick<Plan, 'truth' | 'models'> | undefined;
