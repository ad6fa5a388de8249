import type { Label, Note } from '../../types.js';
/** Classes are text until all are known, since one word among numbers makes them all text. */
export declare class Classes {
    #private;
    /** @param {[text: string, rows: number][]} truths From `spell`. */
    constructor(truths: [text: string, rows: number][]);
    get trueClasses(): string[];
    /**
     * @param {string} text
     * @returns {string | null} `null` if it is missing.
     */
    ofTruth(text: string): string | null;
    /**
     * @param {string} text
     * @param {number} rows How many counted rows have it.
     */
    ofPrediction(text: string, rows: number): string | null;
    /** @param {unknown} label As an option gives it. */
    ofOption(label: unknown): string;
    /**
     * Settles whether the labels are numbers or text.
     * @param {Iterable<string>} names Classes besides the true ones.
     */
    include(names: Iterable<string>): void;
    /**
     * @param {string | null} name
     * @returns {Label}
     */
    labelOf(name: string | null): Label;
    /** @param {Iterable<string>} names */
    labelsOf(names: Iterable<string>): Label[];
    /** @returns {Note[]} */
    notes(): Note[];
}
