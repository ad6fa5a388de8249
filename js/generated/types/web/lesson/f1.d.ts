import '../plot.js';
import { Widget } from './widget.js';
export type Mean = (precision: number, recall: number) => number;
/** `<f1-lesson-f1>`: the plain mean beside F1 and F-beta, over the precision-recall plane. */
export declare class F1Widget extends Widget {
    #private;
    precision: number;
    recall: number;
    beta: number;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        precision: {
            state: boolean;
        };
        recall: {
            state: boolean;
        };
        beta: {
            state: boolean;
        };
    };
    constructor();
    render(): import("lit-html").TemplateResult<1>;
}
