// What scripts/lib/page-program.js gives a page's script.

/** The whole script. */
declare function pageProgram(): void;
/** Returns from `pageProgram`. */
declare function leaveProgram(): void;
/** What `import()` becomes on a hosted page. */
declare var loadPart: (path: string) => Promise<unknown>;
/** The exports of the part that ran last. */
declare var loadedPart: unknown;

/** Workers have this, which the types for pages lack. */
declare var importScripts: (url: URL) => void;
