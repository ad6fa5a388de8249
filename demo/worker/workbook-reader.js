// What the page has in the place of the xlsx library, which it loads when the first workbook comes.

/** @param {Parameters<NonNullable<typeof readWorkbook>>} args */
export default function loadAndRead(...args) {
  // biome-ignore lint/correctness/noUndeclaredVariables: the build replaces the call.
  if (!globalThis.readWorkbook) loadWorkbookReader();
  return globalThis.readWorkbook?.(...args);
}
