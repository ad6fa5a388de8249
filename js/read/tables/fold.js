// Printouts are read line by line, but most lines of a long one are alike. One of those stands for
// a whole run while the form's rules are applied, and the scanner then reads the run.

import { decoderFor, toBytes } from '../bytes/source.js';
import { LINE_END } from '../bytes/text.js';
import { HEAD_ROWS } from '../limits.js';
import { Scanner } from './scanner.js';

/** @import { Shape } from './scanner.js' */

/**
 * How the plain lines of a form look.
 * @typedef {object} Plain
 * @property {string} pattern Of a line that the scanner cuts into the same cells as the form does.
 * @property {Omit<Shape, 'line'>} shape
 * @property {number} [margin] Fields before the first cell.
 */

/** @typedef {Plain & { text: string, line: number }} Run */

/**
 * @typedef {object} Folded
 * @property {string[]} lines
 * @property {number[]} numbers Each line's number in the input.
 * @property {Map<number, Run>} runs By the index of the line that stands for each.
 */

/** A wider table may be a matrix, which is read whole. */
export const MOST_FOLDED_CELLS = 200;
const LINES_A_STEP = 64;
const ANY_LINES = new RegExp(`(?:[^\\n]*\\n){${LINES_A_STEP}}`, 'y');

/**
 * The head stays as it is, and so do the last lines of each run, which may be totals.
 * @param {string} text
 * @param {number} firstLine
 * @param {Plain} [plain] Without it, nothing is folded.
 * @returns {Folded}
 */
export function foldLines(text, firstLine, plain) {
  /** @type {Folded} */
  const { lines, numbers, runs } = { lines: [], numbers: [], runs: new Map() };
  let line = firstLine;
  /** @param {string[]} more */
  const add = (more) => {
    for (const one of more) {
      lines.push(one);
      numbers.push(line++);
    }
  };
  /** @type {RegExp | undefined} */
  let plainLines;
  let at = 0;
  for (ANY_LINES.lastIndex = 0; plain && ANY_LINES.test(text); ANY_LINES.lastIndex = at) {
    add(text.slice(at, ANY_LINES.lastIndex).split(LINE_END).slice(0, -1));
    at = ANY_LINES.lastIndex;
    if (lines.length < HEAD_ROWS + LINES_A_STEP) continue;
    plainLines ??= new RegExp(`(?:${plain.pattern}\\r?\\n){${LINES_A_STEP}}`, 'y');
    const ends = [];
    for (plainLines.lastIndex = at; plainLines.test(text); ) ends.push(plainLines.lastIndex);
    if (ends.length < 2) continue;
    const run = { ...plain, text: text.slice(at, ends.at(-2)), line };
    runs.set(lines.length, run);
    add(run.text.split(LINE_END, 1));
    line = run.line + (ends.length - 1) * LINES_A_STEP;
    at += run.text.length;
  }
  add(text.slice(at).split(LINE_END));
  return { lines, numbers, runs };
}

/**
 * Words that runs of spaces set apart. Lines that start like a rule, a gap or a remark are not plain.
 * @param {number} width
 * @param {string} [gap]
 * @returns {Plain}
 */
export function plainWords(width, gap = ' +') {
  const word = '[^\\s\\0- "[]+';
  return {
    pattern: ` *(?![#<·…⋮=]|\\.\\.|--)${Array(width).fill(word).join(gap)} *`,
    shape: { form: 'aligned', separator: '\t', width },
  };
}

/**
 * One column of some regular text, with one string for each spelling.
 * @param {Omit<Run, 'pattern'>} run
 * @param {number} index
 * @param {(spellings: string[]) => unknown[] | undefined} [read] What they mean; nothing gives up.
 */
export function cellsIn({ text, shape, line }, index, read = (spellings) => spellings) {
  const decode = decoderFor();
  const want = /** @type {const} */ ({ index, name: '', kind: 'id' });
  const scanner = new Scanner({ ...shape, line }, [want], (bytes) => decode(bytes).trim());
  const batches = Array.from(scanner.readAll(toBytes(text)), ({ columns }) => columns[0].slice());
  const values = read(/** @type {string[]} */ (scanner.spellings[0]));
  if (!values) return undefined;
  const cells = new Array(batches.reduce((sum, codes) => sum + codes.length, 0));
  let at = 0;
  for (const codes of batches)
    for (let i = 0; i < codes.length; i++) cells[at++] = values[codes[i]];
  return cells;
}
