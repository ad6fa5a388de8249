// The C scanner: delimited bytes in, codes and numbers out.
import { outOfMemory } from '../errors.js';
import { base64 } from '../generated/scanner-wasm.js';
import { EmbeddedModule } from '../wasm/module.js';
import { isMissingWord, numberIn, spell, unquote } from './cells.js';
import { limitOf, pastLimit } from './limits.js';
import { fault } from './messages.js';
import { decoderFor } from './source.js';

/** @import { Batch, Cell, Want } from './stages.js' */

/** @typedef {{ cells: string[], line: number, offset: number }} SplitRow */

const module = new EmbeddedModule(base64);

// As in scan.h.
const PADDING = 128;
const NUMBER = 2 ** 32 - 1;
const PLACE_LENGTH = 5;
const FIELD_LENGTH = 3;
const [OK, TOO_FEW_FIELDS, TOO_MANY_FIELDS, UNCLOSED_QUOTE, LONG_LABEL, MANY_LABELS] = [
  0, 1, 2, 3, 4, 5,
];

const BATCH_CELLS = 2 ** 17;

/**
 * The rows at the start of some bytes as text, up to the first broken one.
 * @param {Uint8Array} bytes
 * @param {{ separator: string, isLast: boolean, line: number, mostRows: number }} how
 * @returns {{ rows: SplitRow[], offset: number, line: number }} With the place after those rows.
 */
export function split(bytes, { separator, isLast, line, mostRows }) {
  return module.run((wasm) => {
    const text = wasm.allocate(bytes.length + PADDING);
    wasm.bytes.set(bytes, text);
    const capacity = Math.min(bytes.length + 1, 2 ** 24);
    const output = wasm.allocate(capacity * FIELD_LENGTH * 4);
    const place = wasm.copyIn(Uint32Array.of(0, line, 0, 0, 0));
    const code = separator.charCodeAt(0);
    wasm.c.f1_scan_split(text, bytes.length, +isLast, code, mostRows, output, capacity, place);

    const [offset, nextLine, , count] = new Uint32Array(wasm.bytes.buffer, place, PLACE_LENGTH);
    const fields = new Uint32Array(wasm.bytes.buffer, output, count * FIELD_LENGTH);
    const decode = decoderFor();
    const all = decode(bytes.subarray(0, offset));
    /** @type {SplitRow[]} */
    const rows = [];
    for (let at = 0; at < fields.length; at += FIELD_LENGTH) {
      const [start, end, rowLine] = [fields[at], fields[at + 1], fields[at + 2]];
      if (rows.at(-1)?.line !== rowLine) rows.push({ cells: [], line: rowLine, offset: start });
      const isAscii = all.length === offset;
      const field = isAscii ? all.slice(start, end) : decode(bytes.subarray(start, end));
      rows[rows.length - 1].cells.push(unquote(field));
    }
    return { rows, offset, line: nextLine };
  });
}

/** Reads the wanted columns of one input, a window at a time. */
export class Scanner {
  #wasm = module.instantiate();
  #decode = decoderFor();
  #scanner;
  #wants;
  #width;
  #batchRows;
  /** Pointers. */
  #outputs;
  #lines;
  #place;
  #text = 0;
  /** @type {boolean[][]} Whether each spelling had quotes. */
  #quoted;
  capacity = 0;
  /** Bytes in the window that have not been read. */
  length = 0;
  /** @type {Cell[][]} */
  spellings;

  /**
   * @param {{ separator: string, leastWidth: number, width: number, line: number }} shape A width
   *   of 0 is a list.
   * @param {Want[]} wants
   */
  constructor({ separator, leastWidth, width, line }, wants) {
    const wasm = this.#wasm;
    const rows = Math.ceil(BATCH_CELLS / wants.length);
    const code = separator.charCodeAt(0);
    this.#scanner = wasm.c.f1_scanner_new(code, leastWidth, width, limitOf('label'));
    if (this.#scanner === 0) throw outOfMemory();
    this.#outputs = wants.map(({ index, kind }) => {
      const codes = wasm.allocate(rows * 4);
      const numbers = kind === 'number' ? wasm.allocate(rows * 8) : 0;
      const most = limitOf(kind === 'id' ? 'ids' : 'labels');
      wasm.c.f1_scanner_want(this.#scanner, index, codes, numbers, most);
      return { codes, numbers };
    });
    this.#lines = wasm.allocate(rows * 4);
    this.#place = wasm.copyIn(Uint32Array.of(0, line, 0, 0, 0));
    this.#batchRows = rows;
    this.#wants = wants;
    this.#width = width;
    this.spellings = wants.map(() => []);
    this.#quoted = wants.map(() => []);
  }

