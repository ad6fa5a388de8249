// Cutting a long name so that it still differs from the others.

const ELLIPSIS = '…';
/** So many letters from a fork on are in sight even in a narrow place. */
const TELLING_LETTERS = 3;
/** A flag, or a character with its marks and whatever is joined to it. Firefox 115 has no `Intl.Segmenter`. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;

/**
 * As much of a name as fits, chosen from around the places where it parts from other names.
 *
 * @example
 * shorten('product_toys', ['product_toys', 'product_books'], (text) => text.length <= 6); // '…toys'
 * @param {string} name
 * @param {readonly string[]} names All that it must be told from.
 * @param {(text: string) => boolean} fits
 */
export function shorten(name, names, fits) {
  if (fits(name)) return name;
  const letters = [...name.matchAll(LETTER)];
  const texts = letters.map(([text]) => text);
  const forks = forksOf(name, names).map((at) => letters.findLastIndex(({ index }) => index <= at));
  /** @type {Set<number>} */
  const kept = new Set();
  for (const run of runsByWorth(texts, forks.length > 0 ? forks : [0])) {
    const more = new Set([...kept, ...run]);
    if (kept.size > 0 && !fits(withGaps(texts, more))) break;
    for (const place of run) kept.add(place);
  }
  return withGaps(texts, kept);
}

/**
 * Where a name parts from the one most like it. An earlier place counts too if the word there would
 * not do alone, as the "1" of "north level 1" would not beside "south level 1".
 * @param {string} name
 * @param {readonly string[]} names
 * @returns {number[]} Offsets into the name.
 */
function forksOf(name, names) {
  const others = names
    .filter((other) => other !== name)
    .map((other) => ({ other, at: sharedLength(name, other) }))
    .sort((a, b) => b.at - a.at);
  /** @type {number[]} */
  const forks = [];
  for (const { other, at } of others) {
    const isAlike = forks.every((fork) => other.includes(name.slice(fork, fork + TELLING_LETTERS)));
    if (isAlike && !forks.includes(at)) forks.push(at);
  }
  return forks;
}

/** @type {(a: string, b: string) => number} */
function sharedLength(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * The places of a name's letters, those most worth keeping first: the forks, the words that hold
 * them, all that follows, and last the shared start, a whole word at a time.
 * @param {string[]} letters
 * @param {number[]} forks
 * @returns {Generator<number[]>}
 */
function* runsByWorth(letters, forks) {
  /** @param {number} place */
  const isInWord = (place) => /^[\p{L}\p{N}]/u.test(letters[place] ?? '');
  /** @type {(fork: number, step: number) => number[]} */
  const restOfWord = (fork, step) => {
    const places = [];
    for (let place = fork + step; isInWord(place); place += step) places.push(place);
    return places;
  };
  /** @param {number[][]} lists */
  const inTurn = (lists) =>
    letters.flatMap((_, i) => lists.flatMap((list) => (i < list.length ? [[list[i]]] : [])));

  yield forks;
  yield* inTurn(forks.flatMap((fork) => [restOfWord(fork, 1), restOfWord(fork, -1)]));
  const first = Math.min(...forks);
  for (let place = first; place < letters.length; place++) yield [place];
  for (let end = first; end > 0; ) {
    const run = [end - 1, ...restOfWord(end - 1, -1)];
    yield run;
    end -= run.length;
  }
}

/**
 * @param {string[]} letters
 * @param {Set<number>} kept
 */
function withGaps(letters, kept) {
  const parts = letters.map((letter, place) => {
    if (kept.has(place)) return letter;
    if (place > 0 && !kept.has(place - 1)) return '';
    // An ellipsis for one letter would save nothing.
    return place + 1 === letters.length || kept.has(place + 1) ? letter : ELLIPSIS;
  });
  return parts.join('').replaceAll(`${ELLIPSIS} `, ELLIPSIS);
}
