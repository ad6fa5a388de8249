// Cuts a sentence into pieces of text, wherever one of its spans starts or ends.

/**
 * @typedef {object} MarkedSpan
 * @property {string} label
 * @property {number} start
 * @property {number} end Exclusive.
 * @property {boolean} [isWrong] Default: the other side has no span like it.
 * @property {boolean} [isFaint] It is only there as context.
 */

/**
 * @typedef {object} Piece
 * @property {string} gap The space before it, if any.
 * @property {string} text
 * @property {MarkedSpan[]} covering The spans that it lies in.
 * @property {MarkedSpan[]} ending Those of them that end with it, innermost first.
 * @property {boolean} continues Whether a span runs through the gap.
 */

/** Scripts that put no space between words, and their punctuation. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\uff00-\uffef]/u;

/** @type {(before: string, after: string) => string} */
const gapBetween = (before, after) =>
  UNSPACED.test(before.slice(-1)) || UNSPACED.test(after.slice(0, 1)) ? '' : ' ';

/**
 * @param {readonly string[] | string} words Tokens, or text whose characters the spans count.
 * @param {readonly MarkedSpan[]} spans
 * @returns {Piece[]}
 */
export function piecesOf(words, spans) {
  const units = Array.from(words);
  /** @param {number} at */
  const gapAt = (at) =>
    typeof words === 'string' || at === 0 ? '' : gapBetween(units[at - 1], units[at]);
  const edges = spans.flatMap(({ start, end }) => [start, end]);
  const inside = edges.filter((edge) => edge > 0 && edge < units.length);
  const cuts = [...new Set([0, ...inside, units.length])].sort((a, b) => a - b);
  const innermostFirst = spans.toSorted((a, b) => b.start - a.start);
  return cuts.slice(1).map((end, i) => {
    const start = cuts[i];
    const covering = innermostFirst.filter((span) => span.start < end && span.end > start);
    return {
      gap: gapAt(start),
      text: units
        .slice(start, end)
        .map((unit, at) => (at > 0 ? gapAt(start + at) : '') + unit)
        .join(''),
      covering,
      ending: covering.filter((span) => Math.min(span.end, units.length) === end),
      continues: covering.some((span) => span.start < start),
    };
  });
}
