// The module that decodes and pairs entities. Bundlers drop it when no entity function is used.
import { outOfMemory } from '../errors.js';
import { base64 } from '../generated/entities-wasm.js';
import { EmbeddedModule } from './module.js';

/** @import { Instance } from './module.js' */

/**
 * An array of structs in the module's memory.
 * @typedef {{ pointer: number, count: number }} Block
 */

export const entities = /* @__PURE__ */ new EmbeddedModule(base64);

// These follow f1.h.
export const TAG_OPENS = 1;
export const TAG_CLOSES = 2;
export const TAG_TYPE_SHIFT = 2;
export const UNKNOWN_TAG = 0xffffffff;
export const IGNORED_TAG = 0xfffffffe;
export const MATCHES = /** @type {const} */ (['exact', 'overlap', 'boundary']);
export const VERDICTS = /** @type {const} */ ([
  'correct',
  'wrongType',
  'wrongBoundary',
  'both',
  'missed',
  'spurious',
]);
/** The words of an `f1_entity`: sentence, start, end and type. */
export const ENTITY_LENGTH = 4;
/** The words of an `f1_entity_pair`: the true entity, the predicted one, and the verdict. */
export const PAIR_LENGTH = 9;

/** @type {(wasm: Instance, pointer: number, length: number) => Uint32Array} */
export const wordsAt = (wasm, pointer, length) => new Uint32Array(wasm.buffer, pointer, length);

/** @type {(wasm: Instance, tags: Block, lengths: Block, required: number) => Block} */
export function decodeTags(wasm, tags, lengths, required) {
  const pointer = wasm.allocate(tags.count * ENTITY_LENGTH * 4);
  const count = wasm.c.f1_decode_tags(
    tags.pointer,
    lengths.pointer,
    lengths.count,
    required,
    pointer,
  );
  return { pointer, count };
}

/** @type {(wasm: Instance, truth: Block, predicted: Block, match: typeof MATCHES[number]) => Block} */
export function pairEntities(wasm, truth, predicted, match) {
  const pointer = wasm.allocate((truth.count + predicted.count) * PAIR_LENGTH * 4);
  const countPointer = wasm.allocate(4);
  const status = wasm.c.f1_pair_entities(
    truth.pointer,
    truth.count,
    predicted.pointer,
    predicted.count,
    MATCHES.indexOf(match),
    pointer,
    countPointer,
  );
  if (status !== 0) throw outOfMemory();
  return { pointer, count: wasm.words[countPointer / 4] };
}

/**
 * The columns are views, which last until the module is next called.
 * @param {Instance} wasm
 * @param {Block} pairs
 */
export function rowsOfPairs(wasm, pairs) {
  const columns = [0, 1, 2].map(() => wasm.allocate(pairs.count * 2 * 4));
  const verdicts = wasm.copyIn(new Float64Array(VERDICTS.length));
  const rows = wasm.c.f1_rows_of_pairs(pairs.pointer, pairs.count, ...columns, verdicts);
  const [sentences, truth, predicted] = columns.map((pointer) => wordsAt(wasm, pointer, rows));
  return { sentences, truth, predicted, verdicts: wasm.readFields(verdicts, VERDICTS) };
}
