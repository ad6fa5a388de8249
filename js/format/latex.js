// A table in LaTeX that fits the page, needs no package where it can do without, and else says which.
import { printable } from '../errors.js';
import { isBest, isWords } from './tables.js';
import { displayWidth } from './text.js';

/** @import { Table } from './tables.js' */

/** In points: the text of the article class, and the usual size before a smaller one. */
const PAGE_WIDTH = 345;
const SIZES = [
  { character: 5.3, gap: 12, setup: '' },
  { character: 4.4, gap: 6, setup: '\\footnotesize\\setlength{\\tabcolsep}{3pt}' },
];
/** In characters: how narrow a column of names may be wrapped at the usual size, and at all. */
const ROOMY = 24;
const NARROWEST = 6;

/** @type {Record<string, string>} */
const ESCAPES = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  // After the \\ that ends a row, a bracket or a star would be read as its argument.
  '[': '{[}',
  '*': '{*}',
  '-': '-{}',
};

/** Each is followed by the command that sets it in math mode. */
const SYMBOLS = new Map(
  `αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi
  ρrho σsigma ςvarsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi
  ΣSigma ΦPhi ΨPsi ΩOmega ≥geq ≤leq ≠neq ≈approx ∞infty ∈in →rightarrow ←leftarrow ↑uparrow
  ↓downarrow ↔leftrightarrow`
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1)]),
);

/** A number or an interval, which is never wrapped. */
const NUMBERS = /^[-+\d.]+( to [-+\d.]+)?$/;
const CHINESE = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;
const BEYOND_LATIN = /[^ -\u017f–—‘’“”…•€]/gu;
/** Latin letters that the default font encoding lacks. */
const NEEDS_T1 = /[«»ÐðÞþĄąĘęĮįŲųĐđŊŋ]/;

/** @param {string} text */
function latexText(text) {
  return printable(text)
    .replace(/[\\~^<>|`[*#$%&_{}]|-(?=-)/g, (mark) => ESCAPES[mark] ?? `\\${mark}`)
    .replaceAll('−', '\\ensuremath{-}')
    .replace(/[^ -~]/g, (one) => (SYMBOLS.has(one) ? `\\ensuremath{\\${SYMBOLS.get(one)}}` : one));
}

/**
 * What a document needs before it can hold this LaTeX, as comments.
 * @param {string} latex
 */
function requirements(latex) {
  const others = [...new Set(latex.match(BEYOND_LATIN))].filter(
    (one) => one !== '\n' && !CHINESE.test(one),
  );
  return [
    latex.includes('\\toprule') && 'Needs \\usepackage{booktabs}.',
    NEEDS_T1.test(latex) && 'Needs \\usepackage[T1]{fontenc}.',
    CHINESE.test(latex) &&
      'The Chinese needs xelatex and \\usepackage{ctex}; or pdflatex, \\usepackage{CJKutf8}, and \\begin{CJK*}{UTF8}{gbsn} and \\end{CJK*} around it.',
    others.length > 0 &&
      `Needs xelatex or lualatex, and \\usepackage{fontspec} with a font that has ${others.slice(0, 10).join(' ')}.`,
  ]
    .map((line) => (line ? `% ${line}\n` : ''))
    .join('');
}

/**
 * The size to set a table in, and the most characters that a line of a cell may then hold.
 * @param {string[][]} rows
 */
function fit(rows) {
  /** @type {(column: number, isKept: (cell: string) => boolean) => number} */
  const widest = (column, isKept) =>
    rows.reduce(
      (most, row) => Math.max(most, isKept(row[column]) ? displayWidth(row[column]) : 0),
      0,
    );
  const columns = rows[0].map((_, i) => ({
    all: widest(i, () => true),
    numbers: widest(i, (cell) => NUMBERS.test(cell)),
  }));
  /** @type {(size: typeof SIZES[number], least: number) => number | undefined} */
  const roomAt = ({ character, gap }, least) => {
    for (let room = Math.floor(PAGE_WIDTH / character); room >= least; room--) {
      const widths = columns.map(({ all, numbers }) => Math.max(numbers, Math.min(all, room)));
      const width = widths.reduce((sum, one) => sum + one * character + gap, 0);
      if (width <= PAGE_WIDTH) return room;
    }
  };
  const [usual, small] = SIZES;
  const room = roomAt(usual, ROOMY);
  return room ? { ...usual, room } : { ...small, room: roomAt(small, NARROWEST) ?? NARROWEST };
}

/**
 * @param {string} text
 * @param {ReturnType<typeof fit>} size
 * @param {boolean} isLeft
 */
function latexCell(text, { room, character }, isLeft) {
  if (displayWidth(text) <= room || NUMBERS.test(text)) return latexText(text);
  // TeX breaks lines at spaces only, and a name such as `card_payment_fee` has none.
  const pieces = text.match(
    new RegExp(`[^ _/-]{1,${Math.ceil(room / 2) + 2}}[ _/-]*|[ _/-]+`, 'gu'),
  );
  const breakable = pieces?.map(latexText).join('\\allowbreak{}');
  const ragged = isLeft ? '\\raggedright' : '\\raggedleft';
  return `\\parbox[t]{${Math.floor(room * character)}pt}{${ragged} ${breakable}\\strut}`;
}

/**
 * @param {Table} table
 * @param {{ booktabs?: boolean }} [style]
 */
export function latexTable(table, { booktabs = false } = {}) {
  const { header, groups } = table;
  const size = fit([header, ...groups.flat()]);
  /** @param {string[]} row */
  const line = (row) => {
    const cells = row.map((text, column) => {
      const cell = latexCell(text, size, isWords(table, column));
      return isBest(table, row, column) ? `\\textbf{${cell}}` : cell;
    });
    return `${cells.join(' & ')} \\\\\n`;
  };
  const [top, middle, bottom] = ['top', 'mid', 'bottom'].map((place) =>
    booktabs ? `\\${place}rule\n` : '\\hline\n',
  );
  const body = [[header], ...groups].map((rows) => rows.map(line).join('')).join(middle);
  const columns = header.map((_, column) => (isWords(table, column) ? 'l' : 'r')).join('');
  const tabular = `\\begin{tabular}{${columns}}\n${top}${body}${bottom}\\end{tabular}`;
  return `${requirements(tabular)}${size.setup ? `{${size.setup}\n${tabular}}` : tabular}\n`;
}
