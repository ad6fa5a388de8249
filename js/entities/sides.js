// The forms that one side comes in, and how each is copied to C, some sentences at a time.
import { F1Error, show } from '../errors.js';
import { windowTypeOf } from '../input/columns.js';
import { isList } from '../input/labels.js';
import { badOption } from '../input/options.js';
import { fromTensor } from '../input/tensors.js';
import { ELEMENT_TYPES } from '../wasm/counter.js';
import { wordsAt } from '../wasm/entities.js';
import { isSpan, spanSide } from './spans.js';

/** @import { Instance } from '../wasm/module.js' */
/** @import { Tagset } from './tagset.js' */

/**
 * The sentences from `first` up to `end`. They have `size` items, and `offset` come before them.
 * @typedef {{ first: number, end: number, offset: number, size: number }} Stretch
 */

/**
 * @typedef {object} Side
 * @property {string} argument What errors call it.
 * @property {'tags' | 'spans'} holds
 * @property {Uint32Array} lengths How many tags or spans each sentence has.
 * @property {(wasm: Instance, stretch: Stretch) => number} copy Gives the address of the stretch's
 *   `f1_tag`s or `f1_entity`s.
 * @property {(sentence: number, position: number, index: number) => [string, unknown]} itemAt An
 *   item's place and value, for an error. `index` counts from the first sentence.
 */

/**
 * @param {unknown} given
 * @param {string} argument
 * @param {Tagset} tagset
 * @param {unknown} [lengths] Those of a flat list's sentences.
 * @returns {Side}
 */
export function toSide(given, argument, tagset, lengths) {
  const input = fromTensor(given);
  const { data, dims } = Object(input);
  if (isList(data) && dims?.length === 2) {
    const rows = lengths ?? new Uint32Array(Number(dims[0])).fill(Number(dims[1]));
    return flatSide(data, checkLengths(rows, data, argument), argument, tagset);
  }
  if (dims) {
    const hint = 'Give sentences × tokens, or turn scores into ids first, with argmax.';
    throw badSide(argument, `has ${dims.length} dimensions. ${hint}`);
  }
  if (!isList(input)) throw badSide(argument, `is ${show(input)}. ${WANTED}`);
  if (isSpan(input[0])) throw badSide(argument, `is one list of spans. ${WANTED}`);
  if (input.length > 0 && typeof input[0] !== 'object') {
    return flatSide(input, checkLengths(lengths, input, argument), argument, tagset);
  }
  return nestedSide(input, argument, tagset);
}

const WANTED = 'Give a list for each sentence, of tags or of spans.';

/** @type {(argument: string, fault: string, place?: string) => F1Error} */
const badSide = (argument, fault, place = argument) =>
  new F1Error('bad-input', `${place} ${fault}`, { argument });

/** @type {(input: ArrayLike<unknown>, argument: string, tagset: Tagset) => Side} */
function nestedSide(input, argument, tagset) {
  const lengths = new Uint32Array(input.length);
  for (let i = 0; i < input.length; i++) {
    const sentence = input[i];
    if (!isList(sentence)) {
      throw badSide(argument, `is ${show(sentence)}. ${WANTED}`, `${argument}[${i}]`);
    }
    lengths[i] = sentence.length;
  }
  const sentences = /** @type {ArrayLike<ArrayLike<unknown>>} */ (input);
  const item = sentences[lengths.findIndex((length) => length > 0)]?.[0];
  /** @type {Side['itemAt']} */
  const itemAt = (i, position) => [`${argument}[${i}][${position}]`, sentences[i][position]];
  if (typeof item === 'object' && item !== null) {
    return { argument, lengths, itemAt, ...spanSide(sentences, argument, tagset) };
  }
  /** @type {Side['copy']} */
  const copy = (wasm, { first, end, size }) => {
    const pointer = wasm.allocate(size * 4);
    const tags = wordsAt(wasm, pointer, size);
    for (let i = first, at = 0; i < end; at += lengths[i++]) {
      copyTags(sentences[i], 0, lengths[i], tagset, tags, at);
    }
    return pointer;
  };
  return { argument, holds: 'tags', lengths, copy, itemAt };
}

