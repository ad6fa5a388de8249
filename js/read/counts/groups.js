// Groups ride on the truth: each pair of a true label and a group gets a code of its own, so that
// the one counter counts all groups at once.
import { clean } from '../cells.js';
import { limitOf, pastLimit } from '../limits.js';

/** @import { Cell } from '../stages.js' */

const SLOTS = 2 ** 17;
/** Above the codes that a column of groups can have. */
const STRIDE = 2 ** 20;

/** @param {Iterable<string>} names Of groups. `fold 2` comes before `fold 10`. */
export const sortGroups = (names) =>
  [...names].sort(new Intl.Collator('en', { numeric: true }).compare);

/** Gives each pair of codes a code. */
class PairCoder {
  /** @type {number[]} What each code stands for. */
  firsts = [];
  /** @type {number[]} */
  seconds = [];
  /** @type {Map<number, number>} */
  #codes = new Map();
  /** The code that was last seen in each slot, which is much faster than the Map. */
  #guesses = new Uint32Array(SLOTS);
  #batch = new Uint32Array(0);

  /** @type {(firsts: Uint32Array, seconds: ArrayLike<number>) => Uint32Array} Valid until the next call. */
  encode(firsts, seconds) {
    if (this.#batch.length < firsts.length) this.#batch = new Uint32Array(firsts.length);
    const codes = this.#batch.subarray(0, firsts.length);
    const [guesses, knownFirsts, knownSeconds] = [this.#guesses, this.firsts, this.seconds];
    for (let row = 0; row < codes.length; row++) {
      const first = firsts[row];
      const second = seconds[row];
      const slot = (Math.imul(first, 131) + second) & (SLOTS - 1);
      let code = guesses[slot];
      if (knownFirsts[code] !== first || knownSeconds[code] !== second) {
        code = this.#codeOf(first, second);
        guesses[slot] = code;
      }
      codes[row] = code;
    }
    return codes;
  }

  /** @type {(first: number, second: number) => number} */
  #codeOf(first, second) {
    const key = first * STRIDE + second;
    const known = this.#codes.get(key);
    if (known !== undefined) return known;
    this.#codes.set(key, this.firsts.length);
    this.seconds.push(second);
    return this.firsts.push(first) - 1;
  }
}

export class Grouper {
  #spellings;
  #coders;

  /** @param {Cell[][]} spellings Of each column to group by. */
  constructor(spellings) {
    this.#spellings = spellings;
    this.#coders = spellings.map(() => new PairCoder());
  }

  get codeCount() {
    return this.#coders.at(-1)?.firsts.length ?? 0;
  }

  /** @type {(truth: Uint32Array, columns: ArrayLike<number>[]) => Uint32Array} */
  encode(truth, columns) {
    const isPast = this.#spellings.some(({ length }) => length > limitOf('groups'));
    if (isPast || this.codeCount > limitOf('labels')) throw pastLimit('groups');
    return this.#coders.reduce((codes, coder, i) => coder.encode(codes, columns[i]), truth);
  }

  /** What each code stands for: a true code, and an index into the groups' sorted names. */
  finish() {
    const decoded = Array.from({ length: this.codeCount }, (_, combined) => {
      let code = combined;
      const values = [];
      for (let i = this.#coders.length - 1; i >= 0; i--) {
        const { firsts, seconds } = this.#coders[i];
        values.unshift(clean(this.#spellings[i][seconds[code]]));
        code = firsts[code];
      }
      return { code, name: values.join(' / ') };
    });
    const names = sortGroups(new Set(decoded.map(({ name }) => name)));
    if (names.length > limitOf('groups')) throw pastLimit('groups');
    const indexOf = new Map(names.map((name, index) => [name, index]));
    return {
      names,
      trueCodes: decoded.map(({ code }) => code),
      groupOf: decoded.map(({ name }) => indexOf.get(name) ?? 0),
    };
  }
}
