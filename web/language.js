// Which language an element speaks, and the tables that hold both.

/** @typedef {'en' | 'zh'} Language */

/**
 * @param {string | undefined} tag Such as `zh-CN`.
 * @returns {Language}
 */
export const languageOfTag = (tag) => (/^zh\b/i.test(tag ?? '') ? 'zh' : 'en');

/**
 * The nearest `lang` attribute decides, across shadow roots; without one, the browser does.
 * @param {Element} element
 * @returns {Language}
 */
export function languageOf(element) {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  if (tag) return languageOfTag(tag);
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : languageOfTag(navigator.language);
}

/**
 * Turns texts that are written side by side into one table a language.
 * @template T
 * @param {{ [K in keyof T]: { en: T[K], zh: T[K] } }} pairs A text is a string or a function.
 * @returns {Record<Language, T>}
 */
export function wording(pairs) {
  const entries = Object.entries(/** @type {Record<string, Record<Language, unknown>>} */ (pairs));
  /** @param {Language} language */
  const table = (language) =>
    /** @type {T} */ (Object.fromEntries(entries.map(([key, pair]) => [key, pair[language]])));
  return { en: table('en'), zh: table('zh') };
}
