import { F1Element } from './element.js';
export type Values = Record<string, number | string>;
/**
 * `<f1-formula>`: a formula as symbols, then with numbers, then as its result. It computes nothing.
 *
 * In an expression, `{a}/{b}` is a fraction, `F1_cat` has a subscript, `[two words]` is one name,
 * and TP, FP, FN and TN take their colours.
 */
export declare class FormulaElement extends F1Element {
    /** What stands left of the first equals sign. */
    name: string;
    symbols: string;
    /** What takes each name's place in the second step. @type {Values | undefined} */
    values: Values | undefined;
    /** The second step's expression, where it differs from `symbols`. */
    filled: string;
    /** @type {number | undefined} */
    result: number | undefined;
    digits: number;
    static styles: (import("lit").CSSResult[] | import("lit").CSSResult)[];
    static properties: {
        name: {};
        symbols: {};
        values: {
            type: ObjectConstructor;
        };
        filled: {};
        result: {
            type: NumberConstructor;
        };
        digits: {
            type: NumberConstructor;
        };
    };
    constructor();
    render(): import("lit-html").TemplateResult<1>;
    updated(): void;
}
