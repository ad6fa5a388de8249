import type { Tally } from './tally.js';
import type { ClassReport, Label, Note } from './types.js';
import type { Outcomes } from './wasm/metrics.js';
export type Facts = {
    /**
     * Every class.
     */
    counted: Pick<Tally, 'labels' | 'outcomes'>;
    /**
     * The averaged classes.
     */
    classes: ClassReport[];
    /**
     * Theirs.
     */
    outcomes: Outcomes;
    /**
     * Labels that are not averaged.
     */
    leftOut: Label[];
    zeroDivision: number;
};
/**
 * @param {Facts} facts
 * @returns {Note[]}
 */
export declare function reportNotes(facts: Facts): Note[];
/**
 * @param {Facts} facts
 * @param {Record<'precision' | 'recall' | 'f1', number>} undefinedRows How many rows score 0/0.
 * @returns {Note[]}
 */
export declare function multilabelNotes(facts: Facts, undefinedRows: Record<'precision' | 'recall' | 'f1', number>): Note[];
