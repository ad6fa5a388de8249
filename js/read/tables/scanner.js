// The C scanner: bytes in, codes and numbers out.
import { outOfMemory } from '../../errors.js';
import { base64 } from '../../generated/scanner-wasm.js';
import { EmbeddedModule } from '../../wasm/module.js';
import { toBytes } from '../bytes/source.js';
import { numberIn } from '../cells.js';
import { limitOf, pastLimit } from '../limits.js';
import { ask, fault } from '../messages.js';

/** @import { Batch, Cell, Want } from '../stages.js' */

/**
 * As `f1_scan_shape`, with the number of the first line.
 * @typedef {object} Shape
 * @property {typeof FORMS[number]} form
 * @property {number} width
 * @property {number} line
 * @property {number} [leastWidth]
 * @property {string} [separator]
 * @property {boolean} [quotes] Whether a quote opens a quoted field. If unset, the scanner judges.
 * @property {number} [itemSize]
 * @property {[parent: number, key: string][]} [keys] Of each JSON column after the first.
 */

/**
 * What a spelling says. It is asked once for each, and may refuse it by its first line.
 * @typedef {(bytes: Uint8Array, lineOf: () => number, want: number) => Cell} CellReader
 */

export const scanning = new EmbeddedModule(base64);

// As in scan.h.
export const PADDING = 128;
export const NUMBER = 2 ** 32 - 1;
export const PLACE_LENGTH = 5;
export const FORMS = /** @type {const} */ ([
  'table',
  'list',
  'conll',
  'json-lines',
  'json-array',
  'items',
  'floats',
]);
export const QUOTES = [undefined, true, false];
export const STATUSES = /** @type {const} */ ([
  'ok',
  'too-few-fields',
  'too-many-fields',
  'unclosed-quote',
  'quoted-rows',
  'json',
  'long-label',
  'many-labels',
]);

const BATCH_CELLS = 2 ** 16;
const WINDOW_BYTES = 2 ** 20;

/** @type {(wasm: ReturnType<typeof scanning.borrow>, shape: Shape) => number} */
export function copyShape(wasm, shape) {
  const { form, width, leastWidth = width, separator = '\n', itemSize = 0, quotes } = shape;
  // Brackets, escapes and filling make a field longer than its label.
  const longest = limitOf(shape.separator ? 'label' : 'row');
  const fields = [FORMS.indexOf(form), width, leastWidth, separator.charCodeAt(0), itemSize];
  return wasm.copyIn(Uint32Array.of(...fields, longest, QUOTES.indexOf(quotes)));
}

/**
 * @param {number} status
 * @param {{ line: number, found?: number, expected?: number, isId?: boolean }} place
 */
export function refusalOf(status, { line, found, expected, isId }) {
  const reason = STATUSES.at(status);
  if (reason === undefined) return outOfMemory();
  if (reason === 'long-label') return pastLimit('label', { line });
  if (reason === 'many-labels') return pastLimit(isId ? 'ids' : 'labels', { line });
  if (reason === 'quoted-rows') {
    return ask('bad-row', { reason, line }, [
      { code: 'plain-quotes', options: { quotes: false } },
      { code: 'quoted-cell', options: { quotes: true } },
    ]);
  }
  return fault('bad-row', { reason, line, ...(reason.endsWith('fields') && { found, expected }) });
}

/** Reads the wanted columns of one input, a window at a time. */
export class Scanner {
  #wasm = scanning.borrow();
  #shape;
  #wants;
  #cellOf;
  #batchRows;
  /** Pointers. */
  #scanner;
  #outputs;
  #lines;
  #place;
  #text = 0;
  #capacity = 0;
  /** Bytes in the window that have not been read. */
  #length = 0;
  /** @type {Cell[][]} */
  spellings;

