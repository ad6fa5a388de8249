// A list for each side, in one text or in two, and two tables that have to be paired.
import {
  csv,
  gridOf,
  hasBareLabels,
  inGroups,
  jsonLines,
  lines,
  only,
  plain,
  printed,
  python,
  recordsOf,
  transposed,
  wrapped,
} from './writing.js';

const pythonList = (labels) => `[${labels.map(python).join(', ')}]`;
const rValue = (label) =>
  typeof label === 'boolean' ? `${label}`.toUpperCase() : JSON.stringify(label);
const isNumeric = ({ classes }) => typeof classes[0] === 'number';

/** The form in which `write(labels, name)` gives each side's text. */
const eachSide = (write) => (s) => [write(s.truth, s.names[0]), write(s.pred, s.names[1])];

export const LISTS = {
  'a label a line': only(
    hasBareLabels,
    eachSide((labels) => lines(labels.map(plain))),
  ),
  'a column with its name': eachSide((labels, name) => csv(transposed([[name, ...labels]]))),
  'a column under a title': only(
    hasBareLabels,
    eachSide((labels, name) => lines(['Results of week 3', name, ...labels.map(plain)])),
  ),
  'numbered lines': only(
    hasBareLabels,
    eachSide((labels) => lines(labels.map((label, i) => `${i + 1}. ${plain(label)}`))),
  ),
  commas: only(
    hasBareLabels,
    eachSide((labels) => labels.map(plain).join(', ')),
  ),
  'commas over several lines': only(
    hasBareLabels,
    eachSide((labels) => wrapped(labels.map(plain), ', ', ',\n')),
  ),
  spaces: only(
    hasBareLabels,
    eachSide((labels) => labels.map(plain).join(' ')),
  ),
  'JSON arrays': eachSide((labels) => JSON.stringify(labels)),
  'Python lists': eachSide(pythonList),
  'NumPy repr': eachSide((labels) => `array([${wrapped(labels.map(python), ', ', ',\n       ')}])`),
  'NumPy print': eachSide((labels) => `[${wrapped(labels.map(python), ' ', '\n ')}]`),
  'torch tensors': only(
    isNumeric,
    eachSide((labels) => `tensor([${wrapped(labels, ', ', ',\n        ')}], device='cuda:0')`),
  ),
  'pandas Series': eachSide(
    (labels, name) => `${printed([...labels.entries()], '    ')}Name: ${name}, dtype: object`,
  ),
  'R vectors': eachSide((labels) =>
    lines(inGroups(labels.map(rValue), 8).map((group, i) => `[${i * 8 + 1}] ${group.join(' ')}`)),
  ),
  'two assignments': (s) =>
    lines(s.shuffled([`y_true = ${pythonList(s.truth)}`, `y_pred = ${pythonList(s.pred)}`])),
  'two R assignments': (s) =>
    lines([`actual <- c(${s.truth.map(rValue)})`, `predicted <- c(${s.pred.map(rValue)})`]),
  'two named lines': only(hasBareLabels, (s) =>
    lines([`Predicted: ${s.pred.map(plain).join(' ')}`, `Actual: ${s.truth.map(plain).join(' ')}`]),
  ),
};

/** Each side's grid under the key columns, which are `name: (row's index) => cell`. */
function keyed(s, keys, reorder = s.shuffled) {
  const keyColumns = Object.entries(keys).map(([name, key]) => [
    name,
    s.truth.map((_, i) => key(i)),
  ]);
  const gridWith = (name, labels) => gridOf({ ...Object.fromEntries(keyColumns), [name]: labels });
  const [header, ...predictions] = gridWith(s.names[1], s.pred);
  return [gridWith(s.names[0], s.truth), [header, ...reorder(predictions)]];
}

const asCsv = (grids) => grids.map((grid) => csv(grid));
const asRecords = (grid) =>
  recordsOf(Object.fromEntries(transposed(grid).map(([name, ...cells]) => [name, cells])));

export const TWO_FILES = {
  'shuffled, with an id': (s) => asCsv(keyed(s, { id: (i) => 1000 + i })),
  'shuffled, with an index': (s) => asCsv(keyed(s, { '': (i) => i })),
  'shuffled, with file names': (s) => asCsv(keyed(s, { image: (i) => `img_${i}.png` })),
  'shuffled, with a key of two columns': (s) =>
    asCsv(keyed(s, { user: (i) => `u${Math.floor(i / 6)}`, item: (i) => 100 + (i % 6) })),
  'shuffled only at the end': (s) =>
    asCsv(
      keyed(s, { file: (i) => `k${i}` }, (rows) => [
        ...rows.slice(0, -9),
        ...rows.slice(-9).reverse(),
      ]),
    ),
  'in order, with a shared feature': (s) =>
    asCsv(keyed(s, { region: (i) => ['north', 'south'][i % 2] }, (rows) => rows)),
  'shuffled JSON Lines of one schema': (s) =>
    keyed({ ...s, names: ['label', 'label'] }, { id: (i) => `q${i}` }).map((grid) =>
      jsonLines(asRecords(grid)),
    ),
  'shuffled JSON objects by id': (s) =>
    keyed(s, { id: (i) => `doc${i}` }).map((grid) =>
      JSON.stringify(Object.fromEntries(grid.slice(1))),
    ),
  'a Series as JSON, and a list': (s) => {
    const index = s.shuffled(s.rows.map((row) => row.index * 3));
    const entries = s.truth.map((label, i) => `"${index[i]}":${JSON.stringify(label)}`);
    return [`{${entries}}`, JSON.stringify(s.pred)];
  },
  'a table, and a list': (s) => {
    const { [s.names[1]]: _, ...columns } = s.columns;
    return [csv(gridOf(columns)), pythonList(s.pred)];
  },
};
