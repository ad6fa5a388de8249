import '../plot.js';
import { Widget } from './widget.js';
/** `<f1-lesson-sampling>`: test sets drawn again and again, each with its F1 and interval. */
export declare class SamplingWidget extends Widget {
    size: number;
    newest: number;
    static properties: {
        size: {
            state: boolean;
        };
        newest: {
            state: boolean;
        };
    };
    constructor();
    render(): import("lit-html").TemplateResult<1>;
}
