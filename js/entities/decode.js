// From sides to their entities in the module's memory, a stretch of sentences at a time.
import { F1Error, tooLarge } from '../errors.js';
import { decodeTags, ENTITY_LENGTH, entities, UNKNOWN_TAG, wordsAt } from '../wasm/entities.js';

/** @import { Block } from '../wasm/entities.js' */
/** @import { Instance } from '../wasm/module.js' */
/** @import { Side, Stretch } from './sides.js' */
/** @import { Tagset } from './tagset.js' */

/** Few enough tags or spans that C finds them still in the processor's cache. */
const STRETCH_SIZE = 32768;
const LONGEST_SENTENCE = 10_000_000;

/**
 * Calls `visit` with each side's entities. Their sentences count from `first`.
 * @param {Side[]} sides The truth comes first.
 * @param {Tagset} tagset
 * @param {(wasm: Instance, found: Block[], first: number) => void} visit
 */
export function decodeSides(sides, tagset, visit) {
  let stretches = sides.map(() => ({ first: 0, end: 0, offset: 0, size: 0 }));
  while (stretches[0].end < sides[0].lengths.length) {
    stretches = nextStretches(sides, stretches);
    entities.run((wasm) => visit(wasm, decode(wasm, sides, stretches, tagset), stretches[0].first));
  }
}

/**
 * The `f1_entity` that starts at a word.
 * @type {(words: Uint32Array, at: number, tagset: Tagset) => import('./types.js').Entity}
 */
export const entityAt = (words, at, { types }) => ({
  label: types[words[at + 3] - 1],
  start: words[at + 1],
  end: words[at + 2],
});

/** @type {(sides: Side[], last: Stretch[]) => Stretch[]} */
function nextStretches(sides, last) {
  const first = last[0].end;
  const [truth, predicted = truth] = sides.map(({ lengths }) => lengths);
  const sizes = [0, 0];
  let end = first;
  for (; end < truth.length && sizes[0] < STRETCH_SIZE && sizes[1] < STRETCH_SIZE; end++) {
    if (Math.max(truth[end], predicted[end]) > LONGEST_SENTENCE) {
      throw tooLarge('tags or spans in a sentence', LONGEST_SENTENCE, 'Split it into sentences.');
    }
    sizes[0] += truth[end];
    sizes[1] += predicted[end];
  }
  return last.map(({ offset, size }, i) => ({ first, end, offset: offset + size, size: sizes[i] }));
}

/** @type {(wasm: Instance, sides: Side[], stretches: Stretch[], tagset: Tagset) => Block[]} */
function decode(wasm, sides, stretches, tagset) {
  const copies = sides.map((side, i) => ({
    side,
    stretch: stretches[i],
    pointer: side.copy(wasm, stretches[i]),
    count: stretches[i].size,
  }));
  const tagged = copies.filter(({ side, count }) => side.holds === 'tags' && count > 0);
  if (tagged.length === 0) return copies;

  const [truth, predicted = truth] = tagged;
  const { first, end } = truth.stretch;
  const lengths = {
    pointer: wasm.copyIn(truth.side.lengths.subarray(first, end)),
    count: end - first,
  };
  const sound = wasm.c.f1_drop_ignored_tags(
    truth.pointer,
    predicted.pointer,
    lengths.pointer,
    lengths.count,
  );
  if (sound < truth.count) {
    const { side, stretch } =
      wasm.words[truth.pointer / 4 + sound] === UNKNOWN_TAG ? truth : predicted;
    throw unknownTag(side, stretch, sound, tagset);
  }
  return copies.map((copy) => {
    if (tagged.includes(copy)) return decodeTags(wasm, copy, lengths, tagset.required);
    checkWithinTags(wasm, copy, lengths);
    return copy;
  });
}

/** @type {(side: Side, stretch: Stretch, index: number, tagset: Tagset) => F1Error} */
function unknownTag({ argument, lengths, itemAt }, { first, offset }, index, tagset) {
  let sentence = first;
  let position = index;
  while (position >= lengths[sentence]) position -= lengths[sentence++];
  const [place, value] = itemAt(sentence, position, offset + index);
  return tagset.unknownTag(value, place, { argument, sentence, position });
}

/**
 * Beside tags, spans must count tokens. Those that count characters would score next to nothing.
 * @type {(wasm: Instance, spans: Block & { side: Side, stretch: Stretch }, lengths: Block) => void}
 */
function checkWithinTags(wasm, { side: { argument }, stretch, pointer, count }, lengths) {
  const words = wordsAt(wasm, pointer, count * ENTITY_LENGTH);
  const tagCounts = wordsAt(wasm, lengths.pointer, lengths.count);
  for (let at = 0; at < words.length; at += ENTITY_LENGTH) {
    const [end, length] = [words[at + 2], tagCounts[words[at]]];
    if (end <= length) continue;
    const sentence = stretch.first + words[at];
    throw new F1Error(
      'bad-span',
      `${argument}[${sentence}] has a span that ends at ${end}, but the other side has ${length} tags. Beside tags, spans must count tokens and not characters.`,
      { argument, sentence, reason: 'past-the-tags' },
    );
  }
}
