import { F1Error } from '../errors.js';
/**
 * Refuses unknown options: a misspelt one that was ignored would give a believable wrong number.
 * @template {object} T
 * @param {T | undefined} options
 * @param {readonly string[]} known
 * @returns {Partial<T>}
 */
export declare function checkOptions<T extends object>(options: T | undefined, known: readonly string[]): Partial<T>;
/**
 * @param {string} option
 * @param {unknown} value
 * @param {string} wanted
 */
export declare function badOption(option: string, value: unknown, wanted: string): F1Error;
/**
 * @template T
 * @param {string} option
 * @param {unknown} value
 * @param {readonly T[]} choices
 * @returns {T}
 */
export declare function checkChoice<T>(option: string, value: unknown, choices: readonly T[]): T;
/** @param {unknown} [value] */
export declare function checkZeroDivision(value?: unknown): number;
/** @param {unknown} beta */
export declare function checkBeta(beta: unknown): number;
/** @param {unknown} [level] */
export declare function checkLevel(level?: unknown): number;
