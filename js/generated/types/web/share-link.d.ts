import { ConfusionMatrix } from '../js/index.js';
export type View = {
    /**
     * The index of the model in sight.
     */
    model?: number;
    positive?: string;
    selected?: string;
    /**
     * Classes that are left out of the averages.
     */
    excluded?: string[];
    shares?: 'all' | 'true' | 'pred';
    order?: 'given' | 'name' | 'size';
    beta?: number;
    zeroDivision?: '0' | '1' | 'nan';
};
export type Shared = {
    models: {
        name: string;
        matrix: ConfusionMatrix;
    }[];
    view: View;
};
/** @import { MatrixJSON } from '../js/index.js' */
/**
 * How the counts are looked at. Classes are named by their labels as text.
 * @typedef {object} View
 * @property {number} [model] The index of the model in sight.
 * @property {string} [positive]
 * @property {string} [selected]
 * @property {string[]} [excluded] Classes that are left out of the averages.
 * @property {'all' | 'true' | 'pred'} [shares]
 * @property {'given' | 'name' | 'size'} [order]
 * @property {number} [beta]
 * @property {'0' | '1' | 'nan'} [zeroDivision]
 */
/** @typedef {{ models: { name: string, matrix: ConfusionMatrix }[], view: View }} Shared */
export declare const MAX_LINK_LENGTH = 500000;
/**
 * @param {{ models: { name?: string, matrix: ConfusionMatrix }[], view?: View }} shared
 * @returns {string} A fragment, with its `#`.
 */
export declare function encodeLink({ models, view }: {
    models: {
        name?: string;
        matrix: ConfusionMatrix;
    }[];
    view?: View;
}): string;
/** @param {string} fragment */
export declare const isShareLink: (fragment: string) => boolean;
/**
 * @param {string} fragment With its `#`.
 * @returns {Shared | undefined} Nothing, if the fragment is not a share link at all.
 */
export declare function decodeLink(fragment: string): Shared | undefined;