  /**
   * @param {Shape} shape
   * @param {Want[]} wants
   * @param {CellReader} cellOf
   */
  constructor(shape, wants, cellOf) {
    const wasm = this.#wasm;
    const { line, keys } = shape;
    this.#scanner = wasm.c.f1_scanner_new(copyShape(wasm, shape));
    if (this.#scanner === 0) throw outOfMemory();
    for (const [i, [parent, key]] of (keys ?? []).entries()) {
      const bytes = toBytes(key + ' '.repeat(PADDING));
      const status = wasm.scope(() =>
        wasm.c.f1_scanner_nest(
          this.#scanner,
          parent,
          i + 1,
          wasm.copyIn(bytes),
          bytes.length - PADDING,
        ),
      );
      if (status !== 0) throw outOfMemory();
    }
    const rows = Math.max(256, Math.ceil(BATCH_CELLS / Math.max(1, wants.length)));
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
    this.#shape = shape;
    this.#wants = wants;
    this.#cellOf = cellOf;
    this.spellings = wants.map(() => []);
  }

  /** The bytes that have not been read. */
  get window() {
    return this.#wasm.bytes.subarray(this.#text, this.#text + this.#length);
  }

  /** The line on which the window starts. */
  get line() {
    return this.#words(this.#place, PLACE_LENGTH)[1];
  }

  /**
   * Takes in a chunk, and reads whenever the window is full. What is left waits for `read`.
   * @param {Uint8Array} chunk
   * @param {(window: Uint8Array) => number} [endOf] Keeps the last bytes of a window waiting too.
   * @returns {Generator<Batch>}
   */
  *push(chunk, endOf = ({ length }) => length) {
    for (let at = 0; at < chunk.length; ) {
      if (this.#length === this.#capacity) yield* this.#makeRoom(endOf);
      const part = chunk.subarray(at, at + this.#capacity - this.#length);
      this.#wasm.bytes.set(part, this.#text + this.#length);
      this.#length += part.length;
      at += part.length;
    }
  }

  /**
   * Reads the whole rows before `end`, and takes them out of the window.
   * @param {number} end
   * @param {boolean} isLast Whether `end` also ends a row.
   * @returns {Generator<Batch>}
   */
  *read(end, isLast) {
    if (end === 0) return;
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
      if (status !== 0) throw this.#refusal(status);
      rows = this.#words(this.#place, PLACE_LENGTH)[2];
      if (rows > 0) yield this.#batch(rows);
    }
    wasm.bytes.set(overwritten, text + end);
    const place = this.#words(this.#place, PLACE_LENGTH);
    wasm.bytes.copyWithin(text, text + place[0], text + this.#length);
    this.#length -= place[0];
    place[0] = 0;
  }

  /** Lets the next scanner have its memory. One that is never closed is collected. */
  close() {
    this.#wasm.c.f1_scanner_free(this.#scanner);
    scanning.giveBack(this.#wasm);
  }

  /** @param {(window: Uint8Array) => number} endOf */
  *#makeRoom(endOf) {
    yield* this.read(endOf(this.window), false);
    if (this.#length > limitOf('row')) yield* this.read(this.#length, false);
    if (this.#length > limitOf('row')) {
      throw longRow(this.#shape.separator ? this.window : new Uint8Array(), this.line);
    }
    if (this.#length < this.#capacity / 2 || this.#capacity > limitOf('row')) return;
    // The largest window just fails to hold a row that is past the limit.
    this.#capacity = Math.min(this.#capacity * 2 || WINDOW_BYTES, limitOf('row') + 1);
    const text = this.#wasm.allocate(this.#capacity + PADDING);
    this.#wasm.bytes.copyWithin(text, this.#text, this.#text + this.#length);
    this.#text = text;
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
    const { c, bytes } = this.#wasm;
    const lines = this.#words(this.#lines, rows);
    const columns = this.#outputs.map((output, i) => {
      const want = this.#wants[i];
      const spellings = this.spellings[i];
      const codes = this.#words(output.codes, rows);
      const count = c.f1_scanner_spellings(this.#scanner, want.index);
      const lineOf = () => lines[codes.indexOf(spellings.length)];
      for (let code = spellings.length; code < count; code++) {
        const start = c.f1_scanner_spelling(this.#scanner, want.index, code);
        const end = start + c.f1_scanner_spelling_length(this.#scanner, want.index, code);
        spellings.push(this.#cellOf(bytes.subarray(start, end), lineOf, i));
      }
      if (!output.numbers) return codes;
      const numbers = new Float64Array(bytes.buffer, output.numbers, rows);
      for (let row = 0; count > 0 && row < rows; row++) {
        if (codes[row] === NUMBER) continue;
        numbers[row] = numberIn(spellings[codes[row]], want, lines[row]);
        spellings[codes[row]] = numbers[row];
      }
      return numbers;
    });
    return { lines, columns };
  }

  /** @param {number} status */
  #refusal(status) {
    const [, line, , found, column] = this.#words(this.#place, PLACE_LENGTH);
    const isId = this.#wants.some(({ index, kind }) => index === column && kind === 'id');
    return refusalOf(status, { line, found, expected: this.#shape.width, isId });
  }
}

/**
 * Only an open quote lets a delimited row run over a line end.
 * @type {(row: Uint8Array, line: number) => Error}
 */
function longRow(row, line) {
  const isOpen = row.subarray(0, limitOf('row')).some(isLineEnd);
  return isOpen ? fault('bad-row', { reason: 'unclosed-quote', line }) : pastLimit('row', { line });
}

/** @param {number} byte */
export const isLineEnd = (byte) => byte === 10 || byte === 13;
