import type { Language } from '../language.js';
import type { Summary } from '../summary.js';
/**
 * @param {Summary} summary
 * @param {Language} language
 */
export declare function explain(summary: Summary, language: Language): string;
