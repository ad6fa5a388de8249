import { ConfusionMatrix } from '../../js/index.js';
import type { Formula } from './formulas.js';
export type Dispute = {
    labels: string[];
    /**
     * A text for each batch, a letter for each item.
     */
    truth: string[];
    predicted: string[];
    /**
     *   The working of each side. Its last formula gives that side's number.
     */
    sides: (pooled: ConfusionMatrix, batches: ConfusionMatrix[]) => Formula[][];
};
/** @satisfies {Record<string, Dispute>} */
export declare const DISPUTES: {
    macro: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides(matrix: ConfusionMatrix): Formula[][];
    };
    zero: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides: (matrix: ConfusionMatrix) => Formula[][];
    };
    stray: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides(matrix: ConfusionMatrix): Formula[][];
    };
    positive: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides: (matrix: ConfusionMatrix) => Formula[][];
    };
    batches: {
        labels: string[];
        truth: string[];
        predicted: string[];
        sides(pooled: ConfusionMatrix, batches: ConfusionMatrix[]): Formula[][];
    };
};
/**
 * @param {Dispute} dispute
 * @param {string[]} predicted
 */
export declare function settle({ labels, truth, sides }: Dispute, predicted: string[]): {
    pooled: ConfusionMatrix;
    sides: Formula[][];
};
