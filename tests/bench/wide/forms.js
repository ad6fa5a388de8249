// The same rows, written in each form that the reader takes.
import { gzipSync } from 'node:zlib';
import { randomLabels } from '../../helpers/random.js';
import { npyOf } from '../../read/helpers.js';

const NAMES = 'oak elm fir ash yew pine birch maple cedar larch'.split(' ');

/** In pieces, because the whole may be longer than a string can be. */
function joined(head, count, piece, tail = '') {
  const parts = [Buffer.from(head)];
  for (let start = 0; start < count; start += 100_000) {
    const length = Math.min(100_000, count - start);
    parts.push(Buffer.from(Array.from({ length }, (_, i) => piece(start + i)).join('')));
  }
  return Buffer.concat([...parts, Buffer.from(tail)]);
}

const table = (head, line, tail) => (truth, predicted) => [
  joined(head, truth.length, (row) => line(NAMES[truth[row]], NAMES[predicted[row]], row), tail),
];
const lists =
  (head, item, tail) =>
  (...sides) =>
    sides.map((side) => joined(head, side.length, (row) => item(side[row], row), tail));
const commaBefore = (row) => (row === 0 ? '' : ', ');
const csv = table('y_true,y_pred\n', (t, p) => `${t},${p}\n`);

/** `write` gives one file or two. A form that is held whole has a limit below the largest size. */
export const FORMS = {
  CSV: { write: csv },
  'quoted CSV': { write: table('"y_true","y_pred"\r\n', (t, p) => `"${t}","${p}"\r\n`) },
  'gzipped CSV': { write: (...sides) => [gzipSync(csv(...sides)[0], { level: 1 })] },
  'JSON Lines': { write: table('', (t, p) => `{"y_true":"${t}","y_pred":"${p}"}\n`) },
  'plain lists': { write: lists('', (code) => `${NAMES[code]}\n`) },
  npy: { write: (...sides) => sides.map((side) => npyOf('<i4', [side.length], side)) },
  'JSON records': {
    isHeld: true,
    write: table('[', (t, p, row) => `${commaBefore(row)}{"y_true":"${t}","y_pred":"${p}"}`, ']'),
  },
  'Python lists': {
    isHeld: true,
    write: lists('[', (code, row) => `${commaBefore(row)}'${NAMES[code]}'`, ']'),
  },
  'NumPy print': {
    isHeld: true,
    write: lists('[', (code, row) => `${code}${row % 37 === 36 ? '\n ' : ' '}`, ']'),
  },
  'pandas Series': {
    isHeld: true,
    write: lists('', (code, row) => `${String(row).padEnd(10)}${code}\n`, 'dtype: int64'),
  },
  'R vector': {
    isHeld: true,
    write: lists('', (code, row) => (row % 20 ? ` ${code}` : `\n[${row + 1}] ${code}`)),
  },
  'pandas print': {
    isHeld: true,
    write: table(
      '          y_true  y_pred\n',
      (t, p, row) => `${String(row).padEnd(8)}${t.padStart(8)}${p.padStart(8)}\n`,
    ),
  },
  Markdown: {
    isHeld: true,
    write: table('|y_true|y_pred|\n|---|---|\n', (t, p) => `|${t}|${p}|\n`),
  },
};

export function filesOf(form, rows) {
  const { yTrue, yPred } = randomLabels({ rows, classes: NAMES.length, seed: 7 });
  return FORMS[form].write(yTrue, yPred);
}
