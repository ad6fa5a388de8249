// Groups ride on the truth: each pair of a true label and a group gets a code of its own, so that
// the one counter counts all groups at once.
import { spell } from '../cells.js';
import { limitOf, pastLimit } from '../limits.js';

/** @import { Cell } from '../stages.js' */

/** Gives each pair of codes a code. */
class PairCoder {
  /** @type {number[][]} */
  #codes = [];
  /** @type {[number, number][]} What each code stands for. */
  pairs = [];

  /** @type {(firsts: Uint32Array, seconds: ArrayLike<number>) => Uint32Array} */
  encode(firsts, seconds) {
    const [known, { pairs }] = [this.#codes, this];
    const codes = new Uint32Array(firsts.length);
    for (let row = 0; row < codes.length; row++) {
      const first = firsts[row];
      const second = seconds[row];
      known[first] ??= [];
      known[first][second] ??= pairs.push([first, second]) - 1;
      codes[row] = known[first][second];
    }
    return codes;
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
    return this.#coders.at(-1)?.pairs.length ?? 0;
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
        const [first, second] = this.#coders[i].pairs[code];
        values.unshift(spell(this.#spellings[i][second]));
        code = first;
      }
      return { code, name: values.join(' / ') };
    });
    const names = [...new Set(decoded.map(({ name }) => name))].sort(
      new Intl.Collator('en', { numeric: true }).compare,
    );
    if (names.length > limitOf('groups')) throw pastLimit('groups');
    const indexOf = new Map(names.map((name, index) => [name, index]));
    return {
      names,
      trueCodes: decoded.map(({ code }) => code),
      groupOf: decoded.map(({ name }) => indexOf.get(name) ?? 0),
    };
  }
}