/** @type {(items: ArrayLike<unknown>, start: number, end: number, tagset: Tagset, tags: Uint32Array, at: number) => void} */
function copyTags(items, start, end, tagset, tags, at) {
  for (let i = start; i < end; i++) tags[at++] = tagset.tagOf(items[i]);
}

/**
 * The tags of all sentences in one list.
 * @param {ArrayLike<unknown>} items
 * @param {Uint32Array} lengths
 * @param {string} argument
 * @param {Tagset} tagset
 * @param {Uint32Array} [table] The tag of each id, where that differs from the tagset's `names`.
 * @returns {Side}
 */
export function flatSide(items, lengths, argument, tagset, table = tagset.idTable) {
  const type = windowTypeOf(items);
  /** @type {Side['copy']} */
  const copy = (wasm, { offset, size }) => {
    const pointer = wasm.allocate(size * 4);
    if (!type) {
      copyTags(items, offset, offset + size, tagset, wordsAt(wasm, pointer, size), 0);
      return pointer;
    }
    const ids = wasm.allocate(size * type.BYTES_PER_ELEMENT);
    const stretch = /** @type {any} */ (items).subarray(offset, offset + size);
    new type(wasm.buffer, ids, size).set(stretch);
    const ignored = typeof tagset.ignore === 'number' ? tagset.ignore : NaN;
    const lookUp = [wasm.copyIn(table), table.length, ignored];
    wasm.c.f1_tags_of_ids(ids, ELEMENT_TYPES.indexOf(type), size, ...lookUp, pointer);
    return pointer;
  };
  /** @type {Side['itemAt']} */
  const itemAt = (sentence, _, index) => [
    `${argument}[${index}]${lengths.length > 1 ? `, in sentence ${sentence},` : ''}`,
    items[index],
  ];
  return { argument, holds: 'tags', lengths, copy, itemAt };
}

/** @type {(given: unknown, items: ArrayLike<unknown>, argument: string) => Uint32Array} */
function checkLengths(given, items, argument) {
  const list = fromTensor(given ?? [items.length]);
  if (!isList(list)) throw badOption('lengths', given, 'the number of tags in each sentence');
  const lengths = new Uint32Array(list.length);
  let total = 0;
  for (let i = 0; i < list.length; i++) {
    const length = typeof list[i] === 'bigint' ? Number(list[i]) : list[i];
    if (typeof length !== 'number' || length >>> 0 !== length) {
      throw badOption(`lengths[${i}]`, length, 'a whole number of tags, 0 or more');
    }
    lengths[i] = length;
    total += length;
  }
  if (total === items.length) return lengths;
  throw new F1Error(
    'unequal-lengths',
    `lengths add up to ${total}, but ${argument} has ${items.length} tags. Count every position, padding too.`,
    { argument, lengths: [total, items.length] },
  );
}

/**
 * Refuses sides that cannot be about the same sentences.
 * @param {Side} truth
 * @param {Side} predicted
 */
export function checkSameSentences(truth, predicted) {
  const counts = [truth.lengths.length, predicted.lengths.length];
  if (counts[0] !== counts[1]) {
    throw new F1Error(
      'unequal-lengths',
      `yTrue has ${counts[0]} sentences but yPred has ${counts[1]}. Give a list for each sentence in both, even if it is empty.`,
      { argument: 'yPred', lengths: counts },
    );
  }
  if (truth.holds === 'spans' || predicted.holds === 'spans') return;
  for (let sentence = 0; sentence < counts[0]; sentence++) {
    if (truth.lengths[sentence] === predicted.lengths[sentence]) continue;
    const lengths = [truth.lengths[sentence], predicted.lengths[sentence]];
    throw new F1Error(
      'unequal-lengths',
      `In sentence ${sentence}, yTrue has ${lengths[0]} tags but yPred has ${lengths[1]}. Give one tag a token in each.`,
      { argument: 'yPred', sentence, lengths },
    );
  }
}
