/** The page's whole script, as scripts/lib/site.js wraps it. */
declare function pageProgram(): void;
