import type { Label, MatrixJSON } from '../../types.js';
import type { Classes } from './classes.js';
import type { Pairs } from '../counts/pairs.js';
import type { Context } from '../stages.js';
import type { Model } from '../types.js';
export type Meaning = string | string[] | null | undefined;
export type CodedModel = {
    name: string;
    /**
     * By code.
     */
    classes: Meaning[];
    /**
     * How many rows each pair of codes has.
     */
    pairs: Pairs;
    /**
     * What they count for.
     */
    weights: Pairs;
    input?: string;
};
export type Coded = {
    truth: Meaning[];
    models: CodedModel[];
    always?: string[];
};
/**
 * @param {Coded} coded
 * @param {Classes} classes
 * @param {{ kind: MatrixJSON['kind'], keepsEmpty?: boolean, isMultilabel?: boolean }} how `keepsEmpty`
 *   keeps the classes that have no row.
 * @param {Context} context
 * @returns {{ models: Model[], labels: Label[], positive: Label | undefined }}
 */
export declare function buildModels({ truth, models, always }: Coded, classes: Classes, how: {
    kind: MatrixJSON['kind'];
    keepsEmpty?: boolean;
    isMultilabel?: boolean;
}, context: Context): {
    models: Model[];
    labels: Label[];
    positive: Label | undefined;
};
export type Builder = (sides: Meaning[][], pairs: Pairs, labels: Label[], classes: Classes, kind: MatrixJSON['kind']) => Omit<Model, 'name'>;
/** @type {(names: Meaning, classes: Classes) => Set<NonNullable<Label>>} */
export declare const setOf: (names: Meaning, classes: Classes) => Set<NonNullable<Label>>;
