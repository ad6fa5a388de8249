export type Language = 'en' | 'zh';
/** @typedef {'en' | 'zh'} Language */
/**
 * @param {string | undefined} tag Such as `zh-CN`.
 * @returns {Language}
 */
export declare const languageOfTag: (tag: string | undefined) => Language;
/**
 * The nearest `lang` attribute decides, across shadow roots; without one, the browser does.
 * @param {Element} element
 * @returns {Language}
 */
export declare function languageOf(element: Element): Language;
/**
 * Turns texts that are written side by side into one table a language.
 * @template T
 * @param {{ [K in keyof T]: { en: T[K], zh: T[K] } }} pairs A text is a string or a function.
 * @returns {Record<Language, T>}
 */
export declare function wording<T>(pairs: { [K in keyof T]: {
    en: T[K];
    zh: T[K];
}; }): Record<Language, T>;
