import { MatrixWidget } from './matrix-widget.js';
/** Each score's formula, and the kind of mistake that it counts. */
declare const SCORES: {
    readonly precision: {
        readonly formula: (terms: import("./words/terms.js").Terms, scores: import("../../js/index.js").ClassReport) => import("./formulas.js").Formula;
        readonly mistake: 'fp';
    };
    readonly recall: {
        readonly formula: (terms: import("./words/terms.js").Terms, scores: import("../../js/index.js").ClassReport) => import("./formulas.js").Formula;
        readonly mistake: 'fn';
    };
};
/** `<f1-lesson-precision-recall>`: the two fractions, with the cells of either lit up. */
export declare class PrecisionRecallWidget extends MatrixWidget {
    #private;
    /** @type {keyof typeof SCORES} */
    lit: keyof typeof SCORES;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        lit: {
            state: boolean;
        };
    };
    constructor();
    body(): import("lit-html").TemplateResult<1>;
}
export {};
