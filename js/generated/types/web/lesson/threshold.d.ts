import '../plot.js';
import { Widget } from './widget.js';
/** `<f1-lesson-threshold>`: a threshold to drag through scored items. */
export declare class ThresholdWidget extends Widget {
    #private;
    threshold: number;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        threshold: {
            state: boolean;
        };
    };
    constructor();
    render(): import("lit-html").TemplateResult<1>;
}
