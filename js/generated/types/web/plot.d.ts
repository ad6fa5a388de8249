import { F1Element } from './element.js';
export type Series = {
    x: ArrayLike<number>;
    /**
     * NaN leaves a gap.
     */
    y: ArrayLike<number>;
    /**
     * For the key.
     */
    name?: string;
    /**
     * A colour of the theme, such as `'fp'` or `'muted'`.
     */
    colour?: string;
    dashed?: boolean;
    /**
     * Whether y changes before or after x does.
     */
    step?: 'before' | 'after';
    /**
     * With `high`, a band around the line.
     */
    low?: ArrayLike<number>;
    high?: ArrayLike<number>;
};
export type Mark = {
    x: number;
    y: number;
    label?: string;
    colour?: string;
    hollow?: boolean;
    left?: boolean;
};
export type Scale = (value: number) => number;
/**
 * `<f1-plot>`: lines, bands and marked points on two linear axes. If `interactive`, pressing or
 * dragging sends `f1-point` `{ x, y }`; put a slider beside it for the keyboard.
 */
export declare class PlotElement extends F1Element {
    #private;
    width: number;
    /** @type {Series[]} */
    series: Series[];
    /** @type {Mark[]} */
    marks: Mark[];
    /** What the plot shows, for those who cannot see it. */
    label: string;
    xLabel: string;
    yLabel: string;
    xDomain: number[];
    yDomain: number[];
    /** Where a vertical line stands. @type {number | undefined} */
    cursor: number | undefined;
    height: number;
    interactive: boolean;
    /** Draws SVG under the lines. @type {((x: Scale, y: Scale) => unknown) | undefined} */
    underlay: ((x: Scale, y: Scale) => unknown) | undefined;
    static styles: (import("lit").CSSResult[] | import("lit").CSSResult)[];
    static properties: {
        series: {
            type: ArrayConstructor;
        };
        marks: {
            type: ArrayConstructor;
        };
        label: {};
        xLabel: {
            attribute: string;
        };
        yLabel: {
            attribute: string;
        };
        xDomain: {
            type: ArrayConstructor;
            attribute: string;
        };
        yDomain: {
            type: ArrayConstructor;
            attribute: string;
        };
        cursor: {
            type: NumberConstructor;
        };
        height: {
            type: NumberConstructor;
        };
        interactive: {
            type: BooleanConstructor;
        };
        underlay: {
            attribute: boolean;
        };
        width: {
            state: boolean;
        };
    };
    constructor();
    connectedCallback(): void;
    disconnectedCallback(): void;
    render(): import("lit-html").TemplateResult<1>;
}
