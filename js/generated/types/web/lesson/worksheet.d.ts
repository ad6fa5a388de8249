import { Widget } from './widget.js';
import { EXERCISES } from './words/exercises.js';
/** `<f1-lesson-worksheet seed="…">`: the same exercises for paper, with the key on a page of its own. */
export declare class WorksheetWidget extends Widget {
    #private;
    seed: string;
    /** @type {keyof typeof EXERCISES.en.pages} */
    pages: keyof typeof EXERCISES.en.pages;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        seed: {};
        pages: {
            state: boolean;
        };
    };
    constructor();
    render(): import("lit-html").TemplateResult<1>;
}
