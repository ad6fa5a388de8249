// What scripts/lib/page-program.js gives a page's script.

/** The whole script. */
declare function pageProgram(): void;
/** Returns from `pageProgram`. */
declare function leaveProgram(): void;
/** Defines `readWorkbook`. A hosted page fetches it; a single file holds it. */
declare function loadWorkbookReader(): void;
declare var readWorkbook: typeof import('read-excel-file/universal').default | undefined;
