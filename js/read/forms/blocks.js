// A print that is wider than the console comes in blocks, each with other columns of the same rows.
import { fault } from '../messages.js';

const MOST_BLOCKS = 500;

/**
 * @param {string[]} lines None is blank.
 * @returns {string[]} The blocks side by side, or the same lines if there is only one.
 */
export function unwrapped(lines) {
  const isSaid = lines.slice(0, 3).some((line) => line.endsWith('  \\'));
  if (!isSaid && lines[0]?.[0] !== ' ') return lines;
  const bare = isSaid ? lines.map((line) => line.replace(/ {2}\\$/, '')) : lines;
  for (let count = Math.min(MOST_BLOCKS, bare.length >> 1); count > 1; count--) {
    const height = bare.length / count;
    const joined = Number.isInteger(height) && sideBySide(bare, height);
    if (joined) return joined;
  }
  if (isSaid) throw fault('shortened');
  return lines;
}

/** @type {(lines: string[], height: number) => string[] | undefined} */
function sideBySide(lines, height) {
  // R repeats the name of the columns' axis above each block.
  const captions = Number(
    lines[0] === lines[height] && /^ +\S+$/.test(lines[0]) && /\d$/.test(lines[height - 1]),
  );
  const isCaption = (/** @type {number} */ i) => i % height < captions;
  let margin = Infinity;
  for (let i = height; i < lines.length && margin > 1; i++) {
    if (!isCaption(i)) margin = Math.min(margin, commonStart(lines[i], lines[i % height]));
  }
  if (margin === Infinity) return undefined;
  while (margin > 0 && lines.some((line, i) => !isCaption(i) && (line[margin - 1] ?? ' ') !== ' '))
    margin--;
  const rowNames = lines.slice(captions + 1, height).map((line) => line.slice(0, margin).trim());
  const headers = lines.filter((_, i) => i % height === captions).map((line) => line.slice(margin));
  const areDistinct = (/** @type {string[]} */ names) => new Set(names).size === names.length;
  const isNamed = rowNames.length > 0 && !rowNames.includes('') && !headers.includes('');
  // The first name may be the index's, and a class may be called the same.
  if (!isNamed || !areDistinct(rowNames.slice(1)) || !areDistinct(headers)) return undefined;

  const joined = lines.slice(0, height);
  for (let start = height; start < lines.length; start += height) {
    const width = joined.reduce((most, line) => Math.max(most, line.length), 0);
    for (let row = captions; row < height; row++) {
      joined[row] = `${joined[row].padEnd(width)}  ${lines[start + row].slice(margin)}`.trimEnd();
    }
  }
  return joined;
}

/** @type {(a: string, b: string) => number} Two lines that are the same have no end in common. */
function commonStart(a, b) {
  if (a === b) return Infinity;
  let length = 0;
  while (a[length] === b[length]) length++;
  return length;
}
