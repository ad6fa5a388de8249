import { nothing } from 'lit';
import '../../matrix.js';
import type { Language } from '../../language.js';
import type { Exercise } from './generate.js';
import type { Question } from './solve.js';
/** @import { Language } from '../../language.js' */
/** @import { Exercise } from './generate.js' */
/** @import { Question } from './solve.js' */
export declare const styles: import("lit").CSSResult;
/**
 * @param {Exercise} exercise
 * @param {Language} language
 */
export declare function showTask(exercise: Exercise, language: Language): import("lit-html").TemplateResult<1>;
/**
 * The table or lists that go with the task, if any do.
 * @param {Exercise} exercise
 * @param {Language} language
 */
export declare function showGiven(exercise: Exercise, language: Language): typeof nothing | import("lit-html").TemplateResult<1>;
/**
 * A step that two answers share is written once, where it first comes.
 * @param {Question[]} questions
 */
export declare function showWorking(questions: Question[]): import("lit-html").TemplateResult<1>[];
