// Keeps the sentences themselves, for a page to show.
import { wordsIn } from './columns.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Stream } from '../counts/streams.js' */
/** @import { KeptSentences } from '../types.js' */
/** @import { Sentences } from './sentences.js' */
/** @import { Annotations, SideReader } from './side-reader.js' */

/**
 * @param {Stream} stream
 * @param {SideReader[]} readers The truth's first.
 * @param {Profile | undefined} words Their column, if there is one.
 * @param {string} [ignored] The true tag of tokens that are left out.
 */
export function sentenceKeeper(stream, readers, words, ignored) {
  /** @type {KeptSentences} */
  const kept = { truth: [], predictions: readers.slice(1).map(() => []), words: [], lines: [] };
  const place = words ? stream.columns.indexOf(words) : -1;
  const spellings = stream.spellings[place] ?? [];
  const [{ cell }] = readers;

  /** @type {(batch: Sentences, sides: Annotations[]) => void} */
  function add({ columns, lines, starts, lengths }, sides) {
    const lists = sides.map((marked, side) =>
      'spans' in marked ? marked.spans : listsOf(marked.codes, marked.lengths, readers[side].tags),
    );
    const texts =
      words &&
      listsOf(columns[place], lengths, spellings).map((cells) =>
        cell === 'token' ? cells.map((token) => String(token ?? '')) : wordsIn(cells[0], cell),
      );
    for (const [sentence, truth] of lists[0].entries()) {
      /** @type {(items: any) => any} */
      const counted = (items) =>
        ignored === undefined || typeof items?.[0] !== 'string' || !Array.isArray(items)
          ? items
          : items
              .filter((_, i) => truth[i] !== ignored)
              .map((tag) => (tag === ignored ? 'O' : tag));
      for (const [side, all] of [kept.truth, ...kept.predictions].entries())
        all.push(counted(lists[side][sentence]));
      kept.words.push(counted(texts?.[sentence] ?? (cell === 'spans' ? undefined : truth)));
      kept.lines.push(lines[starts[sentence]]);
    }
  }
  return { kept, add };
}

/** @type {<T>(codes: ArrayLike<number>, lengths: Uint32Array, names: T[]) => T[][]} */
function listsOf(codes, lengths, names) {
  let at = 0;
  return Array.from(lengths, (length) =>
    Array(length)
      .fill(0)
      .map(() => names[codes[at++]]),
  );
}
