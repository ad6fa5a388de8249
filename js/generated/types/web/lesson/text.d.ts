/**
 * Puts values in the place of each `{name}`.
 * @param {string} text
 * @param {Record<string, number | string>} values
 */
export declare const fill: (text: string, values: Record<string, number | string>) => string;
/**
 * Makes `**a new term**` bold, gives TP, FP, FN and TN their colours, and keeps `a = b` on one line.
 * @param {string} text
 */
export declare const rich: (text: string) => (string | import("lit-html").TemplateResult<1>)[];
/**
 * A score that ends within four places is written in full, as on paper, and any other gets three.
 * So no tie is ever rounded, which schools and Python do differently.
 * @param {number} score
 */
export declare const placesOf: (score: number) => number;
/** @param {number} score */
export declare const showShort: (score: number) => string;
