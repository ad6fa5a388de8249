// `TP=30 FP=10 FN=20 TN=40`, also in words, as a small table, or as JSON.
import { toCount } from '../cells.js';
import { fault } from '../messages.js';
import { isSideName } from '../names.js';
import { soleGrid } from '../tables/grids.js';
import { rowTable } from '../tables/held-table.js';

/** @import { Grammar } from '../stages.js' */

const LONGEST = 1000;
const NAMES = {
  TP: 'true[ _-]?positives?|真阳性|真正例',
  FP: 'false[ _-]?positives?|假阳性|假正例',
  FN: 'false[ _-]?negatives?|假阴性|假[负反]例',
  TN: 'true[ _-]?negatives?|真阴性|真[负反]例',
};

/** @type {Grammar} */
export function outcomes({ head }, context) {
  if (head.length > LONGEST || context.isPair) return [];
  let text = head.normalize('NFKC').toUpperCase();
  if (!/[TF][PN]|POSITIVE|[真假]/.test(text)) return [];
  for (const [name, words] of Object.entries(NAMES)) {
    text = text.replace(new RegExp(`(?:${words})(?: ?\\(${name}\\))?`, 'gi'), ` ${name} `);
  }
  /** @type {string[]} */
  const names = text.match(/\b[TF][PN]\b/g) ?? [];
  // A comma in `TP: 1,200` is part of the number, and in a table it separates.
  const isLabelled = /[TF][PN]["' ]*[=:]/.test(text);
  const number = isLabelled
    ? /-?(?:\d+(?:,\d+)*(?:\.\d+)?|\.\d+)(?:E[+-]?\d+)?%?/g
    : /-?(?:\d+(?:\.\d+)?|\.\d+)(?:E[+-]?\d+)?%?/g;
  const values = text.match(number) ?? [];
  // A table of rows may name each row's outcome.
  const isRows = !isLabelled && text.split(/[\s,;|]+/).some(isSideName);
  const areByClass = /[TF][PN]["' ]*[=:]\s*[{[][^,\]}]*,/.test(text);
  const isOutcomes = names.length <= 5 && new Set(names).size >= 3 && !isRows && !areByClass;
  if (!isOutcomes || values.length === 0 || (values.length > names.length && !isLabelled)) {
    return [];
  }

  /** @param {string} outcome */
  const countOf = (outcome) => {
    // Beside other numbers, each outcome takes the one that follows its name.
    const value =
      values.length === names.length
        ? values[names.indexOf(outcome)]
        : text.split(new RegExp(`\\b${outcome}\\b["' ]*[=:]`))[1]?.match(number)?.[0];
    const count = names.length === 4 && values.length >= 4 ? toCount(value) : undefined;
    if (count === undefined) throw fault('bad-matrix', { reason: 'outcomes', outcome });
    return count;
  };
  const lacking = Object.keys(NAMES).find((name) => !names.includes(name));
  if (lacking) countOf(lacking);
  const rows = [
    ['true\\predicted', 0, 1],
    [0, countOf('TN'), countOf('FP')],
    [1, countOf('FN'), countOf('TP')],
  ];
  return [soleGrid(rowTable({ form: 'outcomes' }, rows, () => 1, context))];
}
