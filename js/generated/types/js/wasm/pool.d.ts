/**
 * Zeroed doubles. Short arrays share a buffer, so none is ever handed to users.
 * @param {number} length
 * @returns {Float64Array}
 */
export declare function newDoubles(length: number): Float64Array;
