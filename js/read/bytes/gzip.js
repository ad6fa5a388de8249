// Gzip of one member or of several, as appending to a file makes. DecompressionStream refuses those.
import { fault } from '../messages.js';

/** @import { Chunks } from './source.js' */

/** Bytes may grow a thousandfold, so few are unpacked at a time. */
const PACKED_BYTES = 2 ** 15;
const UNPACKED_BYTES = 2 ** 18;
const TRAILER_BYTES = 8;

const damaged = () => fault('bad-file', { reason: 'damaged', form: 'gzip' });

/**
 * Node's own zlib is nearly three times as fast as fflate.
 * @param {Chunks} chunks
 * @returns {Chunks}
 */
export function gunzipped(chunks) {
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  return zlib ? withZlib(chunks, zlib) : withFflate(chunks);
}

/**
 * Copies, since either library holds on to bytes while the next chunk is fetched.
 * @param {Chunks} chunks
 */
async function* inPieces(chunks) {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PACKED_BYTES) {
      yield chunk.slice(at, at + PACKED_BYTES);
    }
  }
}

/** @type {(chunks: Chunks, zlib: typeof import('node:zlib')) => Chunks} */
async function* withZlib(chunks, zlib) {
  const { pipeline } = globalThis.process.getBuiltinModule('node:stream');
  const gunzip = zlib.createGunzip({ chunkSize: UNPACKED_BYTES });
  try {
    for await (const { buffer, byteOffset, length } of pipeline(
      inPieces(chunks),
      gunzip,
      () => {},
    )) {
      yield new Uint8Array(buffer, byteOffset, length);
    }
  } catch (error) {
    throw /^Z_/.test(Object(error).code) ? damaged() : error;
  }
}

/**
 * fflate passes over the trailers, so the last member is checked against its trailer here.
 * @param {Chunks} chunks
 * @returns {Chunks}
 */
async function* withFflate(chunks) {
  const { Gunzip } = await import('./fflate.js');
  /** @type {Uint8Array[]} */
  const unpacked = [];
  let member = { checksum: 0, size: 0 };
  let trailer = new Uint8Array(TRAILER_BYTES).fill(255);
  const gunzip = new Gunzip((bytes) => {
    member = { checksum: crc32(bytes, member.checksum), size: (member.size + bytes.length) | 0 };
    unpacked.push(bytes);
  });
  gunzip.onmember = () => {
    member = { checksum: 0, size: 0 };
  };
  for await (const piece of inPieces(chunks)) {
    try {
      gunzip.push(piece);
    } catch {
      throw damaged();
    }
    trailer = Uint8Array.of(...trailer, ...piece.slice(-TRAILER_BYTES)).slice(-TRAILER_BYTES);
    yield* unpacked.splice(0);
  }
  const [checksum, size] = new Int32Array(trailer.buffer);
  if (checksum !== member.checksum || size !== member.size) throw damaged();
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 && 0xedb88320);
  return remainder;
});

/** @type {(bytes: Uint8Array, before: number) => number} */
function crc32(bytes, before) {
  let crc = ~before;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc;
}
