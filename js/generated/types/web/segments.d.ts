export type Choices<T extends string | number> = readonly (readonly [value: T, text: string])[];
/**
 * @template {string | number} T
 * @typedef {readonly (readonly [value: T, text: string])[]} Choices
 */
/**
 * A table of texts as choices.
 * @template {string} K
 * @param {Record<K, string>} texts
 */
export declare const choicesOf: <K extends string>(texts: Record<K, string>) => [K, string][];
/**
 * A row of buttons, of which one is pressed.
 * @template {string | number} T
 * @param {string} label
 * @param {Choices<T>} choices
 * @param {unknown} chosen
 * @param {(value: T) => void} choose
 */
export declare const segments: <T extends string | number>(label: string, choices: Choices<T>, chosen: unknown, choose: (value: T) => void) => import("lit-html").TemplateResult<1>;
