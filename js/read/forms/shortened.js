// Printouts that do not show everything in one piece.
import { fault } from '../messages.js';

const SHORTENED =
  /only showing top|reached (?:getOption|'max')|\d more (?:rows?|items?|variables?)\b|\d shown\)/;

/**
 * Refuses a printout that leaves rows or columns out.
 * @param {string[]} lines
 * @param {string[][]} rows
 */
export function checkNotShortened(lines, rows) {
  const isDots = (/** @type {string} */ cell) => /^(?:\.{2,3}|…|⋮|·)$/.test(cell);
  const hasGap = rows.some((row, i) =>
    i === 0
      ? row.some((cell) => cell !== '..' && isDots(cell))
      : row.length > 0 && row.every(isDots),
  );
  const isDataTable = lines.some(
    (line, i) => line.trim() === '---' && /^ *\d+: /.test(lines[i + 1]),
  );
  if (hasGap || isDataTable || lines.slice(-6).some((line) => SHORTENED.test(line)))
    throw fault('shortened');
}

/**
 * A print that is wider than the console comes in blocks, each with other columns of the same rows.
 * @param {string[]} lines From the header on.
 * @param {string[]} given With R's column numbers.
 */
export function isWrapped(lines, given) {
  if (given.filter((line) => /^ +\[,\d+\]/.test(line)).length > 1) return true;
  const [header = '', ...body] = lines;
  if (header.endsWith('\\')) return true;
  if (header[0] !== ' ' || !/^\d+ /.test(body[0])) return false;
  const indexes = body.map((line) => line.split(' ', 1)[0]);
  const again = indexes.indexOf(indexes[0], 1);
  const block = indexes.slice(0, Math.max(0, again - 1));
  return (
    again > 1 &&
    indexes[again - 1] === '' &&
    /^ {2}/.test(body[again - 1]) &&
    block.every((index, i) => index === indexes[again + i])
  );
}
