/** A table of figures, with a name at the start of each row. */
export declare const tableStyles: import("lit").CSSResult;
