import { MatrixWidget } from './matrix-widget.js';
import { OUTCOMES } from './words/widgets.js';
/** `<f1-lesson-outcomes>`: items as dots in a 2×2 table, beside the matrix that counts them. */
export declare class OutcomesWidget extends MatrixWidget {
    #private;
    /** @type {keyof typeof OUTCOMES.en.layouts} */
    layout: keyof typeof OUTCOMES.en.layouts;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        layout: {
            state: boolean;
        };
    };
    constructor();
    reset(): void;
    /** @type {MatrixWidget['edit']} */
    edit(matrix: import("../../js/confusion-matrix.js").ConfusionMatrix): void;
    body(): import("lit-html").TemplateResult<1>;
}
