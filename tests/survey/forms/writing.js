// What the forms are written with. A grid is an array of rows of cells.

export const lines = (items) => `${items.join('\n')}\n`;

/** A value as Python's `str` gives it. */
export const plain = (value) =>
  typeof value === 'boolean' ? (value ? 'True' : 'False') : String(value);

/** A value as Python's `repr` gives it. */
export const python = (value) => (typeof value === 'string' ? `'${value}'` : plain(value));

export const transposed = (grid) => grid[0].map((_, column) => grid.map((row) => row[column]));

/** The grid of `{ name: cells }`, with the names as its first row. */
export const gridOf = (columns) => [Object.keys(columns), ...transposed(Object.values(columns))];

export const recordsOf = (columns) => {
  const [names, ...rows] = gridOf(columns);
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
};

export const jsonLines = (records) => lines(records.map((record) => JSON.stringify(record)));

/** With a first column that counts from `first`, and has no name. */
export const numbered = (grid, first = 0) =>
  grid.map((row, i) => [i === 0 ? '' : i - 1 + first, ...row]);

export const quoted = (cell) => `"${plain(cell).replaceAll('"', '""')}"`;

export function csv(grid, separator = ',') {
  const needsQuotes = (text) => text.includes(separator) || text.includes('"');
  const field = (cell) => (needsQuotes(plain(cell)) ? quoted(cell) : plain(cell));
  return lines(grid.map((row) => row.map(field).join(separator)));
}

/** Cells with a separator between them, and never a quote around them. */
export const joined = (grid, separator) => lines(grid.map((row) => row.map(plain).join(separator)));

/** Each cell filled up to its column's width; the first `leftAligned` columns on the right. */
export function padded(grid, leftAligned = Infinity) {
  const texts = grid.map((row) => row.map(plain));
  const widths = transposed(texts).map((cells) => Math.max(...cells.map((cell) => cell.length)));
  return texts.map((row) =>
    row.map((cell, i) => (i < leftAligned ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))),
  );
}

/** As pandas and R print: the index to the left, the rest to the right. */
export const printed = (grid, gap = '  ') => joined(padded(grid, 1), gap);

function barred(grid, corner) {
  const cells = padded(grid);
  const [header, ...body] = cells.map((row) => `| ${row.join(' | ')} |`);
  const rule = ['', ...cells[0].map((cell) => '-'.repeat(cell.length + 2)), ''].join(corner);
  return { header, rule, body };
}

export function markdown(grid) {
  const { header, rule, body } = barred(grid, '|');
  return lines([header, rule, ...body]);
}

export function boxed(grid) {
  const { header, rule, body } = barred(grid, '+');
  return lines([rule, header, rule, ...body, rule]);
}

export const inGroups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );

/** Items that go on over several lines. */
export const wrapped = (items, separator, lineEnd) =>
  inGroups(items, 7)
    .map((group) => group.join(separator))
    .join(lineEnd);

/** A form that can only hold the samples that `fits` accepts. */
export const only = (fits, write) => (sample) => (fits(sample) ? write(sample) : undefined);

/** Whether the labels need no quotes between spaces or commas. */
export const hasBareLabels = ({ classes }) => !classes.some((label) => /[ ,"#]/.test(label));

export const hasBareNames = (sample) => hasBareLabels(sample) && !sample.names[0].includes(' ');

/** Whether a form that names no class still means these classes. */
export const countsFromZero = ({ classes }) => classes.every((label, i) => label === i);
