// Where the data of a grid starts, and what its columns are called.
import {
  clean,
  commonestWidth,
  concatenate,
  filledIn,
  isBlankRow,
  isEmpty,
  usedWidth,
  withoutPeriod,
} from '../cells.js';
import { ask, note } from '../messages.js';
import { addTo, frequencies } from '../sums.js';
import { endOfData, findFooter } from '../tables/footer.js';
import { headerFacts, isName, isWord } from './header.js';
import { contenders } from './weigh.js';

/** @import { Note } from '../../types.js' */
/** @import { Cell, Grid, Layout } from '../stages.js' */
/** @import { SourceName, ReadOptions } from '../types.js' */
/** @import { Facts } from './weigh.js' */

/** @typedef {{ at: number, header: Layout['header'], titles: number, evidence: Facts[] }} HeaderChoice `at` is the header, or else the first row. */

/**
 * @typedef {object} FoundLayout
 * @property {Layout} layout
 * @property {Facts[]} evidence
 * @property {Note[]} notes
 * @property {Error} [question] To be asked if the grid is taken: another header is about as likely.
 */

const MOST_TITLES = 30;
const MOST_COLUMNS_JUDGED = 50;
/** A row of a table is told from a header sooner than one label of a list is. */
const MOST_ROWS_JUDGED = 200;
/** Another input's own title and header are no labels. */
const TOP_ROWS = 3;

/**
 * @param {Grid} grid
 * @param {SourceName} input
 * @param {Grid[]} others The likeliest grid of each other input.
 * @param {ReadOptions} options
 * @returns {FoundLayout}
 */
export function findLayout(grid, input, others, options) {
  const { head, names } = grid;
  if (names) {
    const header = names.length > 0 ? 'known' : 'none';
    const all = names.length > 0 ? names : Array(head[0]?.length ?? 1).fill('');
    return {
      layout: { input, start: 0, names: all, header, leastWidth: all.length, sample: head },
      evidence: [],
      notes: [],
    };
  }
  const choices = contenders(offerHeaders(grid, others, options));
  const [choice] = choices;
  const layout = grid.isList
    ? listLayout(grid, choice, input, others)
    : tableLayout(grid, choice, input);
  const notes = [];
  if (choice.titles > 0)
    notes.push(note('skipped-rows', { reason: 'title', rows: choice.titles, input }));
  if (choice.header === 'guessed') {
    notes.push(note('guessed-header', { names: layout.names.filter(Boolean), input }));
  }
  const question = choices.length > 1 ? askForHeader(choices, head, input) : undefined;
  return { layout, evidence: choice.evidence, notes, question };
}

/**
 * The data may start below the titles with no header, or any of the first rows may be the header.
 * @type {(grid: Grid, others: Grid[], options: ReadOptions) => HeaderChoice[]}
 */
