import './exercises/exercise.js';
import { Widget } from './widget.js';
/** `<f1-lesson-exercises seed="…">`: a set of exercises. Sends `f1-seed` `{ seed }` for another set. */
export declare class ExercisesWidget extends Widget {
    #private;
    seed: string;
    static styles: import("lit").CSSResultGroup[];
    static properties: {
        seed: {};
    };
    constructor();
    render(): import("lit-html").TemplateResult<1>;
}
