/** Light, then dark. Every colour that is used for text has a contrast of 4.5 or more. */
export declare const COLOURS: {
    paper: string[];
    surface: string[];
    wash: string[];
    line: string[];
    edge: string[];
    ink: string[];
    muted: string[];
    accent: string[];
    danger: string[];
    tp: string[];
    fp: string[];
    fn: string[];
    tn: string[];
    'wrong-dot': string[];
};
/** Blue for right answers and orange for errors: a pair that colour-blind readers tell apart. */
export declare const RAMPS: {
    right: string[][];
    wrong: string[][];
};
/** From this step on, the blue ramp needs white text. */
export declare const FIRST_DARK_STEP = 5;
/** The custom properties. Light or dark follows the `color-scheme` of the page around. */
export declare const tokens: import("lit").CSSResult;
/** Plain controls and a few helper classes, for shadow roots and pages alike. */
export declare const controls: import("lit").CSSResult;
/** What an element's `styles` start with. */
export declare const theme: import("lit").CSSResult[];