function offerHeaders(grid, otherGrids, options) {
  const { head, isList } = grid;
  /** @type {number[]} */
  const places = [];
  const most = isList ? head.length : MOST_ROWS_JUDGED;
  const skip = options.skip ?? (isList ? titlesAboveList(grid, otherGrids) : 0);
  for (let at = skip; at < head.length && places.length < most; at++) {
    if (!isBlankRow(head[at])) places.push(at);
  }
  const rows = places.map((at) => head[at].slice(0, MOST_COLUMNS_JUDGED));
  const width = isList ? 1 : commonestWidth(rows);
  const timesOf = wordCounter(rows, otherGrids);
  const others = otherGrids.map((other) => {
    const start = other.isList ? titlesAboveList(other, [grid]) : 0;
    const first = other.head.find((row, at) => at >= start && !isBlankRow(row))?.[0];
    return { first, extraRows: lengthOf(grid, skip) - lengthOf(other, start) };
  });
  const listTitles =
    options.skip === undefined ? filledIn(concatenate(head.slice(0, skip))).length : 0;
  /** @param {number} i */
  const isTitle = (i) => {
    const words = rows[i].filter(isWord);
    const isOdd =
      filledIn(rows[i]).length < 2 || rows[i].length < width - 1 || rows[i].length > width;
    const standsApart = places[i + 1] > places[i] + 1;
    return words.length > 0 && (isOdd || standsApart) && words.every((word) => timesOf(word) === 1);
  };

  /** @type {HeaderChoice[]} */
  const choices = [];
  let skippedRows = 0;
  for (let i = 0; i < Math.min(rows.length, options.skip === undefined ? MOST_TITLES : 1); i++) {
    // R and pandas leave the index without a name.
    const row = [...Array(Math.max(0, width - rows[i].length)).fill(''), ...rows[i]];
    const isWide = rows[i].length >= width - 1 || i === rows.length - 1;
    const isBelowTitles = i === 0 || (isWide && !isList && skippedRows === 0);
    const mayBeKnown = isWide && (options.header || row.some((cell) => isName(cell, options)));
    const facts =
      isBelowTitles || mayBeKnown
        ? headerFacts(row, { below: rows.slice(i + 1), timesOf, others, options })
        : {};
    const isKnown = Boolean(facts['names of roles'] || options.header);
    if (isBelowTitles || (isWide && isKnown)) {
      const above = { titles: !isKnown && i - skippedRows, 'rows taken for titles': skippedRows };
      const lacksName =
        rows[i].length < width &&
        !facts['unnamed index'] &&
        rows.slice(i + 1).some((cells) => !isEmpty(cells[width - 1]));
      const evidence = [
        facts,
        above,
        { 'irregular rows': !isWide, 'a column with no name': lacksName },
      ];
      choices.push({
        at: places[i],
        header: isKnown ? 'known' : 'guessed',
        titles: i + listTitles,
        evidence,
      });
    }
    if (!isTitle(i) && ++skippedRows > 2) break;
  }

  // With no header below it, one word in a full row is a label whose partner is missing.
  const isSureTitle = (/** @type {number} */ i) =>
    isTitle(i) &&
    (rows[i].length !== width || places[i + 1] > places[i] + 1 || /\s/.test(rows[i].join('')));
  const hasNoTitles = isList || options.skip !== undefined;
  const titles = hasNoTitles
    ? 0
    : Math.max(
        0,
        rows.slice(0, MOST_TITLES).findIndex((_, i) => !isSureTitle(i)),
      );
  /** @type {HeaderChoice} */
  const bare = {
    at: places[titles] ?? 0,
    header: 'none',
    titles: titles + listTitles,
    evidence: [{ titles }],
  };
  if (options.header === false || choices.length === 0) return [bare];
  return options.header ? choices : [bare, ...choices];
}

/**
 * A title such as `Results of week 3` comes once, and has more words than a label or a mark of its
 * own. A long answer may too, but then the lists are equally long with it and not without.
 * @type {(list: Grid, others: Grid[]) => number} The rows that titles take up.
 */
function titlesAboveList(list, others) {
  const [own, ...theirs] = [list, ...others].map((grid) => (grid.isList ? endOfTitles(grid) : 0));
  const isLabel = others.some((other, i) => !theirs[i] && !(lengthOf(list) > lengthOf(other)));
  return isLabel ? 0 : own;
}

/** @param {Grid} list */
function endOfTitles({ head }) {
  const lines = head.slice(0, MOST_ROWS_JUDGED).map(([cell]) => clean(cell));
  const wordsIn = (/** @type {string} */ line) => line.split(' ').length;
  const rest = filledIn(lines.slice(TOP_ROWS)).map(String);
  const isTitle = (/** @type {string} */ line, /** @type {number} */ at) =>
    !rest.includes(line) &&
    (/^# |[:：]$/.test(line) ||
      (wordsIn(line) > 1 && lines[at + 1] === '') ||
      (rest.length > 0 && rest.every((label) => wordsIn(label) < wordsIn(line))));
  const end = lines.findIndex((line, at) => line !== '' && !(at < TOP_ROWS && isTitle(line, at)));
  return lines.slice(0, end).some(Boolean) && end > 0 ? end : 0;
}

/**
 * From its first filled row to its last; NaN if only its head is known.
 * @param {Grid} grid
 */
function lengthOf({ head, isWhole }, start = 0) {
  const isFilled = (/** @type {Cell[]} */ row, /** @type {number} */ at) =>
    at >= start && !isBlankRow(row);
  return isWhole ? head.findLastIndex(isFilled) + 1 - head.findIndex(isFilled) : NaN;
}

