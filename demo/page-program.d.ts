// What scripts/lib/page-program.js gives a page's script.

/** The whole script. */
declare function pageProgram(): void;
/** Returns from `pageProgram`. */
declare function leaveProgram(): void;
