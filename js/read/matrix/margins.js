// Tells a matrix's classes from the totals and rates that people print around it.
import { asDigit, isNumber, loosely } from '../cells.js';
import { isRateName, isTotalsWord, splitSide } from '../names.js';
import { sum } from '../sums.js';

/** Smaller counts add up by chance. */
export const LEAST_TOTAL = 10;

/** @param {number[]} numbers */
function endsInSum(numbers) {
  const total = sum(numbers.slice(0, -1));
  return Math.abs(total - numbers[numbers.length - 1]) <= 1e-6 * total;
}

/** @param {number[][]} counts */
export const hasMargins = (counts) =>
  counts.every(endsInSum) && counts[0].every((_, j) => endsInSum(counts.map((row) => row[j])));

/** @param {string} name */
const classIn = (name) => loosely(asDigit(splitSide(name)?.rest ?? name));

/**
 * @param {string[]} rowNames
 * @param {string[]} columnNames
 * @param {(row: number, column: number) => number | undefined} countAt
 * @returns {{ keptRows: number[], keptColumns: number[], totals?: string }}
 */
export function withoutMargins(rowNames, columnNames, countAt) {
  const names = [rowNames, columnNames];
  const keys = names.map((axis) => axis.map(classIn));
  const sets = keys.map((axis) => new Set(axis));
  /** @type {(axis: number, index: number) => boolean} */
  const isPaired = (axis, index) => sets[1 - axis].has(keys[axis][index]);
  /** @type {(axis: number, index: number, across: number[]) => number[]} */
  const lineAt = (axis, index, across) =>
    across.map((other) => (axis ? countAt(other, index) : countAt(index, other)) ?? NaN);
  const paired = keys.map((own, axis) =>
    [...own.keys()].filter((i) => isPaired(axis, i) && !isRateName(own[i])),
  );
  const isCounts = paired[0].every((i) => !lineAt(0, i, paired[1]).some((count) => count % 1));

  // Beside whole counts, fractions under a name that the other axis lacks are rates.
  const kept = names.map((own, axis) =>
    [...own.keys()].filter((i) => {
      const isNamedSo = isRateName(own[i]) || own[i].includes('%');
      // On both axes, "support" may well be a class.
      if (isNamedSo !== isPaired(axis, i)) return !isNamedSo;
      if (!isCounts) return !(isNamedSo && isTotalsWord(own[i]));
      return !lineAt(axis, i, paired[1 - axis]).some((count) => count % 1);
    }),
  );

  const lasts = kept.map((own) => own.at(-1) ?? 0);
  const words = lasts.map((i, axis) => keys[axis][i] ?? '');
  const addsUp = words.map((word, axis) => {
    const isWord = isTotalsWord(word);
    if (isNumber(word) || (!isWord && kept[axis].length < 3)) return false;
    const lines = kept[1 - axis].map((i) => lineAt(1 - axis, i, kept[axis]));
    // The grand total may be left blank.
    const filled = lines.filter((line, i) => i < 2 || i < lines.length - 1 || line.at(-1) !== 0);
    const total = sum(filled.map((line) => line[line.length - 1]));
    return filled.every(endsInSum) && (isWord || total >= LEAST_TOTAL);
  });
  /** @param {number} axis Totals may have a slip in them, but no count is larger than they are. */
  const isOutdone = (axis) =>
    isPaired(axis, lasts[axis]) &&
    kept[1 - axis].slice(0, -1).some((i) => {
      const line = lineAt(1 - axis, i, kept[axis]);
      return line.some((count) => count > line[line.length - 1]);
    });
  // A class may be called "all" or "average": on both axes, only the sums show that it is not.
  const areTotals = words.map(
    (word, axis) =>
      (isTotalsWord(word) && /total|计/.test(word) && !isOutdone(axis)) ||
      (isPaired(axis, lasts[axis]) ? addsUp.every(Boolean) : isTotalsWord(word) || addsUp[axis]),
  );
  const [keptRows, keptColumns] = kept.map((own, axis) =>
    areTotals[axis] ? own.slice(0, -1) : own,
  );
  const leftOut = [keptRows, keptColumns].flatMap((own, axis) => {
    const isKept = new Set(own);
    return names[axis].filter((_, i) => !isKept.has(i));
  });
  return { keptRows, keptColumns, totals: leftOut[0] === '' ? 'Σ' : leftOut[0] };
}