/**
 * How often the inputs have a cell, whatever its letter case.
 * @type {(rows: Cell[][], others: Grid[]) => (cell: Cell) => number}
 */
function wordCounter(rows, others) {
  const keyOf = (/** @type {Cell} */ cell) =>
    typeof cell === 'object' ? '' : withoutPeriod(String(cell)).toLowerCase();
  const elsewhere = others.flatMap(({ head, isList }) =>
    isList ? head.filter((row) => !isBlankRow(row)).slice(TOP_ROWS) : [],
  );
  /** @type {Map<string, number>} */
  const times = new Map();
  for (const [cell, count] of frequencies(concatenate([...rows, ...elsewhere])))
    addTo(times, keyOf(cell), count);
  return (cell) => times.get(keyOf(cell)) ?? 0;
}

/** @param {Cell} cell */
const nameOf = (cell) =>
  typeof cell === 'string' ? cell.trim().replace(/^'(.*)'$/, '$1') : clean(cell);

/** @type {(grid: Grid, choice: HeaderChoice, input: SourceName) => Layout} */
function tableLayout({ head, isWhole }, { at, header }, input) {
  let start = header === 'none' ? at : at + 1;
  const next = filledIn(head[start] ?? []);
  const isUnderline = next.length > 1 && next.every((cell) => /^[-=:]{3,}$/.test(clean(cell)));
  if (header !== 'none' && isUnderline) start++;
  let rows = head.slice(start);
  if (isWhole) {
    const footer = findFooter(rows);
    rows = rows.slice(0, endOfData(footer, rows.slice(0, footer.end)));
  }
  const sample = rows.filter((row) => !isBlankRow(row));
  const width = commonestWidth(sample);
  let names = header === 'none' ? Array(width).fill('') : head[at].map(nameOf);
  // An index with no name makes each row one longer. So does a separator that ends each row.
  const hasIndex =
    width === names.length + 1 &&
    sample.some((row) => !isEmpty(row[width - 1])) &&
    new Set(sample.map(([first]) => first)).size === sample.length;
  if (hasIndex) names = ['', ...names];
  const usualWidth = () => commonestWidth(sample.map((row) => ({ length: usedWidth(row) })));
  const leastWidth = names.at(-1)
    ? names.length
    : Math.max(usedWidth(names), Math.min(names.length, usualWidth()));
  return { input, start, names, header, leastWidth, sample };
}

/** @type {(grid: Grid, choice: HeaderChoice, input: SourceName, others: Grid[]) => Layout} */
function listLayout(grid, { at, header }, input, others) {
  const { head } = grid;
  const isNamed = header !== 'none';
  const isPadded = others.every((other) => areBlanksPadding(grid, other));
  const start = isNamed ? at + 1 : isPadded || !isBlankRow(concatenate(head.slice(0, at))) ? at : 0;
  const names = [isNamed ? nameOf(head[at][0]) : ''];
  return { input, start, names, header, leastWidth: 1, sample: head.slice(start) };
}

/**
 * Blank lines before a list are missing values, unless the lengths show that they are not.
 * @type {(...lists: Grid[]) => boolean}
 */
function areBlanksPadding(...lists) {
  const [left, right] = lists.map(({ head }) => head.findIndex((row) => !isBlankRow(row)));
  return left === right || lengthOf(lists[0]) === lengthOf(lists[1]);
}

/** @type {(choices: HeaderChoice[], head: Cell[][], input: SourceName) => Error} */
function askForHeader(choices, head, input) {
  const headed = choices.filter(({ header }) => header !== 'none');
  const cellsOf = (/** @type {HeaderChoice} */ { at }) => filledIn(head[at]).slice(0, 8).map(clean);
  return ask(
    'unclear-header',
    { reason: 'first-row', names: cellsOf(headed[0]), input },
    choices.map((choice) => {
      const header = choice.header !== 'none';
      const options = header && headed.length > 1 ? { header, skip: choice.at } : { header };
      return {
        code: header ? 'header' : 'no-header',
        details: { names: cellsOf(choice) },
        options,
      };
    }),
  );
}
