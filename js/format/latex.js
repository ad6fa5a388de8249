// A table in LaTeX that fits the page, needs no package where it can do without, and else says which.
import { printable } from '../errors.js';
import { isBest, isWords } from './tables.js';
import { displayWidth } from './text.js';

/** @import { Table } from './tables.js' */

/** In points: the text of the article class. */
const PAGE_WIDTH = 345;
/** In characters: a short word of wide letters takes more than the average. */
const SLACK = 0.5;
const USUAL = { character: 5.3, gap: 12, setup: '' };
const SMALL = { character: 4.4, gap: 6, setup: '\\footnotesize\\setlength{\\tabcolsep}{3pt}' };
const SMALLEST = { character: 4, gap: 6, setup: '\\scriptsize\\setlength{\\tabcolsep}{3pt}' };
/**
 * The ways to set a table, best first. In characters, `least` is how narrow a cell may be wrapped,
 * and `word` is the longest word that is kept whole.
 */
const LAYOUTS = [
  { ...USUAL, least: 24, word: 14 },
  { ...SMALL, least: 6, word: 14 },
  { ...SMALLEST, least: 6, word: 14 },
  { ...SMALLEST, least: 6, word: 6 },
];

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
const NUMBERS = /^[-+]?[\d.]+( to [-+]?[\d.]+)?$/;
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
 * The parts of a text that stay on one line. TeX breaks lines at spaces only, and a name such as
 * `card_payment_fee` has none.
 * @type {(text: string, word: number) => string[]}
 */
const piecesOf = (text, word) =>
  NUMBERS.test(text)
    ? [text]
    : (text.match(new RegExp(`\\p{Script=Han}|[^ _/-]{1,${word}}[ _/-]?|[ _/-]`, 'gu')) ?? []);

/**
 * The first layout in which a table fits the page, with each column's width in characters.
 * @param {string[][]} rows
 */
function fit(rows) {
  /** @type {(texts: string[]) => number} */
  const widest = (texts) =>
    texts.reduce((most, one) => Math.max(most, displayWidth(one.trim())), 0);
  const columns = rows[0].map((_, i) => rows.map((row) => row[i]));
  const whole = columns.map(widest);
  let widths = whole;
  for (const layout of LAYOUTS) {
    const { character, gap, least, word } = layout;
    const narrowest = columns.map((cells) => widest(cells.flatMap((one) => piecesOf(one, word))));
    for (let room = Math.floor(PAGE_WIDTH / character); room >= least; room--) {
      widths = whole.map((all, i) => Math.max(narrowest[i], Math.min(all, room)));
      const width = widths.reduce((sum, one) => sum + (one + SLACK) * character + gap, 0);
      if (width <= PAGE_WIDTH) return { ...layout, widths };
    }
  }
  return { ...LAYOUTS[LAYOUTS.length - 1], widths };
}

/** @type {(text: string, column: number, layout: ReturnType<typeof fit>, isLeft: boolean) => string} */
function latexCell(text, column, { widths, character, word }, isLeft) {
  if (NUMBERS.test(text)) return text.replace(/(?<=^| )-/g, () => '$-$');
  if (displayWidth(text) <= widths[column]) return latexText(text);
  const breakable = piecesOf(text, word).map(latexText).join('\\allowbreak{}');
  const ragged = isLeft ? '\\raggedright' : '\\raggedleft';
  const width = Math.floor((widths[column] + SLACK) * character);
  return `\\parbox[t]{${width}pt}{${ragged} ${breakable}\\strut}`;
}

/**
 * @param {Table} table
 * @param {{ booktabs?: boolean }} [style]
 */
export function latexTable(table, { booktabs = false } = {}) {
  const { header, groups } = table;
  const layout = fit([header, ...groups.flat()]);
  /** @param {string[]} row */
  const line = (row) => {
    const cells = row.map((text, column) => {
      const cell = latexCell(text, column, layout, isWords(table, column));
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
  return `${requirements(tabular)}${layout.setup ? `{${layout.setup}\n${tabular}}` : tabular}\n`;
}
