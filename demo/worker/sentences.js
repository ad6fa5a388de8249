// The sentences behind a kind of mistake, or behind a cell of the matrix of entity types.
import { pairsOf } from '../../js/entities/pairs.js';
import { strictSchemeOf } from '../../js/entities/schemes.js';
import { memo } from '../../js/evaluate/memo.js';

/** @import { Pair } from '../../js/entities/pairs.js' */
/** @import { Label } from '../../js/index.js' */
/** @import { KeptSentences } from '../../js/read/types.js' */
/** @import { MarkedSentence } from '../../web/sentences.js' */
/** @import { Opened, Scene } from './types.js' */

/** Of a long document, this many tokens or characters are shown on each side of an entity. */
const CONTEXT = { tokens: 25, characters: 120 };
const LONGEST_SHOWN = 2000;

/** @param {Scene} scene */
export async function sentencesBehind({ dataset, model, view: { opened }, allSentences }) {
  const counts = dataset.models[model];
  const { entities, matrix } = counts;
  const kept = opened && entities && (await allSentences?.());
  if (!kept || !matrix) return undefined;
  return memo(counts, 'sentences', [opened], () => {
    const rule = { scheme: strictSchemeOf(entities), match: entities.match };
    const pairs = memo(counts, 'pairs', [], () =>
      pairsOf(kept.truth, kept.predictions[model], rule),
    );
    const isWanted = testOf(opened, matrix.labels.at(-1));
    const wanted = [...pairs.keys()].filter((index) => isWanted(pairs[index]));
    const sentences = wanted.slice(0, opened.most).map((index) => marked(pairs, index, kept));
    return { opened, total: wanted.length, sentences };
  });
}

/** @type {(opened: Opened, none: Label | undefined) => (pair: Pair) => boolean} */
function testOf({ kind, cell }, none) {
  if (!cell) return ({ verdict }) => verdict === kind;
  return ({ verdict, truth, predicted }) => {
    const [row, column] = [truth?.label ?? none, predicted?.label ?? none];
    if (verdict === 'correct') return cell.truth === row && cell.predicted === row;
    if (verdict === 'wrongBoundary' || verdict === 'both') {
      return cell.truth === none
        ? cell.predicted === column
        : cell.truth === row && cell.predicted === none;
    }
    return cell.truth === row && cell.predicted === column;
  };
}

/**
 * One pair in its sentence, with the sentence's other entities as context.
 * @param {Pair[]} pairs
 * @param {number} index
 * @param {KeptSentences} kept
 * @returns {MarkedSentence & { line: number, sentence: number, verdict: Pair['verdict'] }}
 */
function marked(pairs, index, kept) {
  const pair = pairs[index];
  const { sentence, verdict } = pair;
  let [first, last] = [index, index];
  while (pairs[first - 1]?.sentence === sentence) first--;
  while (pairs[last + 1]?.sentence === sentence) last++;
  const neighbours = pairs.slice(first, last + 1);

  const ends = [pair.truth, pair.predicted].flatMap((span) => (span ? [span.start, span.end] : []));
  const words = kept.words[sentence];
  const isText = typeof words === 'string';
  const context = isText ? CONTEXT.characters : words ? CONTEXT.tokens : 1;
  const from = Math.max(0, Math.min(...ends) - context);
  const to = Math.min(Math.max(...ends) + context, from + LONGEST_SHOWN);
  // Spans that come with no text are drawn over their positions.
  const units = Array.from(words ?? []);
  const shown = words
    ? units.slice(from, to)
    : Array.from({ length: to - from }, (_, i) => `${from + i}`);
  if (from > 0) shown.unshift('…');
  if (to < units.length) shown.push('…');
  const shift = from - Number(from > 0);
  /** @param {'truth' | 'predicted'} side */
  const spansOf = (side) =>
    neighbours.flatMap((one) => {
      const span = one[side];
      if (!span || span.start < from || span.start >= to) return [];
      const place = { start: span.start - shift, end: span.end - shift };
      return { ...span, ...place, isWrong: one.verdict !== 'correct', isFaint: one !== pair };
    });
  return {
    sentence,
    line: kept.lines[sentence] === sentence + 1 ? 0 : kept.lines[sentence],
    verdict,
    words: isText ? shown.join('') : shown,
    truth: spansOf('truth'),
    predicted: spansOf('predicted'),
  };
}
