import { DISPUTES } from './disputes.js';
import { Widget } from './widget.js';
/** `<f1-lesson-conventions>`: the same predictions, scored by people who follow different rules. */
export declare class ConventionsWidget extends Widget {
    #private;
    /** @type {keyof typeof DISPUTES} */
    topic: keyof typeof DISPUTES;
    /** The predictions, where the student has changed them. @type {Record<string, string[]>} */
    changed: Record<string, string[]>;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        topic: {
            state: boolean;
        };
        changed: {
            state: boolean;
        };
    };
    constructor();
    reset(): void;
    render(): import("lit-html").TemplateResult<1>;
}
