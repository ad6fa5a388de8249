import { nothing } from 'lit';
import { F1Element } from '../../element.js';
import type { Exercise } from './generate.js';
/** `<f1-lesson-exercise>`: one exercise, with its answers marked at once. */
export declare class ExerciseElement extends F1Element {
    #private;
    /** @type {Exercise | undefined} */
    exercise: Exercise | undefined;
    /** The indexes of the questions to ask, if not all. @type {number[] | undefined} */
    only: number[] | undefined;
    static styles: (import("lit").CSSResult[] | import("lit").CSSResult)[];
    static properties: {
        exercise: {
            attribute: boolean;
        };
        only: {
            attribute: boolean;
        };
    };
    constructor();
    render(): typeof nothing | import("lit-html").TemplateResult<1>;
}
