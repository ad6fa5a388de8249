import { EXERCISES } from '../words/exercises.js';
import type { Language } from '../../language.js';
import type { Formula } from '../formulas.js';
import type { Exercise } from './generate.js';
export type Slip = keyof typeof EXERCISES.en.slips;
export type Question = {
    name: string;
    answer: number;
    isCount?: boolean;
    slips: Partial<Record<Slip, number>>;
    working: (Formula | string)[];
};
/**
 * @param {Exercise} exercise
 * @param {Language} language
 * @returns {Question[]}
 */
export declare function questionsOf(exercise: Exercise, language: Language): Question[];
