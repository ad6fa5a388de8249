import '../matrix.js';
import { Widget } from './widget.js';
/** `<f1-lesson-accuracy>`: a real filter against one that always says yes, as the balance shifts. */
export declare class AccuracyWidget extends Widget {
    spam: number;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        spam: {
            state: boolean;
        };
    };
    constructor();
    render(): import("lit-html").TemplateResult<1>;
}
