// The same rows, written in each form that the reader takes.
import { gzipSync } from 'node:zlib';
import { randomLabels } from '../../helpers/random.js';
import { npyOf } from '../../read/helpers.js';
import { lists, table, workbookOf } from '../files.js';
import { SIZES } from './ranking.js';

const NAMES = 'oak elm fir ash yew pine birch maple cedar larch'.split(' ');

/** A form that is held whole has a limit below the largest size. */
const HELD = SIZES.slice(0, -1);
const commaBefore = (row) => (row === 0 ? '' : ', ');
const csv = table('y_true,y_pred\n', (t, p) => `${t},${p}\n`);

/** `write` gives one file or two. */
export const FORMS = {
  CSV: { write: csv },
  'quoted CSV': { write: table('"y_true","y_pred"\r\n', (t, p) => `"${t}","${p}"\r\n`) },
  'gzipped CSV': { write: (...sides) => [gzipSync(csv(...sides)[0], { level: 1 })] },
  'JSON Lines': { write: table('', (t, p) => `{"y_true":"${t}","y_pred":"${p}"}\n`) },
  'plain lists': { write: lists('', (name) => `${name}\n`) },
  npy: { write: (...sides) => sides.slice(0, 2).map((side) => npyOf('<i4', [side.length], side)) },
  'JSON records': {
    sizes: HELD,
    write: table('[', (t, p, row) => `${commaBefore(row)}{"y_true":"${t}","y_pred":"${p}"}`, ']'),
  },
  'Python lists': {
    sizes: HELD,
    write: lists('[', (name, row) => `${commaBefore(row)}'${name}'`, ']'),
  },
  'NumPy print': {
    sizes: HELD,
    isNumbered: true,
    write: lists('[', (code, row) => `${code}${row % 37 === 36 ? '\n ' : ' '}`, ']'),
  },
  'pandas Series': {
    sizes: HELD,
    isNumbered: true,
    write: lists('', (code, row) => `${String(row).padEnd(10)}${code}\n`, 'dtype: int64'),
  },
  'R vector': {
    sizes: HELD,
    isNumbered: true,
    write: lists('', (code, row) => (row % 20 ? ` ${code}` : `\n[${row + 1}] ${code}`)),
  },
  'pandas print': {
    sizes: HELD,
    write: table(
      '          y_true  y_pred\n',
      (t, p, row) => `${String(row).padEnd(8)}${t.padStart(8)}${p.padStart(8)}\n`,
    ),
  },
  xlsx: {
    sizes: [100, 10_000, 100_000],
    write: (truth, predicted) => [workbookOf(truth, predicted, NAMES)],
  },
  Markdown: {
    sizes: HELD,
    write: table('|y_true|y_pred|\n|---|---|\n', (t, p) => `|${t}|${p}|\n`),
  },
};

export function filesOf(form, rows) {
  const { yTrue, yPred } = randomLabels({ rows, classes: NAMES.length, seed: 7 });
  const { write, isNumbered } = FORMS[form];
  return write(yTrue, yPred, isNumbered ? String : (code) => NAMES[code]);
}
