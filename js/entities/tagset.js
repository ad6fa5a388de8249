// What each tag means under a scheme, as the numbers that C decodes.
import { F1Error, show } from '../errors.js';
import { MAX_CLASSES, tooManyClasses } from '../input/labels.js';
import { badOption } from '../input/options.js';
import { parseTag } from '../input/tags.js';
import {
  IGNORED_TAG,
  TAG_CLOSES,
  TAG_OPENS,
  TAG_TYPE_SHIFT,
  UNKNOWN_TAG,
} from '../wasm/entities.js';
import { checkScheme } from './schemes.js';

/** @import { TagOptions } from './types.js' */

/** @type {Record<string, number>} */
const MARKS = {
  B: TAG_OPENS,
  I: 0,
  M: 0,
  E: TAG_CLOSES,
  L: TAG_CLOSES,
  S: TAG_OPENS | TAG_CLOSES,
  U: TAG_OPENS | TAG_CLOSES,
};

/** Numbers the types of entity from 1, in order of arrival, and gives each tag its meaning. */
export class Tagset {
  /** @type {string[]} The type whose number is 1 comes first. */
  types = [];
  /** @type {Map<string, number>} */
  #typeNumbers = new Map();
  /** @type {Map<unknown, number>} */
  #tags = new Map();
  /** @type {Uint32Array | undefined} */
  #idTable;
  #letters;

  /** @param {TagOptions} options */
  constructor({ scheme, names, ignore }) {
    const { letters, opens, closes } = checkScheme(scheme);
    this.#letters = letters;
    /** The marks that make an entity well formed. */
    this.required = (opens ? TAG_OPENS : 0) | (closes ? TAG_CLOSES : 0);
    this.scheme = scheme ?? undefined;
    this.names = names == null ? undefined : checkNames(names);
    this.ignore = checkIgnore(ignore);
  }

  /** The tag of each id in `names`. */
  get idTable() {
    this.#idTable ??= Uint32Array.from(this.names ?? [], (name) => this.tagOf(String(name)));
    return this.#idTable;
  }

  /** @param {string} type */
  numberOf(type) {
    let number = this.#typeNumbers.get(type);
    if (number === undefined) {
      if (this.types.length + 1 === MAX_CLASSES) throw tooManyClasses();
      number = this.types.push(type);
      this.#typeNumbers.set(type, number);
    }
    return number;
  }

  /** @param {unknown} value A tag, or its id. */
  tagOf(value) {
    return this.#tags.get(value) ?? this.#enter(value);
  }

  /** @param {unknown} value */
  #enter(value) {
    const tag = this.#meaningOf(value);
    if (tag !== UNKNOWN_TAG) this.#tags.set(value, tag);
    return tag;
  }

  /** @param {unknown} value */
  #meaningOf(value) {
    const name = this.nameOf(value);
    if (this.ignore !== undefined && [name, plain(value)].includes(this.ignore)) return IGNORED_TAG;
    if (name === 'O') return 0;
    const tag = parseTag(name);
    if (!tag || !this.#letters.includes(tag.letter)) return UNKNOWN_TAG;
    return (this.numberOf(tag.type) << TAG_TYPE_SHIFT) | MARKS[tag.letter];
  }

  /** @param {unknown} value The name that an id stands for. Anything else comes back as it is. */
  nameOf(value) {
    const id = plain(value);
    return typeof id === 'number' ? (this.names?.[id] ?? id) : id;
  }

  /**
   * @param {unknown} value What `tagOf` did not know.
   * @param {string} place
   * @param {Record<string, unknown>} details
   */
  unknownTag(value, place, details) {
    const name = this.nameOf(value);
    const found = name === plain(value) ? show(value) : `${value}, the id of ${show(name)}`;
    const message = `${place} is ${found}, ${this.#whyUnknown(name)}`;
    return new F1Error('unknown-tag', message, { ...details, value: name });
  }

  /** @param {unknown} name */
  #whyUnknown(name) {
    if (parseTag(name)) {
      return `which is no tag of ${this.scheme}. Its letters are ${[...this.#letters, 'O'].join(', ')}. Give the tags' own scheme, or none to read them leniently.`;
    }
    if (typeof name !== 'number') {
      return 'which is no entity tag. A tag is O, or one of B, I, E, S, L, U and M with a type, as in B-PER.';
    }
    if (!Number.isInteger(name)) return 'which is no id. Turn scores into ids first, with argmax.';
    if (name < 0) return `which is no id. To leave such positions out, give ignore: ${name}.`;
    return this.names
      ? 'but names has no tag with that id.'
      : "which is an id. Give each id's tag in names, such as ['O', 'B-PER', 'I-PER'].";
  }
}

/** @param {unknown} value */
const plain = (value) => (typeof value === 'bigint' ? Number(value) : value);

/** @param {unknown} ignore */
function checkIgnore(ignore) {
  const value = plain(ignore) ?? undefined;
  if (value === undefined || typeof value === 'string' || Number.isInteger(value)) return value;
  throw badOption('ignore', ignore, 'the id or the tag to leave out, such as -100');
}

/**
 * @param {unknown} names A list, or an object such as a model's `id2label`.
 * @returns {string[]}
 */
function checkNames(names) {
  const entries = typeof names === 'object' ? Object.entries(names ?? {}) : [];
  const isName = (/** @type {[string, unknown]} */ [id, name]) =>
    /^\d{1,6}$/.test(id) && typeof name === 'string';
  if (entries.length > 0 && entries.every(isName)) return Object.assign([], names);
  throw badOption('names', names, "each id's tag, as a list or as a model's id2label");
}
