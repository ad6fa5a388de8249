/**
 * `JSON.parse`, but long integers stay exact, as text, and Python's NaN is null.
 * @param {string} text
 * @returns {unknown} `undefined` if it is not JSON.
 */
export declare function parseJson(text: string): unknown;
