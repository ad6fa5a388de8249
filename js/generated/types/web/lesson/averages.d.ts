import { MatrixWidget } from './matrix-widget.js';
/** `<f1-lesson-averages>`: from a 3×3 matrix to micro, macro and weighted F1, a step at a time. */
export declare class AveragesWidget extends MatrixWidget {
    #private;
    /** @type {'micro' | 'macro' | 'weighted'} */
    average: 'micro' | 'macro' | 'weighted';
    step: number;
    /** The index of the class whose regions the matrix shows, or -1. */
    picked: number;
    isFirstLeftOut: boolean;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        average: {
            state: boolean;
        };
        step: {
            state: boolean;
        };
        picked: {
            state: boolean;
        };
        isFirstLeftOut: {
            state: boolean;
        };
    };
    constructor();
    get labels(): string[];
    body(): import("lit-html").TemplateResult<1>;
}
