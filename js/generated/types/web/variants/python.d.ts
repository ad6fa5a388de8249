import type { Language } from '../language.js';
import type { Summary, VariantName } from '../summary.js';
/**
 * @param {VariantName} name
 * @param {Summary} summary
 * @param {Language} language
 */
export declare function pythonCall(name: VariantName, summary: Summary, language: Language): string;