  /** The bytes that have not been read. */
  get window() {
    return this.#wasm.bytes.subarray(this.#text, this.#text + this.length);
  }

  /** The line on which the window starts. */
  get line() {
    return this.#words(this.#place, PLACE_LENGTH)[1];
  }

  /** @param {number} capacity */
  resize(capacity) {
    const text = this.#wasm.allocate(capacity + PADDING);
    this.#wasm.bytes.copyWithin(text, this.#text, this.#text + this.length);
    this.#text = text;
    this.capacity = capacity;
  }

  /** @param {Uint8Array} bytes No more than there is room for. */
  append(bytes) {
    this.#wasm.bytes.set(bytes, this.#text + this.length);
    this.length += bytes.length;
  }

  /**
   * Reads the whole rows before `end`, and takes them out of the window.
   * @param {number} end
   * @param {boolean} isLast Whether `end` also ends a row.
   * @returns {Generator<Batch>}
   */
  *read(end, isLast) {
    const wasm = this.#wasm;
    const text = this.#text;
    const overwritten = wasm.bytes.slice(text + end, text + end + PADDING);
    const most = this.#batchRows;
    for (let rows = most; rows === most; ) {
      const status = wasm.c.f1_scanner_read(
        this.#scanner,
        text,
        end,
        +isLast,
        most,
        this.#lines,
        this.#place,
      );
      if (status !== OK) throw this.#refusal(status);
      rows = this.#words(this.#place, PLACE_LENGTH)[2];
      if (rows > 0) yield this.#batch(rows);
    }
    wasm.bytes.set(overwritten, text + end);
    const place = this.#words(this.#place, PLACE_LENGTH);
    wasm.bytes.copyWithin(text, text + place[0], text + this.length);
    this.length -= place[0];
    place[0] = 0;
  }

  /** A bare `NA` among quoted labels is a missing value, as R writes it. */
  settleMissing() {
    for (const [i, spellings] of this.spellings.entries()) {
      const texts = spellings.map(spell);
      const isLabel = texts.map((text, code) => this.#quoted[i][code] || !isMissingWord(text));
      const labels = this.#quoted[i].filter((_, code) => isLabel[code] && texts[code] !== '');
      if (labels.length === 0 || labels.includes(false)) continue;
      for (const code of texts.keys()) if (!isLabel[code]) spellings[code] = null;
    }
  }

  /** @type {(pointer: number, length: number) => Uint32Array} */
  #words(pointer, length) {
    return new Uint32Array(this.#wasm.bytes.buffer, pointer, length);
  }

  /**
   * @param {number} rows
   * @returns {Batch}
   */
  #batch(rows) {
    const lines = this.#words(this.#lines, rows);
    const columns = this.#outputs.map((output, i) => {
      const spellings = this.#newSpellings(i);
      const codes = this.#words(output.codes, rows);
      if (!output.numbers) return codes;
      const numbers = new Float64Array(this.#wasm.bytes.buffer, output.numbers, rows);
      for (let row = 0; spellings.length > 0 && row < rows; row++) {
        if (codes[row] === NUMBER) continue;
        numbers[row] = numberIn(spellings[codes[row]], this.#wants[i], lines[row]);
        spellings[codes[row]] = numbers[row];
      }
      return numbers;
    });
    return { lines, columns };
  }

  /** @param {number} i */
  #newSpellings(i) {
    const { c, bytes } = this.#wasm;
    const { index } = this.#wants[i];
    const spellings = this.spellings[i];
    const count = c.f1_scanner_spellings(this.#scanner, index);
    for (let code = spellings.length; code < count; code++) {
      const start = c.f1_scanner_spelling(this.#scanner, index, code);
      const end = start + c.f1_scanner_spelling_length(this.#scanner, index, code);
      const field = this.#decode(bytes.subarray(start, end));
      spellings.push(unquote(field));
      this.#quoted[i].push(/^\s*["']/.test(field));
    }
    return spellings;
  }

  /** @param {number} status */
  #refusal(status) {
    const [, line, , found, column] = this.#words(this.#place, PLACE_LENGTH);
    if (status === UNCLOSED_QUOTE) return fault('bad-row', { reason: 'unclosed-quote', line });
    if (status === TOO_FEW_FIELDS || status === TOO_MANY_FIELDS) {
      const reason = status === TOO_FEW_FIELDS ? 'too-few-fields' : 'too-many-fields';
      return fault('bad-row', { reason, line, found, expected: this.#width });
    }
    if (status === LONG_LABEL) return pastLimit('label', { line });
    if (status !== MANY_LABELS) return outOfMemory();
    const isId = this.#wants.some(({ index, kind }) => index === column && kind === 'id');
    return pastLimit(isId ? 'ids' : 'labels', { line });
  }
}
