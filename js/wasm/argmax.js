// Feeds a tensor of scores to C's argmax through a window.
import { ELEMENT_TYPES, openWindow, WINDOW_BYTES } from './counter.js';
import { probabilities } from './probabilities.js';

/** @import { Feed } from './counter.js' */
/** @import { Instance } from './module.js' */

/**
 * Any tensor, as the three lengths before, along and after the axis. Rows of scores have one
 * position; a batch of images has a block an image and a position a pixel.
 * @typedef {{ blocks: number, classes: number, positions: number }} Shape
 */

/** @typedef {Shape & { pointer: number }} Piece Some of the scores, in C's memory. */

/**
 * With far fewer, the calls that copy each class's part of a tile would cost more than the copying.
 * With a power of two, the classes' parts would all compete for the same few cache lines.
 */
const TILE_POSITIONS = 2000;

/**
 * Small blocks go whole, several at a time.
 * @param {Instance} wasm
 * @param {Feed} feed
 * @param {Shape} shape
 * @returns {Generator<Piece>}
 */
function* wholeBlocks(wasm, feed, { blocks, classes, positions }) {
  const size = classes * positions;
  const step = Math.min(blocks, Math.ceil(WINDOW_BYTES / feed.type.BYTES_PER_ELEMENT / size));
  const scoresOf = openWindow(wasm, feed, step * size);
  for (let start = 0; start < blocks; start += step) {
    const end = Math.min(start + step, blocks);
    yield { pointer: scoresOf(start * size, end * size), blocks: end - start, classes, positions };
  }
}

/**
 * A large block goes in tiles, each with the same few positions of every class.
 * @param {Instance} wasm
 * @param {Feed} feed
 * @param {Shape} shape
 * @returns {Generator<Piece>}
 */
function* tiles(wasm, { type, fill }, { blocks, classes, positions }) {
  const pointer = wasm.allocate(classes * TILE_POSITIONS * type.BYTES_PER_ELEMENT);
  for (let block = 0; block < blocks; block++) {
    for (let start = 0; start < positions; start += TILE_POSITIONS) {
      const width = Math.min(TILE_POSITIONS, positions - start);
      for (let index = 0; index < classes; index++) {
        const from = (block * classes + index) * positions + start;
        const to = pointer + index * width * type.BYTES_PER_ELEMENT;
        fill(new type(wasm.buffer, to, width), from, from + width);
      }
      yield { pointer, blocks: 1, classes, positions: width };
    }
  }
}

/**
 * @param {Feed} feed
 * @param {Shape} shape
 * @returns {Int32Array | undefined} Nothing if a score is NaN.
 */
export function highestClasses(feed, shape) {
  const indexes = new Int32Array(shape.blocks * shape.positions);
  if (indexes.length === 0) return indexes;
  const type = ELEMENT_TYPES.indexOf(feed.type);
  return probabilities.run((wasm) => {
    const pieces = (shape.positions > TILE_POSITIONS ? tiles : wholeBlocks)(wasm, feed, shape);
    let found = 0;
    let done = 0;
    for (const { pointer, blocks, classes, positions } of pieces) {
      // No piece is larger than the first.
      found ||= wasm.allocate(blocks * positions * 4);
      if (!wasm.c.f1_argmax(pointer, type, blocks, classes, positions, found)) return undefined;
      indexes.set(new Int32Array(wasm.buffer, found, blocks * positions), done);
      done += blocks * positions;
    }
    return indexes;
  });
}
