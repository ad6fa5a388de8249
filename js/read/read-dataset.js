// The reader's stages in order: bytes, form, and then a matrix or rows.
import { F1Error, show } from '../errors.js';
import { checkOptions } from '../input/options.js';
import { Input } from './bytes/input.js';
import { chunksOf, isSource, pacer, sizeOf } from './bytes/source.js';
import { arrayGrids, isArraySource } from './forms/arrays.js';
import { offerGrids } from './forms/index.js';
import { blame, fault, inOrder, note } from './messages.js';
import { checkReadOptions } from './options.js';
import { readMatrix } from './read-matrix.js';
import { readTables } from './read-table.js';

/** @import { Context, Table } from './stages.js' */
/** @import { Dataset, InputName, Reading, ReadOptions, Sources } from './types.js' */

const PLACES = { yTrue: 'In the true labels', yPred: 'In the predictions' };

/**
 * @param {any} sources
 * @returns {[InputName, unknown][]}
 */
function listSources(sources) {
  if (isSource(sources) || Array.isArray(sources)) return [['yTrue', sources]];
  if (Object(sources) !== sources) {
    throw fault('bad-source', { reason: 'type', found: show(sources) });
  }
  checkOptions(sources, Object.keys(PLACES));
  /** @type {[InputName, unknown][]} */
  const both = [
    ['yTrue', sources.yTrue],
    ['yPred', sources.yPred],
  ];
  const given = both.filter(
    ([, source]) => source != null && !(typeof source === 'string' && !/\S/.test(source)),
  );
  if (given.length === 0) throw fault('no-rows', { reason: 'empty' });
  return given;
}

/**
 * With two inputs, a message says which of them it is about.
 * @param {{ message: string, details: Record<string, unknown> }} about An error or a note.
 */
function sayWhere(about) {
  const place = PLACES[/** @type {InputName} */ (about.details.input)];
  if (place) about.message = `${place}: ${about.message}`;
}

/**
 * An option that did nothing must not look as if it had.
 * @type {(options: ReadOptions, reading: Reading) => string[]}
 */
function unusedOptions(options, { kind, inputs, threshold }) {
  const isMatrix = kind === 'matrix';
  /** @type {Partial<Record<keyof ReadOptions, boolean>>} */
  const isUnused = {
    count: isMatrix,
    weight: isMatrix,
    id: inputs.length === 1,
    matrix: !isMatrix || inputs[0].form === 'outcomes',
    threshold:
      threshold === undefined &&
      !inputs.some(
        ({ columns }) => kind === 'multilabel' && columns.some(({ role }) => role === 'score'),
      ),
    sheet: !inputs.some(({ sheet }) => sheet),
  };
  return Object.entries(options).flatMap(([name, value]) =>
    value !== undefined && value !== false && isUnused[/** @type {keyof ReadOptions} */ (name)]
      ? [name]
      : [],
  );
}

/**
 * Says what the sources hold, and counts it. Nothing is scored.
 * @param {Sources} sources
 * @param {ReadOptions} [given]
 * @param {{ keepsPlainRows?: boolean }} [how] With `false`, `keepRows` holds only where the counts
 *   do not tell all: for scores, and for several models.
 * @returns {Promise<Dataset>}
 */
export async function readDataset(sources, given, { keepsPlainRows = true } = {}) {
  const options = checkReadOptions(given);
  const listed = listSources(sources);
  const inputs = listed.map(([input]) => input);
  /** @type {Context} */
  const context = { options, isPair: listed.length === 2, keepsPlainRows, notes: [] };
  const totalBytes = listed.reduce((sum, [, source]) => sum + (sizeOf(source) ?? NaN), 0);
  const advance = pacer(options, Number.isNaN(totalBytes) ? undefined : totalBytes);
  const streams = listed.map(([, source]) => chunksOf(source, advance, options.signal));
  try {
    await advance(0);
    /** @type {Table[]} */
    const tables = [];
    for (const [side, [input, source]] of listed.entries()) {
      const offered = isArraySource(source, context)
        ? arrayGrids(source, context)
        : offerGrids(new Input(streams[side]), typeof source === 'string', context);
      const [table] = await offered.catch((error) => {
        throw blame(error, input);
      });
      const { sheet, sheets = [] } = table.about;
      if (sheets.length > 1 && !options.sheet)
        context.notes.push(note('picked-sheet', { sheet, sheets, input }));
      tables.push(table);
    }
    const matrix = context.isPair ? undefined : await readMatrix(tables[0], inputs[0], context);
    const { models, ...rest } = matrix ?? (await readTables(tables, inputs, context));
    await advance(0);
    const unused = unusedOptions(options, rest.reading).map((option) =>
      note('unused-option', { option }),
    );
    const notes = inOrder([...context.notes, ...unused]);
    if (context.isPair) notes.forEach(sayWhere);
    return { models, notes, ...rest };
  } catch (error) {
    if (error instanceof F1Error && context.isPair) sayWhere(error);
    throw context.isPair ? error : blame(error, inputs[0]);
  } finally {
    for (const stream of streams) stream.return(undefined).catch(() => {});
  }
}
