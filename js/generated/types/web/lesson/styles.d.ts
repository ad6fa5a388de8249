/** What the widgets share. Each is a card that lays itself out by its own width. */
export declare const styles: import("lit").CSSResult;
