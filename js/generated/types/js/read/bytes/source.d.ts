import type { ReadOptions } from '../types.js';
export type Chunks = AsyncGenerator<Uint8Array>;
/** @param {string} text */
export declare const toBytes: (text: string) => Uint8Array<ArrayBuffer>;
/**
 * @param {any} source
 * @returns {number | undefined}
 */
export declare function sizeOf(source: any): number | undefined;
/** @param {any} value */
export declare function isSource(value: any): boolean;
/**
 * Safari's streams cannot be iterated.
 * @param {ReadableStream<Uint8Array>} stream
 * @returns {Chunks}
 */
export declare function chunksOfStream(stream: ReadableStream<Uint8Array>): Chunks;
/**
 * @param {unknown} source
 * @param {(bytes: number) => Promise<void>} advance Hears of each chunk.
 * @param {AbortSignal} [signal]
 * @returns {Chunks}
 */
export declare function chunksOf(source: unknown, advance: (bytes: number) => Promise<void>, signal?: AbortSignal): Chunks;
/**
 * Reports progress, and lets timers and messages run, one of which may abort the reading.
 * @param {ReadOptions} options
 * @param {number | undefined} totalBytes
 */
export declare function pacer({ signal, onProgress }: ReadOptions, totalBytes: number | undefined): (/** @type {number} */ more: number) => Promise<void>;
/**
 * @param {Chunks} chunks
 * @returns {Chunks}
 */
export declare function gunzipped(chunks: Chunks): Chunks;
/**
 * @param {string} [encoding]
 * @returns {(bytes?: Uint8Array, isPart?: boolean) => string}
 */
export declare function decoderFor(encoding?: string): (bytes?: Uint8Array, isPart?: boolean) => string;
/**
 * @param {Chunks} chunks
 * @param {string} encoding
 * @returns {Chunks}
 */
export declare function asUtf8(chunks: Chunks, encoding: string): Chunks;
