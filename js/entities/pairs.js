// Each entity with its partner and its verdict, for showing mistakes in their sentences.
import { ENTITY_LENGTH, PAIR_LENGTH, pairEntities, VERDICTS, wordsAt } from '../wasm/entities.js';
import { decodeSides, entityAt } from './decode.js';
import { toSide } from './sides.js';
import { Tagset } from './tagset.js';

/** @import { Entity, Match, Scheme, Sentences } from './types.js' */

/** @typedef {typeof VERDICTS[number]} Verdict */
/** @typedef {{ sentence: number, verdict: Verdict, truth?: Entity, predicted?: Entity }} Pair */

/**
 * In the order of the sentences. The sides must have been counted, and so checked, already.
 * @param {Sentences} yTrue
 * @param {Sentences} yPred
 * @param {{ scheme?: Scheme, match: Match }} rule
 * @returns {Pair[]}
 */
export function pairsOf(yTrue, yPred, { scheme, match }) {
  const tagset = new Tagset({ scheme });
  const sides = [toSide(yTrue, 'yTrue', tagset), toSide(yPred, 'yPred', tagset)];
  /** @type {Pair[]} */
  const pairs = [];
  decodeSides(sides, tagset, (wasm, [truth, predicted], first) => {
    const { pointer, count } = pairEntities(wasm, truth, predicted, match);
    const words = wordsAt(wasm, pointer, count * PAIR_LENGTH);
    for (let at = 0; at < words.length; at += PAIR_LENGTH) {
      const verdict = VERDICTS[words[at + 2 * ENTITY_LENGTH]];
      pairs.push({
        sentence: first + words[at],
        verdict,
        truth: verdict === 'spurious' ? undefined : entityAt(words, at, tagset),
        predicted: verdict === 'missed' ? undefined : entityAt(words, at + ENTITY_LENGTH, tagset),
      });
    }
  });
  return pairs;
}
