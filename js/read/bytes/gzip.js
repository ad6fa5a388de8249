// Gzip of one member or of several, as appending to a file makes.
import { fault } from '../messages.js';
import { chunksOfStream } from './source.js';

/** @import { Chunks } from './source.js' */

const UNPACKED_BYTES = 2 ** 18;
const HEADER_BYTES = 10;
const FIRST_BYTE = 0x1f;

/**
 * Node's zlib is twice as fast as its DecompressionStream, and a browser's DecompressionStream is
 * several times as fast as a library. Both check the checksums.
 * @param {Chunks} chunks
 * @returns {Chunks}
 */
export async function* gunzipped(chunks) {
  /** @type {unknown} */
  let sourceError;
  // Either one still holds a chunk when it asks for the next.
  async function* copies() {
    try {
      for await (const chunk of chunks) yield chunk.slice();
    } catch (error) {
      sourceError = error;
      throw error;
    }
  }
  const isNode = Boolean(globalThis.process?.getBuiltinModule);
  try {
    yield* isNode ? withZlib(copies()) : memberByMember(copies());
  } catch {
    throw sourceError ?? fault('bad-file', { reason: 'damaged', form: 'gzip' });
  }
}

/** @param {Chunks} chunks */
async function* withZlib(chunks) {
  const { pipeline } = process.getBuiltinModule('node:stream');
  const gunzip = process.getBuiltinModule('node:zlib').createGunzip({ chunkSize: UNPACKED_BYTES });
  for await (const { buffer, byteOffset, length } of pipeline(chunks, gunzip, () => {})) {
    yield new Uint8Array(buffer, byteOffset, length);
  }
}

/**
 * A DecompressionStream refuses whatever follows the first member, so each gets its own.
 * @param {Chunks} chunks
 */
async function* memberByMember(chunks) {
  const parts = cutAtMembers(chunks);
  for (let isLast = false; !isLast; ) {
    const member = new ReadableStream({
      async pull(controller) {
        const { done = false, value } = await parts.next();
        isLast = done;
        if (value) controller.enqueue(value);
        else controller.close();
      },
    });
    yield* chunksOfStream(member.pipeThrough(new DecompressionStream('gzip')));
  }
}

/**
 * The same bytes, with `null` between members.
 * @param {Chunks} chunks
 */
async function* cutAtMembers(chunks) {
  let rest = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes = new Uint8Array(rest.length + chunk.length);
    bytes.set(rest);
    bytes.set(chunk, rest.length);
    let start = 0;
    for (const at of laterHeadersIn(bytes)) {
      yield bytes.subarray(start, at);
      yield null;
      start = at;
    }
    // The next chunk may complete a header that starts here.
    const end = Math.max(start, bytes.length - HEADER_BYTES);
    yield bytes.subarray(start, end);
    rest = bytes.subarray(end);
  }
  yield rest;
}

/**
 * Random bytes look like a header (RFC 1952) once in 180 GB. The file is then refused as damaged.
 * @param {Uint8Array} bytes
 */
function* laterHeadersIn(bytes) {
  for (let at = bytes.indexOf(FIRST_BYTE, 1); at > 0; at = bytes.indexOf(FIRST_BYTE, at + 1)) {
    if (bytes[at + 1] !== 0x8b) continue;
    const [method, flags, level, system] = [2, 3, 8, 9].map((place) => bytes[at + place]);
    const isSystem = system <= 13 || system === 19 || system === 255;
    if (method === 8 && flags < 32 && [0, 2, 4].includes(level) && isSystem) yield at;
  }
}
