import '../formula.js';
import type { Language } from '../language.js';
import type { Summary, Variant } from '../summary.js';
/**
 * @param {Variant} variant
 * @param {Summary} summary
 * @param {Language} language
 */
export declare function working({ name, value }: Variant, { report, positive, beta, zeroDivision }: Summary, language: Language): import("lit-html").TemplateResult<1>;
