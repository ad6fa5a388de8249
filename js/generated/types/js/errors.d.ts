/** What every function here throws at bad input. The next call works as if nothing had happened. */
export declare class F1Error extends Error {
    /** The kind of fault, such as `'unequal-lengths'`. Stable from release to release. */
    code: string;
    /** The values in the message, for wording it anew. */
    details: Record<string, unknown>;
    /**
     * @param {string} code
     * @param {string} message
     * @param {Record<string, unknown>} [details]
     */
    constructor(code: string, message: string, details?: Record<string, unknown>);
}
/**
 * Text with each character that could steer a terminal spelled out as an escape.
 * @param {string} text
 */
export declare function printable(text: string): string;
/**
 * Any value, short and safe enough to stand in a message.
 * @param {unknown} value
 * @returns {string}
 */
export declare function show(value: unknown): string;
/**
 * The first few values, and how many more there are.
 * @param {readonly unknown[]} values
 */
export declare function showAll(values: readonly unknown[]): string;
/**
 * @param {string} what The thing that there is too much of, in the plural.
 * @param {number} limit
 * @param {string} mend
 */
export declare function tooLarge(what: string, limit: number, mend: string): F1Error;
export declare function outOfMemory(): F1Error;
