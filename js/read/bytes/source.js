// Any source as a run of byte chunks.
import { show } from '../../errors.js';
import { badOption } from '../../input/options.js';
import { fault } from '../messages.js';

/** @import { ReadOptions } from '../types.js' */
/** @typedef {AsyncGenerator<Uint8Array>} Chunks Each is valid until the next is asked for. */

const CHUNK_BYTES = 2 ** 20;
const BUSY_MS = 40;

/** @param {string} text */
export const toBytes = (text) => new TextEncoder().encode(text);

/**
 * @param {any} source
 * @returns {number | undefined}
 */
export function sizeOf(source) {
  return typeof source === 'string' ? source.length : (source?.byteLength ?? source?.size);
}

/** @param {any} value */
export function isSource(value) {
  return (
    typeof value === 'string' ||
    value?.byteLength >= 0 ||
    [value?.stream, value?.getReader, value?.[Symbol.asyncIterator]].some(
      (method) => typeof method === 'function',
    )
  );
}

/**
 * Safari's streams cannot be iterated.
 * @param {ReadableStream<Uint8Array>} stream
 * @returns {Chunks}
 */
export async function* chunksOfStream(stream) {
  const reader = stream.getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/**
 * @param {any} source
 * @returns {Iterable<unknown> | AsyncIterable<unknown>}
 */
function partsOf(source) {
  if (typeof source?.stream === 'function') return chunksOfStream(source.stream());
  if (typeof source?.getReader === 'function') return chunksOfStream(source);
  return source?.[Symbol.asyncIterator] ? source : [source];
}

/**
 * @param {unknown} source
 * @param {(bytes: number) => Promise<void>} advance Hears of each chunk.
 * @param {AbortSignal} [signal]
 * @returns {Chunks}
 */
export async function* chunksOf(source, advance, signal) {
  let half = '';
  for await (const given of untilAborted(partsOf(source), signal)) {
    const part = typeof given === 'string' ? given : viewOf(given);
    for (let at = 0; at < part.length; at += CHUNK_BYTES) {
      await advance(Math.min(CHUNK_BYTES, part.length - at));
      if (typeof part !== 'string') {
        yield part.subarray(at, at + CHUNK_BYTES);
        continue;
      }
      // The first half of a surrogate pair waits for the second.
      const text = half + part.slice(at, at + CHUNK_BYTES);
      half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
      yield toBytes(half ? text.slice(0, -1) : text);
    }
  }
}

/**
 * Stops waiting for a stream that has stalled, too.
 * @param {any} parts
 * @param {AbortSignal} [signal]
 */
async function* untilAborted(parts, signal) {
  const iterator = (parts[Symbol.asyncIterator] ?? parts[Symbol.iterator]).call(parts);
  let stop = () => {};
  const onAbort = () => stop();
  signal?.addEventListener('abort', onAbort);
  try {
    for (;;) {
      signal?.throwIfAborted();
      /** @type {IteratorResult<unknown>} */
      const { done, value } = await new Promise((resolve, reject) => {
        stop = () => reject(signal?.reason);
        Promise.resolve(iterator.next()).then(resolve, reject);
      });
      if (done) return;
      yield value;
    }
  } finally {
    signal?.removeEventListener('abort', onAbort);
    iterator.return?.().catch(() => {});
  }
}

/** @param {any} part */
function viewOf(part) {
  // An Int32Array is labels, not a file's bytes.
  if (!(part?.byteLength >= 0) || part.BYTES_PER_ELEMENT > 1) {
    throw fault('bad-source', { reason: 'type', found: show(part) });
  }
  return new Uint8Array(part.buffer ?? part, part.byteOffset, part.byteLength);
}

/**
 * Reports progress, and lets timers and messages run, one of which may abort the reading.
 * @param {ReadOptions} options
 * @param {number | undefined} totalBytes
 */
export function pacer({ signal, onProgress }, totalBytes) {
  let bytes = 0;
  let rested = Date.now();
  return async (/** @type {number} */ more) => {
    bytes += more;
    if (more > 0) onProgress?.({ bytes, totalBytes });
    if ((signal || onProgress) && Date.now() - rested > BUSY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      rested = Date.now();
    }
    signal?.throwIfAborted();
  };
}

/**
 * @param {string} [encoding]
 * @returns {(bytes?: Uint8Array, isPart?: boolean) => string}
 */
export function decoderFor(encoding = 'utf-8') {
  /** @type {InstanceType<typeof TextDecoder>} */
  let decoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw badOption('encoding', encoding, 'the name of an encoding, such as gbk or utf-16le');
  }
  return (bytes, isPart = false) => {
    try {
      return decoder.decode(bytes, { stream: isPart });
    } catch {
      throw fault('bad-encoding', { encoding });
    }
  };
}

/**
 * @param {Chunks} chunks
 * @param {string} encoding
 * @returns {Chunks}
 */
export async function* asUtf8(chunks, encoding) {
  const decode = decoderFor(encoding);
  for await (const chunk of chunks) yield toBytes(decode(chunk, true));
  yield toBytes(decode());
}
